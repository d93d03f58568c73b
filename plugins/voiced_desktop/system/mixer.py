"""The speakers' level and mute switch, through whichever mixer the system has."""

import re
import sys

from voiced import VoicedError
from voiced_desktop.locale import say
from voiced_desktop.system.programs import Command, applescript, run

QUIETEST = 10
"""Percent. The scale is cubic, so this is already 60 dB down, and less is lost on most speakers."""
PULSE, PIPEWIRE = "@DEFAULT_SINK@", "@DEFAULT_AUDIO_SINK@"


def level() -> int:
    commands = _mixers(["get-sink-volume", PULSE], ["get-volume", PIPEWIRE], "output volume of (get volume settings)")
    if not (found := re.search(r"(\d+) ?%|(\d\.\d+)|^(\d+)$", run(commands, "read the volume"))):
        raise VoicedError(say("volume-fixed"))
    return round(float(found[2]) * 100) if found[2] else int(found[1] or found[3])


def set_level(percent: int) -> None:
    pulse, pipewire = ["set-sink-volume", PULSE, f"{percent}%"], ["set-volume", PIPEWIRE, f"{percent}%"]
    run(_mixers(pulse, pipewire, f"set volume output volume {percent}"), "set the volume")


def is_muted() -> bool:
    commands = _mixers(["get-sink-mute", PULSE], ["get-volume", PIPEWIRE], "output muted of (get volume settings)")
    return run(commands, "read the volume", locale="C").endswith(("yes", "[MUTED]", "true"))


def set_muted(muted: bool) -> None:
    pulse, pipewire = ["set-sink-mute", PULSE, str(int(muted))], ["set-mute", PIPEWIRE, str(int(muted))]
    run(_mixers(pulse, pipewire, f"set volume output muted {str(muted).lower()}"), "switch the sound")


def _mixers(pulse: Command, pipewire: Command, mac: str) -> list[Command]:
    return [applescript(mac)] if sys.platform == "darwin" else [["pactl", *pulse], ["wpctl", *pipewire]]
