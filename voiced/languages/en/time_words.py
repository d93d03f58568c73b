"""Cuts a text into the words that the readers of times take, each in one spelling."""

import re
from collections.abc import Iterator, Set

from voiced.languages.en import quantities

Words = tuple[str, ...]

WEEKDAYS = tuple("monday tuesday wednesday thursday friday saturday sunday".split())
MONTHS = tuple("january february march april may june july august september october november december".split())
SPELLINGS = {
    **{name[:3]: name for name in (*WEEKDAYS, *MONTHS)},
    **{f"{name}'s": name for name in (*WEEKDAYS, "today", "tomorrow", "yesterday", "tonight", "weekend")},
    **{f"{unit}'s": unit for unit in ("minute", "hour", "day", "week", "fortnight", "month", "year")},
    "tues": "tuesday", "weds": "wednesday", "thur": "thursday", "thurs": "thursday", "sept": "september",
    "tomorrows": "tomorrow", "todays": "today", "yesterdays": "yesterday", "o'clock": "oclock", "midday": "noon",
    "til": "till", "until": "till", "thru": "through", "each": "every", "everyday": "every day", "xmas": "christmas",
    "workday": "weekday", "workdays": "weekdays", "weeknight": "weekday night", "weeknights": "weekday nights",
    "lunchtime": "lunch time", "dinnertime": "dinner time", "bedtime": "bed time", "supper": "dinner",
    "suppertime": "dinner time", "valentines": "valentine's", "patricks": "patrick's", "saint": "st",
    "hrs": "hours", "um": "", "uh": "", "erm": "",
}  # fmt: skip
PHRASES = {
    "o clock": "oclock", "working day": "weekday", "work day": "weekday", "business day": "weekday",
    "ahead of": "before", "prior to": "before", "apart from": "except", "other than": "except", "but not": "except",
    "excluding": "except",
}  # fmt: skip
"""Words that are read as one other. A plural stays one."""
PHRASE = re.compile(rf"\b({'|'.join(PHRASES)})(?=s?\b)")
TOKEN = re.compile(
    r"""(?x) \d{4}-\d\d-\d\d | \d+(?:st|nd|rd|th)\b | (?:(?<!\w)\.)?\d+(?:[:./]\d+|,\d{3}\b)*
    | [ap]\.?\ ?m\b | [a-z]+(?:'[a-z]+)?
    | (?<![a-z])-(?![a-z]) | [^\s,.!?:;…'"“”-]  # Such as the hyphen of "10-11", which makes it no time.""",
    re.ASCII,
)
STAMP = re.compile(r"(?<=\d\d)t(\d\d:\d\d)(:\d\d)?")
"""The time in ISO 8601, which is given seconds so that it is read on the 24-hour clock."""
NUMBER_WORDS = frozenset(
    [*quantities.CARDINALS, *quantities.ORDINALS, *quantities.SCALES, *quantities.FRACTIONS, *quantities.GLYPHS]
    + [*quantities.ZEROS, *quantities.LETTERS, *"a an and of point couple more extra".split()]
    + [unit + plural for unit in quantities.UNITS for plural in ("", "s")]
)
RANGE = re.compile(r"\b(mon|monday)-(?=thu|fri|sat)")
NO_DAY = re.compile(r"(\w+ )?the sun\W*|(sun|sat)\W*")
LONGEST = 24
"""Words in a time."""


def cut(text: str) -> Words:
    """Empty for a text that is too long to be a time, or only looks like a short day."""
    text = STAMP.sub(lambda found: f" {found[1]}{found[2] or ':00'}", text.lower().replace("’", "'"))
    text = RANGE.sub(r"\1 to ", text)
    tokens = (token[0] + "m" if token[1:] in (".m", " m", ". m") else token for token in TOKEN.findall(text))
    spelt = " ".join([SPELLINGS.get(token, token) for token in tokens])
    words = tuple(PHRASE.sub(lambda found: PHRASES[found[1]], spelt).split())
    return words if len(words) <= LONGEST and not NO_DAY.fullmatch(text) else ()


def strangers(words: Words, vocabulary: Set[str]) -> set[str]:
    """Those that are neither in it nor part of a number or a duration."""
    return {word for word in {*words} - vocabulary - NUMBER_WORDS if not "0" <= word.lstrip(".")[:1] <= "9"}


def halves(words: Words) -> Iterator[tuple[Words, Words]]:
    """Each way to cut them in two, with the longest first half first."""
    return ((words[:place], words[place:]) for place in range(len(words) - 1, 0, -1))


def around(words: Words, *links: str) -> Iterator[tuple[Words, str, Words]]:
    """What comes before and after each of these links."""
    return ((words[:place], word, words[place + 1 :]) for place, word in enumerate(words) if word in links)


def without(words: Words, *openings: str) -> Words:
    """Less the first, if it is one of these."""
    return words[1:] if words and words[0] in openings else words
