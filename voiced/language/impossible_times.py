"""Finds a time that is well formed but cannot be: "the 31st of April", "9:75", or a date under the wrong weekday.

Such words do not read as a time, but would with another figure or weekday. So no language needs rules for them.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from voiced.language import formats
from voiced.language.language import current
from voiced.language.messages import say
from voiced.language.when import When, read
from voiced.language.wording import Wording

REACH = 5
"""The most words of a time on either side of its flaw."""
LONGEST_FIGURE = 3
"""Words, as in "trente et un"."""
HIGH = re.compile(r"(?<!\d)(?:1[3-9]|[2-9]\d)(?!\d)")
"""Any day, month, hour or minute may be up to 12."""
STAND_INS = ("20", "10")

Span = tuple[int, int]


class Impossible(NamedTuple):
    objection: str
    """What the user is told."""
    mended: str
    """The whole text, with a time that can be."""
    stand_in: str
    """The word that was put in for that."""


def find(text: str) -> Impossible | None:
    """The first flaw's objection, with every flaw mended."""
    first = found = _first(text)
    for _ in range(2):  # The day, the weekday and the clock may each be wrong.
        found = found and (_first(found.mended) or found)
    return first and found and found._replace(objection=first.objection)


def _first(text: str) -> Impossible | None:
    wording = Wording.of(text)
    figures = (_by_a_figure(wording, span, new) for span in _figures(wording) for new in STAND_INS)
    weekdays = (_by_a_weekday(wording, place) for place in range(len(wording.words)))
    return next(filter(None, figures), None) or next(filter(None, weekdays), None)


def _figures(wording: Wording) -> Iterator[Span]:
    """Those that are high enough to be out of range."""
    start = 0
    while start < len(wording.words):
        ends = range(min(start + LONGEST_FIGURE, len(wording.words)), start, -1)
        if end := next((end for end in ends if _is_a_high_figure(wording.words[start:end])), None):
            yield start, end
        start = end or start + 1


def _is_a_high_figure(words: list[str]) -> bool:
    quantities, text = current().quantities, " ".join(words)
    if re.search(r"\d", text):
        return len(words) == 1 and bool(HIGH.search(text))
    value = quantities.read_number(text) or quantities.read_ordinal(text)
    return words[0] not in current().words["small"] and bool(HIGH.fullmatch(str(value)))


def _by_a_figure(wording: Wording, figure: Span, new: str) -> Impossible | None:
    said = wording.found[figure[0]][0]
    stand_in = HIGH.sub(new, said) if HIGH.search(said) else new
    mended = _replaced(wording, figure, stand_in)
    for before, after in _surroundings(wording, figure):
        if read(phrase := wording.written(figure[0] - before, figure[1] + after)):
            return None
        if when := read(mended.written(figure[0] - before, figure[0] + 1 + after)):
            if when.after or _may_be_a_count(wording, figure, before, after, when):
                return None
            return Impossible(say("when-impossible", words=phrase), mended.text, stand_in)
    return None


def _may_be_a_count(wording: Wording, figure: Span, before: int, after: int, when: When) -> bool:
    """Whether it is a bare number that the rest of the phrase can do without, as in "sell at 75 tomorrow"."""
    (start, end), number = figure, current().quantities.read_number
    if (value := number(wording.written(start, end))) is None:
        return False
    small, follows_on = current().words["small"], before and start not in wording.pauses
    counts_nothing = small.issuperset(wording.words[end : end + 1])
    if (
        follows_on
        and str(when.minute) in STAND_INS
        and (counts_nothing or number(wording.words[start - 1]) is not None)
    ):
        return False  # The minutes of "nine seventy five".
    lead = start
    while lead > start - before and wording.words[lead - 1] in small:
        lead -= 1
    sides = [wording.written(*side) for side in ((start - before, lead), (end, end + after)) if side[0] < side[1]]
    rest = read(" ".join(sides)) if sides else When()
    return bool(rest and (isinstance(value, int) or rest.day == when.day))


def _by_a_weekday(wording: Wording, place: int) -> Impossible | None:
    named = read(wording.words[place])
    if not (named and named.day and named.day_as == "weekday"):
        return None
    ends = range(min(place + 1 + REACH, len(wording.words)), place + 1, -1)
    for end in ends:
        if read(wording.written(place, end)):
            return None
        if (dated := read(wording.written(place + 1, end))) and dated.day and not dated.day_as:
            mended = _replaced(wording, (place, place + 1), weekday := formats.day(dated.day, "weekday"))
            if read(mended.written(place, end)):
                return Impossible(say("when-other-weekday", day=formats.day(dated.day)), mended.text, weekday)
    return None


def _surroundings(wording: Wording, span: Span) -> list[Span]:
    """Each count of words before and after it, the most first."""
    befores, afters = range(min(REACH, span[0]) + 1), range(min(REACH, len(wording.words) - span[1]) + 1)
    return sorted(((before, after) for before in befores for after in afters), key=sum, reverse=True)


def _replaced(wording: Wording, span: Span, word: str) -> Wording:
    text, found = wording.text, wording.found
    return Wording.of(text[: found[span[0]].start()] + word + text[found[span[1] - 1].end() :])
