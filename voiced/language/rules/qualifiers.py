"""Finds the phrases that qualify a request: a time, an amount, a condition, an exception or a second object."""

from collections.abc import Iterator

from voiced.language.language import current
from voiced.language.understanding import Qualifier
from voiced.language.when import read as read_time
from voiced.language.wording import Wording, folded

LONGEST_TIME = 10


def found_in(wording: Wording) -> Iterator[Qualifier]:
    start = 0
    while start < len(wording.words):
        if polite := _phrase_at(wording, start, "courtesies"):
            start += polite
            continue
        if end := _condition(wording, start):
            yield Qualifier(start, end, "condition")
        elif end := _time(wording, start):
            yield Qualifier(start, end, "time")
        elif end := _amount(wording, start):
            yield Qualifier(start, end, "amount")
        elif start and _phrase_at(wording, start, "joining") and (last := _end_of_clause(wording, start)) > start + 1:
            yield Qualifier(start, last, "object")
        start = end or start + 1


def says_when(wording: Wording, start: int, after: str) -> bool:
    asks = not current().words["asking"].isdisjoint(folded(after))  # "Ask Ola if she is coming".
    return bool((_phrase_at(wording, start, "conditional") and not asks) or _phrase_at(wording, start, "triggers"))


def _end_of_clause(wording: Wording, start: int) -> int:
    return min((pause for pause in wording.pauses if pause > start), default=len(wording.words))


def _condition(wording: Wording, start: int) -> int | None:
    """A clause that a word such as "unless" or "except" opens."""
    words, end = wording.words, _end_of_clause(wording, start)
    follows = start > 0 and start not in wording.pauses
    before = {" ".join(words[max(start - count, 0) : start]) for count in (1, 2)}
    asks = follows and before & current().words["asking"]  # "Check if it is on" sets no condition.
    conditional = _phrase_at(wording, start, "conditional") and not asks and (start > 0 or end < len(words))
    excepts = words[start] in current().words["excepting"] and not current().words["totals"].isdisjoint(words[:start])
    limits = _phrase_at(wording, start, "qualifying") or _phrase_at(wording, start, "triggers")
    return end if end > start + 1 and (conditional or excepts or limits) else None


def _time(wording: Wording, start: int) -> int | None:
    words, lists = wording.words, current().words
    if words[start] in lists["small"] and words[start] not in lists["timing"]:
        return None
    for end in range(min(start + LONGEST_TIME, len(words)), start, -1):
        if words[end - 1] in lists["small"] - lists["ending_a_time"] or " ".join(words[start:end]) in lists["present"]:
            continue
        lasting = words[start] in lists["lasting"] and end > start + 1
        span = " ".join(word for word in words[start + 1 : end] if word not in lists["lasting_padding"])
        if (lasting and current().quantities.read_duration(span)) or " ".join(words[start:end]) in lists["vague_times"]:
            return end
        if when := read_time(wording.written(start, end)):
            return end if end > start + 1 or when.day or when.rule else None  # Not a bare "morning" or number.
    return None


def _amount(wording: Wording, start: int) -> int | None:
    """A number with the word before it and the one after, as in "by 3 notches"."""
    words, lists = wording.words, current().words
    if words[start] in lists["amounts"]:
        return start + 1
    place = start + (words[start] in lists["counting"] and start + 1 < len(words))
    if words[place] in lists["ones"] or not (
        words[place][0].isdigit() or current().quantities.read_number(words[place]) is not None
    ):
        return None
    counted = place + 1 < len(words) and words[place + 1] not in lists["small"] and place + 1 not in wording.pauses
    return place + 1 + counted


def _phrase_at(wording: Wording, start: int, kind: str) -> int:
    """How many words the longest of this list's phrases has that stands there."""
    phrases = current().words[kind]
    lengths = range(min(7, len(wording.words) - start), 0, -1)
    return next((length for length in lengths if " ".join(wording.words[start : start + length]) in phrases), 0)
