"""What other programs are doing with the sound server: playing, or recording as in a call."""

import os
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from voiced.audio.system import SoundServer, pulsectl

RECONNECT = 3
"""Seconds between tries to reach a server that is not there."""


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
                takers = [one for one in pulse.source_output_list() if one.source in microphones and _is_anothers(one)]
                recording = ", ".join(sorted({_program(one) for one in takers if not (one.corked or _is_a_meter(one))}))
                playing = any(not one.corked for one in streams_on(pulse, sink))
                return Survey(sink.monitor_source_name, f"{sink.description}\n{sink.name}", playing, recording)
        return Survey()


class MixerWatcher:
    """Calls `changed`, on a thread of its own, whenever a stream or the default output changes."""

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
                    pulse.event_mask_set("sink_input", "source_output", "server")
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
    return [one for one in pulse.sink_input_list() if one.sink == sink.index and _is_anothers(one)]


def _is_anothers(stream: Any) -> bool:
    """The server's own streams, such as a filter's, have no process."""
    return stream.proplist.get("application.process.id") not in (None, str(os.getpid()))


def _program(stream: Any) -> str:
    return str(stream.proplist.get("application.name") or f"process {stream.proplist['application.process.id']}")


def _is_a_meter(stream: Any) -> bool:
    return bool(stream.resample_method == "peaks" or stream.proplist.get("stream.monitor") == "true")
