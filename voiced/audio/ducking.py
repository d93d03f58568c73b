"""Turns other programs down, and puts each back exactly as it was."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import BaseModel, TypeAdapter

from voiced.audio.mixer import FULL, Mixer, default_sink, program, set_volumes, streams_on, volumes
from voiced.audio.system import pulsectl

DUCKED = 10 ** (-20 / 60)
"""20 dB down, on the server's cubic scale."""
SILENT = 0.01
"""120 dB down. Zero could not be told from a program that the user has silenced."""
MOST_OWED = 50


class Ducked(BaseModel):
    """A stream that was turned down. Volumes are the server's own whole numbers, one for each channel."""

    index: int
    program: str
    before: list[int]
    after: list[int]

    def is_of(self, stream: Any) -> bool:
        return (stream.index, program(stream)) == (self.index, self.program)

    def set_the_volume_of(self, stream: Any) -> bool:
        return program(stream) == self.program and volumes(stream) == self.after


_RECORD = TypeAdapter(list[Ducked])


class Ducker:
    """What it owes is written to `file` before any volume is touched, so the next daemon mends a crash."""

    def __init__(self, mixer: Mixer, file: Path) -> None:
        self._mixer, self._file = mixer, file
        self._owed: list[Ducked] = []
        with suppress(OSError, ValueError):
            self._owed = _RECORD.validate_json(file.read_bytes())

    def duck(self, share: float = DUCKED, held: Mapping[int, float] | None = None) -> None:
        """Turn the programs on the default output down to a share. One that the user has turned up since is left.

        `held` gives a further share by a stream's index. Those streams are kept down whatever else sets their volume.
        """
        with self._mixer.connection() as pulse:
            if not pulse:
                return
            sink, held = default_sink(pulse), held or {}
            ducked = {stream.index for stream in streams_on(pulse, sink)} if sink else set()
            for stream in pulse.sink_input_list():
                fitting = self._fitting(stream)
                if fitting or stream.index in held or not any(one.is_of(stream) for one in self._owed):
                    whole = (share if stream.index in ducked else 1) * held.get(stream.index, 1)
                    self._scale(pulse, stream, fitting[-1].before if fitting else volumes(stream), max(whole, SILENT))

    def restore(self) -> None:
        """A volume that is no longer the one that we set is the user's, and stays."""
        if not self._owed:
            return
        with self._mixer.connection() as pulse:
            if not pulse:
                return
            settled = []
            for stream in pulse.sink_input_list():
                if fitting := self._fitting(stream):
                    set_volumes(pulse, stream, fitting[-1].before)
                settled += [*fitting, *(one for one in self._owed if one.is_of(stream))]
            self._owe([one for one in self._owed if one not in settled and not _mend_memory(pulse, one)])

    def _fitting(self, stream: Any) -> list[Ducked]:
        """What would explain the stream's volume. The likeliest comes last."""
        return sorted((one for one in self._owed if one.set_the_volume_of(stream)), key=lambda one: one.is_of(stream))

    def _scale(self, pulse: Any, stream: Any, before: list[int], share: float) -> None:
        if (after := [round(volume * share) for volume in before]) != volumes(stream):
            ducked = Ducked(index=stream.index, program=program(stream), before=before, after=after)
            self._owe([*(one for one in self._owed if one != ducked), ducked])
            set_volumes(pulse, stream, after)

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
                if volumes(entry) == ended.after:
                    entry.volume.values = [volume / FULL for volume in ended.before]
                    pulse.stream_restore_write(entry, mode="replace")
                return True
    return False
