"""Turns other programs down, and puts each back exactly as it was."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import BaseModel, TypeAdapter

from voiced.audio.mixer import Mixer, default_sink, streams_on
from voiced.audio.system import pulsectl

DUCKED = 10 ** (-20 / 60)
"""20 dB down, on the server's cubic scale."""
FULL = 65_536
MOST_OWED = 50


class Ducked(BaseModel):
    """A stream that was turned down. Volumes are the server's own whole numbers, one for each channel."""

    index: int
    program: str
    """The name under which the server remembers its volume, and gives it to the program's next stream."""
    before: list[int]
    after: list[int]

    def is_of(self, stream: Any) -> bool:
        return (stream.index, _program(stream)) == (self.index, self.program)

    def set_the_volume_of(self, stream: Any) -> bool:
        return _program(stream) == self.program and _volumes(stream) == self.after


_RECORD = TypeAdapter(list[Ducked])


class Ducker:
    """What it owes is written to `file` before any volume is touched, so the next daemon mends a crash."""

    def __init__(self, mixer: Mixer, file: Path) -> None:
        self._mixer, self._file = mixer, file
        self._owed: list[Ducked] = []
        with suppress(OSError, ValueError):
            self._owed = _RECORD.validate_json(file.read_bytes())

    def duck(self) -> None:
        """Turn down each stream that has not been yet. One that the user has turned up since is left."""
        with self._mixer.connection() as pulse:
            for stream in streams_on(pulse, sink) if pulse and (sink := default_sink(pulse)) else ():
                if not any(one.is_of(stream) or one.set_the_volume_of(stream) for one in self._owed):
                    before = _volumes(stream)
                    after = [round(volume * DUCKED) for volume in before]
                    self._owe(
                        [*self._owed, Ducked(index=stream.index, program=_program(stream), before=before, after=after)]
                    )
                    _set(pulse, stream, after)

    def restore(self) -> None:
        """A volume that is no longer the one that we set is the user's, and stays."""
        if not self._owed:
            return
        with self._mixer.connection() as pulse:
            if not pulse:
                return
            settled = []
            for stream in pulse.sink_input_list():
                fitting = [one for one in self._owed if one.set_the_volume_of(stream)]
                if fitting:
                    _set(pulse, stream, max(fitting, key=lambda one: one.is_of(stream)).before)
                settled += [*fitting, *(one for one in self._owed if one.is_of(stream))]
            self._owe([one for one in self._owed if one not in settled and not _mend_memory(pulse, one)])

    def _owe(self, owed: list[Ducked]) -> None:
        if owed != self._owed:
            self._owed = owed[-MOST_OWED:]
            with suppress(OSError):  # Only a crash would then leave them down.
                self._file.parent.mkdir(parents=True, exist_ok=True)
                self._file.write_bytes(_RECORD.dump_json(self._owed))


def _mend_memory(pulse: Any, ended: Ducked) -> bool:
    """Mend the volume that the server remembers for a program. If it has none, the program's next stream is awaited."""
    with suppress(pulsectl.PulseOperationFailed, pulsectl.PulseOperationInvalid, pulsectl.PulseIndexError):
        for entry in pulse.stream_restore_list():
            if entry.name == ended.program:
                if _volumes(entry) == ended.after:
                    entry.volume.values = [volume / FULL for volume in ended.before]
                    pulse.stream_restore_write(entry, mode="replace")
                return True
    return False


def _program(stream: Any) -> str:
    return str(stream.proplist.get("module-stream-restore.id") or stream.proplist.get("application.name", ""))


def _volumes(stream: Any) -> list[int]:
    return [round(volume * FULL) for volume in stream.volume.values]


def _set(pulse: Any, stream: Any, volumes: list[int]) -> None:
    with suppress(pulsectl.PulseOperationFailed):  # It has just ended, or its volume is fixed.
        pulse.volume_set(stream, pulsectl.PulseVolumeInfo([volume / FULL for volume in volumes]))
