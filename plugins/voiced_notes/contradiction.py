"""Whether a newer fact makes an older one untrue. In doubt both hold, as one can be allergic to two things."""

import re
from datetime import date
from itertools import combinations

from voiced import parse
from voiced_notes.locale import Statement, locale

LONGEST_TIME = 7
"""Words."""


def replaces(newer: str, older: str) -> bool:
    """It says the opposite, or gives the same subject another time, place, number or name."""
    rules, words = locale.rules, [parse.keywords(one).keys() - set(locale.words["negating"]) for one in (newer, older)]
    denies = [bool(re.search(locale.words["negation"], one)) for one in (newer, older)]
    if not words[0] & words[1] or any(denies):
        return words[0] == words[1] and denies[0] != denies[1]
    new, old = rules.statement(newer), rules.statement(older)
    if not (new and old) or parse.keywords(new.subject).keys() != parse.keywords(old.subject).keys():
        return False
    if new.is_one_of_many and not new.is_news:
        return False
    has_one_value = not set(locale.words["single_valued"]).isdisjoint(parse.keywords(new.subject))
    kind = _kind(new)
    return has_one_value or (kind == _kind(old) and bool(kind or (new.is_news and parse.keywords(new.subject))))


def time_in(text: str, today: date | None = None) -> parse.When | None:
    """The longest run of its words that is a day or a time. A bare number is neither."""
    words = text.rstrip(".").split()[:40]
    spans = sorted(combinations(range(len(words) + 1), 2), key=lambda span: span[0] - span[1])
    runs = (" ".join(words[start:end]).strip(",;") for start, end in spans if end - start <= LONGEST_TIME)
    return next(filter(None, (parse.when(run, today) for run in runs if parse.number(run) is None)), None)


def _kind(said: Statement) -> tuple[str, ...]:
    """What its value tells. Empty for a quality, of which a thing can have many."""
    when, words = time_in(said.value), parse.keywords(said.value)
    if when and not words.keys() - parse.keywords(when.said).keys():
        return ("time", "day" if when.day or when.rule else "clock")
    if said.is_a_place:
        return ("place",)
    plain = [stem for stem, word in words.items() if parse.number(word) is None and not any(map(str.isdigit, word))]
    if len(plain) < len(words):
        return ("number", *plain)  # "10 mg of this" leaves "5 mg of that" true.
    return ("name",) if words and parse.keywords(said.subject) and all(w[0].isupper() for w in words.values()) else ()
