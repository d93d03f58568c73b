"""Turns silenced speakers on for as long as an alarm rings, and puts them back as they were."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from voiced.audio.mixer import FULL, Mixer
from voiced.audio.outputs import Control, every_control, route

FAINT, AUDIBLE = round(0.19 * FULL), round(0.3 * FULL)
"""An output under the first volume is raised to the second."""
ROUNDING = round(0.02 * FULL)
"""How far a device with coarse steps, such as a Bluetooth one, may land from the volume that it is given."""
DRAINING = 0.2
"""Seconds until what was mixed before other programs went down has been played."""


class Raised(BaseModel):
    """A control that was turned up, switched on, or both."""

    before: list[int]
    after: list[int]
    was_muted: bool

    @property
    def share(self) -> float:
        """The share of its volume at which another program is no louder than it was."""
        return 0 if self.was_muted else min(1, max(self.before) / max(self.after))

    def still_holds(self, control: Control) -> bool:
        return abs(max(control.volumes) - max(self.after)) <= ROUNDING


_RECORD = TypeAdapter(dict[str, Raised])


class AlarmVolume:
    """What it owes is written to `file` before any volume is touched, so the next daemon mends a crash."""

    def __init__(self, mixer: Mixer, file: Path) -> None:
        self.exposes_others = False
        """The speakers are on for an alarm, and other programs have no volumes of their own to hold down."""
        self._mixer, self._file = mixer, file
        self._owed: dict[str, Raised] = {}
        self._met: set[str] = set()
        self._heard: set[str] = set()
        """The outputs that this alarm has met, and has found switched on."""
        with suppress(OSError, ValueError):
            self._owed = _RECORD.validate_json(file.read_bytes())

    def begin(self) -> None:
        """A new alarm is heard even if the user has silenced the one that is ringing."""
        self._met, self._heard = set(), set()

    def make_audible(self, hold: Callable[[dict[int, float]], None]) -> None:
        """Raise whatever silences our sound. An output that the user silences during the alarm is left so.

        First, `hold` is given the share to which each other stream must be turned down, by its index.
        """
        with self._mixer.connection() as pulse:
            controls, others = route(pulse, self._owed)  # What is raised stays so while our stream is reopened.
            silent = [one for one in controls if one.name not in self._met and _is_silent(one)]
            outputs = [one for one in controls if one.kind != "stream"]
            self._note_switches(outputs)
            self._owe(self._owed | {one.name: _raised(one, self._owed.get(one.name)) for one in silent})
            share = math.prod(self._owed[one.name].share for one in outputs if one.name in self._owed)
            hold(dict.fromkeys(others, share) if share < 1 else {})
            if silent and others:
                time.sleep(DRAINING)
            for control in silent:
                control.set_volumes(self._owed[control.name].after)
                control.set_muted(False)
            self.exposes_others = not pulse and share < 1

    def restore(self) -> None:
        """A volume that is no longer the one that we set is the user's, and stays. An absent output is awaited."""
        self.begin()
        self.exposes_others = False
        if not self._owed:
            return
        with self._mixer.connection() as pulse:
            for control in every_control(pulse):
                if raised := self._owed.get(control.name):
                    _put_back(control, raised)
                    self._owe({name: one for name, one in self._owed.items() if name != control.name})

    def _note_switches(self, outputs: list[Control]) -> None:
        """Once the user has worked a mute switch, it is theirs."""
        for output in outputs:
            self._met.add(output.name)
            if not output.muted:
                self._heard.add(output.name)
            elif output.name in self._heard and (raised := self._owed.get(output.name)):
                self._owe(self._owed | {output.name: raised.model_copy(update={"was_muted": False})})

    def _owe(self, owed: dict[str, Raised]) -> None:
        if owed != self._owed:
            self._owed = owed
            with suppress(OSError):  # Only a crash would then leave them up.
                self._file.parent.mkdir(parents=True, exist_ok=True)
                self._file.write_bytes(_RECORD.dump_json(owed))


def _is_silent(control: Control) -> bool:
    return control.muted or max(control.volumes) < FAINT


def _raised(control: Control, earlier: Raised | None) -> Raised:
    """A master volume is kept modest, as every other program is heard through it too."""
    after = control.volumes
    if max(after) < FAINT or control.kind == "master":
        after = [FULL if control.kind == "stream" else AUDIBLE] * len(after)
    before = earlier.before if earlier and earlier.still_holds(control) else control.volumes
    return Raised(before=before, after=after, was_muted=control.muted)


def _put_back(control: Control, raised: Raised) -> None:
    muted = control.muted or raised.was_muted
    if muted:
        control.set_muted(True)
    if raised.before != raised.after and raised.still_holds(control):
        control.set_volumes(raised.before)
        if muted:  # On macOS, setting the volume switches the sound on.
            control.set_muted(True)
