"""The volume controls that our sound passes on its way to the speakers."""

import re
import subprocess
import sys
from collections.abc import Callable, Container
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from voiced.audio.mixer import FULL, own_streams, program, set_volumes, volumes
from voiced.audio.system import pulsectl

NO_MODULE = 0xFFFFFFFF
PATIENCE = 5
"""Seconds that a mixer's command may take."""


@dataclass(frozen=True)
class Control:
    """A volume and its mute switch, as they stood when they were read."""

    kind: Literal["stream", "output", "master"]
    """Our own stream, an output of the sound server, or the one volume of a system that has no such server."""
    name: str
    volumes: list[int]
    muted: bool
    set_volumes: Callable[[list[int]], object]
    set_muted: Callable[[bool], object]


def every_control(pulse: Any) -> list[Control]:
    """`pulse` is None where there is no sound server."""
    if not pulse:
        return _master()
    return _controls(pulse, own_streams(pulse), pulse.sink_list())


def route(pulse: Any, also: Container[str]) -> tuple[list[Control], list[int]]:
    """The controls that what we play now passes, and the index of every other stream that passes one of them.

    The outputs that are named in `also` count as passed.
    """
    if not pulse:
        return _master(), []
    ours, streams, sinks = own_streams(pulse), pulse.sink_input_list(), pulse.sink_list()
    carriers, reached = {stream.index for stream in ours}, {stream.sink for stream in ours}
    passed = [sink for sink in sinks if sink.index in reached or _name(sink) in also]
    for sink in passed:  # It grows, as an equaliser or a combined output plays on into other outputs.
        for stream in streams:
            if _comes_out_of(stream, sink):
                carriers.add(stream.index)
                passed += [one for one in sinks if one.index == stream.sink and one not in passed]
    reached = {sink.index for sink in passed}
    others = [stream.index for stream in streams if stream.sink in reached and stream.index not in carriers]
    return _controls(pulse, ours, passed), others


def _name(sink: Any) -> str:
    """A card keeps a volume for each of its sockets, such as its speakers and its headphones."""
    return f"{sink.name} {sink.port_active.name}" if sink.port_active else str(sink.name)


def _comes_out_of(stream: Any, sink: Any) -> bool:
    if group := sink.proplist.get("node.link-group"):
        return bool(stream.proplist.get("node.link-group") == group)
    return bool(stream.owner_module == sink.owner_module != NO_MODULE)


def _controls(pulse: Any, streams: list[Any], sinks: list[Any]) -> list[Control]:
    def control(kind: Literal["stream", "output"], name: str, one: Any) -> Control:
        setters = partial(set_volumes, pulse, one), partial(_set_muted, pulse, one)
        return Control(kind, name, volumes(one), bool(one.mute), *setters)

    ours = [control("stream", program(stream), stream) for stream in streams]
    return ours + [control("output", _name(sink), sink) for sink in sinks]


def _set_muted(pulse: Any, control: Any, muted: bool) -> None:
    with suppress(pulsectl.PulseOperationFailed):  # It has just gone.
        pulse.mute(control, muted)


def _master() -> list[Control]:
    """Of macOS, or of a PipeWire that does not serve PulseAudio's programs. Empty if it cannot be read."""
    return _macos() if sys.platform == "darwin" else _wireplumber()


def _macos() -> list[Control]:
    script = partial(_run, "osascript", "-e")
    if not (found := re.search(r"output volume:(\d+).*output muted:(true|false)", script("get volume settings"))):
        return []
    return [
        Control(
            "master",
            "macOS",
            [round(int(found[1]) / 100 * FULL)],
            found[2] == "true",
            lambda wanted: script(f"set volume output volume {round(wanted[0] / FULL * 100)}"),
            lambda muted: script(f"set volume output muted {str(muted).lower()}"),
        )
    ]


def _wireplumber() -> list[Control]:
    sink = "@DEFAULT_AUDIO_SINK@"
    if not (found := re.search(r"(\d+\.\d+)( \[MUTED])?", _run("wpctl", "get-volume", sink))):
        return []
    return [
        Control(
            "master",
            "WirePlumber",
            [round(float(found[1]) * FULL)],
            bool(found[2]),
            lambda wanted: _run("wpctl", "set-volume", sink, f"{round(wanted[0] / FULL * 100)}%"),
            lambda muted: _run("wpctl", "set-mute", sink, str(int(muted))),
        )
    ]


def _run(*command: str) -> str:
    """What it printed. Empty if it is missing or fails."""
    with suppress(OSError, subprocess.SubprocessError):
        return subprocess.run(command, capture_output=True, text=True, check=True, timeout=PATIENCE).stdout
    return ""
