"""The system's volume, and the media keys."""

import re
import sys
from typing import Literal

from voiced import VoicedError, tool
from voiced_desktop.programs import Command, applescript, run

STEP = 10
PULSE, PIPEWIRE = "@DEFAULT_SINK@", "@DEFAULT_AUDIO_SINK@"

WHOSE = "[all] [the|your|my] [speaker|speakers|music|system|computer|sound|current]"
A_WHILE = "[for (now|a (while|bit|moment))]"
OF = "[(of|on|for|from) [the|my] (music|speaker|speakers|computer)]"
SOUND = f"{WHOSE} (volume|sound|audio|music|speaker|speakers) [level|volume] {OF}"
VOLUME = f"{WHOSE} (volume|sound level) [level] {OF}"
OUTPUT = "[the|your|my|all] (volume|sound|sounds|audio|speaker|speakers)"
SOME = "[a (little|bit|little bit|notch|tad) [more]|slightly|some|more|a lot|much|way]"
MOST = "(max|maximum|full|loudest|highest) [level|setting]"
UP, DOWN = "(increase|raise|boost|up)", "(decrease|lower|reduce|drop|soften)"
LOUDER, QUIETER = "(louder|more loudly|loudly)", "(quieter|softer|[more] (quietly|softly))"


def _turning(way: str, verb: str, comparative: str, complaint: str) -> list[tuple[str, dict[str, str]]]:
    turn = f"(turn|put|bring|crank|pump) ({way} {SOUND}|({SOUND}|it) {way})"
    preface = f"[[it is|that is|you are|you're] too {complaint}]"
    sentences = [
        f"{preface} ({turn}|{verb} {SOUND}|(volume|sound) ({way}|{verb})) {SOME} [[by] {{percent}} [percent]]",
        f"[(make|turn|set) (it|{SOUND})|speak|talk|be|play [it]] {SOME} {comparative} [volume|to me]",
        f"((make|turn|set) {VOLUME}|volume) {SOME} {'higher' if way == 'up' else 'lower'}",
        f"[it is|that is|you are|you're|{SOUND} is] {SOME} too {complaint}",
    ]
    return [(sentence, {"direction": way}) for sentence in sentences]


@tool(
    sentences=[
        *_turning("up", UP, LOUDER, "(quiet|soft)"),
        *_turning("down", DOWN, QUIETER, "loud"),
        ("(speak up|raise your voice|i (can't|cannot) hear you [speak up|speak louder])", {"direction": "up"}),
        ("(lower your voice|quiet down|keep it down|not so loud)", {"direction": "down"}),
        f"[set|change|put|adjust] {VOLUME} [to|at] {{percent}} [percent]",
        f"(turn [up|down]|{UP}|{DOWN}) {SOUND} [up|down] to {{percent}} [percent]",
        (f"([set|turn [up]|{UP}] {VOLUME} [up] to [the] {MOST}|{MOST} volume)", {"percent": 100}),
        *(
            (f"[set|turn|put|keep|change] {VOLUME} [to|on|at] {word}", {"percent": percent})
            for word, percent in {"low": 20, "(medium|half)": 50, "high": 80}.items()
        ),
        f"(what is|check|tell me) {VOLUME} [at]",
    ]
)
def set_volume(percent: int | None = None, direction: Literal["up", "down"] | None = None) -> str:
    """Set the speakers' volume, or move it in a direction. With no arguments, read it."""
    if percent is not None and not 0 <= percent <= 100:
        raise VoicedError("The volume goes from 0 to 100 percent.")
    level = _level() if percent is None or direction else percent
    if direction:
        step = percent or STEP
        level = max(level, min(level + step, 100)) if direction == "up" else max(level - step, 0)
    if direction or percent is not None:
        pulse, pipewire = ["set-sink-volume", PULSE, f"{level}%"], ["set-volume", PIPEWIRE, f"{level}%"]
        run(_mixers(pulse, pipewire, f"set volume output volume {level}"), "set the volume")
        if direction != "down":
            mute_volume(False)
    return f"The volume is {level} percent."


@tool(
    sentences=[
        f"(mute|silence) ({SOUND}|it|everything|all [the] (sound|sounds|audio|speakers)) {A_WHILE}",
        f"([be] (mute|muted)|(turn|switch|shut) (off {OUTPUT}|{OUTPUT} off)|(stop|cut|kill) {OUTPUT}) {A_WHILE}",
        "((sound|volume|speaker|speakers) (off|mute)|no [more] sound)",
        f"([turn|put|set|go|switch] [{SOUND}|it] (on|to) (mute|silent) [mode]|(mute|silent mode) on)",
        (
            f"((unmute|un mute) [{SOUND}|it]|mute off|(sound|audio) on|turn (off mute|mute off))",
            {"muted": False},
        ),
        (f"(turn|switch) ([back] on {OUTPUT}|{OUTPUT} [back] on)", {"muted": False}),
    ],
    risky=True,
)
def mute_volume(muted: bool = True) -> str:
    """Mute or unmute the speakers."""
    pulse, pipewire = ["set-sink-mute", PULSE, str(int(muted))], ["set-mute", PIPEWIRE, str(int(muted))]
    run(_mixers(pulse, pipewire, f"set volume output muted {str(muted).lower()}"), "switch the sound")
    return "The sound is off." if muted else "The sound is on."


MEDIA = "[the|this|my] (music|song|track|video|playback|podcast|player)"
ON_A_MAC = """repeat with player in {"Spotify", "Music"}
if application player is running then return run script "tell application \\"" & player & "\\" to " & item 1 of argv
end repeat
error "Neither Music nor Spotify is running\""""


@tool(
    sentences=[
        (f"(pause [{MEDIA}|it]|(stop|turn off) {MEDIA}|turn {MEDIA} off|stop playing)", {"action": "pause"}),
        (f"((resume|unpause) [{MEDIA}]|play [the music]|continue (playing|{MEDIA}))", {"action": "play"}),
        (f"([play|go to|skip to] [the] next (song|track)|skip {MEDIA})", {"action": "next"}),
        ("([play|go [back] to] [the] previous (song|track)|go back a (song|track))", {"action": "previous"}),
    ]
)
def control_media(action: Literal["play", "pause", "next", "previous"]) -> None:
    """Press a media key, for the player that is running."""
    on_a_mac = applescript(ON_A_MAC, action if action in ("play", "pause") else f"{action} track")
    run([on_a_mac if sys.platform == "darwin" else ["playerctl", action]], "control the player")


def _level() -> int:
    commands = _mixers(["get-sink-volume", PULSE], ["get-volume", PIPEWIRE], "output volume of (get volume settings)")
    if not (found := re.search(r"(\d+) ?%|(\d\.\d+)|^(\d+)$", run(commands, "read the volume"))):
        raise VoicedError("This speaker has no volume that I can set. Use its own control.")
    return round(float(found[2]) * 100) if found[2] else int(found[1] or found[3])


def _mixers(pulse: Command, pipewire: Command, mac: str) -> list[Command]:
    return [applescript(mac)] if sys.platform == "darwin" else [["pactl", *pulse], ["wpctl", *pipewire]]
