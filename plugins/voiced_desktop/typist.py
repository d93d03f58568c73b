"""Types a dictation, and erases nothing but what it has typed."""

import re
import time
from collections.abc import Callable
from typing import NamedTuple

from voiced import TransientError, VoicedError
from voiced_desktop.desktops.parts import BACKSPACE, ENTER, SHIFT
from voiced_desktop.locale import say
from voiced_desktop.system import keyboard
from voiced_desktop.system.focus import Focus

PUNCTUATION = ".,?!;: "
CLOSING = re.compile(rf"[{PUNCTUATION}]? \Z")
"""What a dictation adds at a long pause, and may want to take back."""
SECONDS_TO_CLOSE = 15
"""After so long the user has moved on, and a full stop would land in something else."""
LEAST_CHECKED = 12
"""Characters. A full stop alone could be anyone's."""


class Stroke(NamedTuple):
    """What was typed for one character of the dictation, and where."""

    typed: str
    where: Focus | None


class Typist:
    def __init__(self) -> None:
        self._strokes: list[Stroke] = []
        self._held, self._held_at = "", 0.0
        """Closing punctuation that waits for the next words, where it could not be erased."""
        self.dropped_a_line_break = False

    def edit(self, erase: int, text: str, focused: Callable[[], Focus | None]) -> None:
        """Raises TransientError, having done nothing, if the characters to erase are not surely at the cursor."""
        focus = focused()
        if erase > len(self._held):
            self._erase(erase - len(self._held), focus, focused)
        text = self._held[: max(0, len(self._held) - erase)] + text
        closing = CLOSING.search(text) if not focus or focus.kind == "other" else None
        self._held, held = "", closing[0] if closing else ""
        self._type(text.removesuffix(held), focus, focused)
        self._held, self._held_at = held, time.monotonic()

    def finish(self, focused: Callable[[], Focus | None]) -> None:
        if self._held and time.monotonic() - self._held_at < SECONDS_TO_CLOSE:
            self._type(self._held, focused(), focused)

    def _erase(self, count: int, focus: Focus | None, focused: Callable[[], Focus | None]) -> None:
        if not focus:
            raise TransientError(say("erase-no-focus"))
        here = "".join(one.typed for one in self._strokes[-count:] if one.where == focus)
        elsewhere = "".join(one.typed for one in self._strokes[-count:] if one.where != focus)
        if count > len(self._strokes) or elsewhere.strip(PUNCTUATION):
            raise TransientError(say("erase-moved"))
        if here:
            if not self._is_at_the_cursor(len(here), focus) or focused() != focus:
                raise TransientError(say("erase-not-found"))
            keyboard.press(BACKSPACE, len(here))
        del self._strokes[-count:]

    def _is_at_the_cursor(self, length: int, focus: Focus) -> bool:
        if focus.kind == "terminal":  # It selects nothing by key, and a click does not move its cursor.
            return True
        ours = ""
        for stroke in reversed(self._strokes):
            if stroke.where != focus or len(ours) >= max(length, LEAST_CHECKED):
                break
            ours = stroke.typed + ours
        try:
            return len(ours) >= length and keyboard.is_before_the_cursor(ours)
        except VoicedError as error:
            raise TransientError(say("erase-failed", reason=str(error))) from None

    def _type(self, text: str, focus: Focus | None, focused: Callable[[], Focus | None]) -> None:
        if self._has_moved(focus):  # The punctuation belongs to the other window.
            words = text.lstrip(PUNCTUATION)
            self._strokes += [Stroke("", focus)] * (len(text) - len(words))
            if text := words:
                self._space(focus)
        for number, line in enumerate(text.split("\n")):
            if number:
                self._break_the_line(focus, focused)
            if line := "".join(letter if letter.isprintable() else " " for letter in line):
                keyboard.type_text(line)
                self._strokes += [Stroke(letter, focus) for letter in line]

    def _has_moved(self, focus: Focus | None) -> bool:
        """Whether the focus has been elsewhere since the last character that was typed."""
        return next((one.where != focus for one in reversed(self._strokes) if one.typed or one.where != focus), False)

    def _break_the_line(self, focus: Focus | None, focused: Callable[[], Focus | None]) -> None:
        """With Shift-Enter, as Enter alone would send a message. A terminal runs the line for either."""
        if focus and focus.takes_line_breaks and focused() == focus:
            keyboard.press(ENTER, holding=SHIFT)
            self._strokes.append(Stroke("\n", focus))
        else:
            self.dropped_a_line_break = True
            self._space(focus)
            self._strokes.append(Stroke("", focus))

    def _space(self, focus: Focus | None) -> None:
        """Type one after our last word in this window, unless it has one."""
        here = [place for place, one in enumerate(self._strokes) if one.typed and one.where == focus]
        if here and not (last := self._strokes[here[-1]].typed)[-1].isspace():
            keyboard.type_text(" ")
            self._strokes[here[-1]] = Stroke(f"{last} ", focus)
