"""A typed slot's values: those spans of the request's own words that read as its type.

They are found before hassil runs, whose wildcards cannot tell where "ten minute" ends and "pasta" begins.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any

from hassil.intents import TextSlotList, TextSlotValue

from voiced.intents.slot_watch import Reader
from voiced.language import current
from voiced.language.wording import Wording

LONGEST_VALUE = 16
"""The most words in a slot's value."""


class Spans(TextSlotList):
    """A slot's possible values. Each is read only once a template reaches it, as a reader may have a table to load."""

    def __init__(self, wording: Wording, read: Reader, start: int, end: int, has_room: Callable[[int, int], bool]):
        """The request is the words from `start` to `end`. `has_room` is given a span, counted from that start."""
        self._read, self._wording, self._start, self._end, self._has_room = read, wording, start, end, has_room
        self._found: dict[int, list[TextSlotValue]] = {}
        everywhere: Any = _Everywhere(self, range(start, end))
        super().__init__(None, everywhere)

    def get_candidates(self, text: str) -> list[TextSlotValue]:
        """`text` is the rest of the request."""
        return self.starting_at(self._end - len(text.split()))

    def starting_at(self, start: int) -> list[TextSlotValue]:
        if start not in self._found:
            self._found[start] = list(self._readings(start))
        return self._found[start]

    def _readings(self, start: int) -> Iterator[TextSlotValue]:
        """A negation may be in a value only if the reader has understood it, as in "weekdays except Friday"."""
        words, basics = self._wording.words, current().basics
        negated = False
        for end in range(start + 1, min(start + LONGEST_VALUE, self._end) + 1):
            last = words[end - 1]
            negated = negated or bool(basics.NEGATION.fullmatch(last) and last not in basics.SWITCH)
            if not self._has_room(start - self._start, end - self._start):
                continue
            with suppress(ValueError):
                if (value := self._read(self._wording.written(start, end))) is not None and not (
                    negated and isinstance(value, str)
                ):
                    yield TextSlotValue.from_tuple((" ".join(words[start:end]), value), allow_template=False)


class _Everywhere:
    """The values that start at any word, for a slot that follows free text."""

    def __init__(self, spans: Spans, starts: Iterable[int]) -> None:
        self._spans, self._starts = spans, starts

    def __iter__(self) -> Iterator[TextSlotValue]:
        return (value for start in self._starts for value in self._spans.starting_at(start))
