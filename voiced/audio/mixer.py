"""What other programs are doing with the sound server: playing, or recording as in a call."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from voiced.audio.system import SoundServer, pulsectl

RECONNECT = 3
"""Seconds between tries to reach a server that is not there."""
FULL = 65_536
"""The server's number for a volume of 100%."""
PROCESS = "application.process.id"


@dataclass(frozen=True)
class Survey:
    monitor: str = ""
    """The source that carries all that the default output plays. Empty if there is no server."""
    output: str = ""
    """That output's names."""
    playing: bool = False
    recording: str = ""
    """The names of the programs that record from a microphone."""


class Mixer(SoundServer):
    """A connection that looks at the streams."""

    def survey(self) -> Survey:
        with self.connection() as pulse:
            if pulse and (sink := default_sink(pulse)):
                microphones = {one.index for one in pulse.source_list() if not one.name.endswith(".monitor")}
                takers = _others(pulse, [one for one in pulse.source_output_list() if one.source in microphones])
                recording = ", ".join(sorted({_name(one) for one in takers if not (one.corked or _is_a_meter(one))}))
                playing = any(not one.corked for one in streams_on(pulse, sink))
                return Survey(sink.monitor_source_name, f"{sink.description}\n{sink.name}", playing, recording)
        return Survey()


class MixerWatcher:
    """Calls `changed`, on a thread of its own, whenever a stream or an output changes."""

    def __init__(self, changed: Callable[[], object]) -> None:
        self._changed, self._closed = changed, threading.Event()
        if pulsectl:
            threading.Thread(target=self._run, name="mixer", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _run(self) -> None:
        mixer = Mixer()
        while not self._closed.is_set():
            with mixer.connection() as pulse:
                if pulse:
                    pulse.event_mask_set("sink", "sink_input", "source_output", "server")
                    pulse.event_callback_set(self._tell)
                    self._tell()
                while pulse and pulse.connected and not self._closed.is_set():
                    pulse.event_listen(RECONNECT)
            mixer.close()
            self._closed.wait(RECONNECT)

    def _tell(self, _: object = None) -> None:
        if not self._closed.is_set():
            self._changed()


def default_sink(pulse: Any) -> Any:
    name = pulse.server_info().default_sink_name
    return next((sink for sink in pulse.sink_list() if sink.name == name), None)


def streams_on(pulse: Any, sink: Any) -> list[Any]:
    """Other programs' streams."""
    return _others(pulse, [one for one in pulse.sink_input_list() if one.sink == sink.index])


def own_streams(pulse: Any) -> list[Any]:
    """What this process plays."""
    return [stream for stream, process in _processes(pulse, pulse.sink_input_list()) if process == str(os.getpid())]


def program(stream: Any) -> str:
    """The name under which the server remembers a stream's volume, and gives it to the program's next stream."""
    return str(stream.proplist.get("module-stream-restore.id") or stream.proplist.get("application.name", ""))


def volumes(control: Any) -> list[int]:
    """Of a stream or an output, in the server's own whole numbers: one for each channel."""
    return [round(volume * FULL) for volume in control.volume.values]


def set_volumes(pulse: Any, control: Any, wanted: list[int]) -> None:
    with suppress(pulsectl.PulseOperationFailed):  # It has just ended, or its volume is fixed.
        pulse.volume_set(control, pulsectl.PulseVolumeInfo([volume / FULL for volume in wanted]))


def _others(pulse: Any, streams: list[Any]) -> list[Any]:
    return [stream for stream, process in _processes(pulse, streams) if process not in (None, str(os.getpid()))]


def _processes(pulse: Any, streams: list[Any]) -> Iterator[tuple[Any, str | None]]:
    """Each stream with the id of its process. The server's own streams, such as a filter's, have none.

    A native PipeWire program gives the id only with its connection.
    """
    connections = {client.index: client.proplist.get(PROCESS) for client in pulse.client_list()}
    for stream in streams:
        is_a_filter = stream.proplist.get("node.virtual") == "true"
        yield stream, None if is_a_filter else stream.proplist.get(PROCESS) or connections.get(stream.client)


def _name(stream: Any) -> str:
    return str(stream.proplist.get("application.name") or stream.proplist.get("node.name") or stream.name)


def _is_a_meter(stream: Any) -> bool:
    return bool(stream.resample_method == "peaks" or stream.proplist.get("stream.monitor") == "true")
