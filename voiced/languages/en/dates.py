"""Reads a day, such as "next Friday" or "the fifth of May"."""

import re
from datetime import date, datetime, timedelta

from text_to_num import alpha2digit

from voiced.language.wording import folded
from voiced.languages.en import quantities

_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
_NEAR = {"today": 0, "tonight": 0, "tomorrow": 1, "day after tomorrow": 2, "yesterday": -1, "day before yesterday": -2}
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|(?:nov|dec)(?:ember)?)"
)
_NTH = r"\d\d?(?:st|nd|rd|th)"
_DATED = re.compile(rf"\b{_MONTH}\b|(\d|fir|seco|thi|four|fif|six|seven|eigh|nin|ten|een|elf|tie)(st|nd|rd|th)\b")
"""A quick test for a month or an ordinal, as reading numbers is slow."""
_IN_CALENDAR = re.compile(
    rf"(?:(?:{'|'.join(_WEEKDAYS)}) )?"
    rf"(?P<day>{_MONTH} (?:{_NTH}|\d\d?)|(?:{_NTH}|\d\d?) (?:of )?{_MONTH}|(?P<bare>{_NTH}))"
    r"(?: (?P<year>\d{4}|\d\d \d\d)| (?:of )?(?P<this>this|next) (?P<span>year|month))?"
)


def day(text: str, today: date | None = None) -> date | None:
    """The next day that fits words like "tomorrow", "on Friday", "in two weeks", "the fifth of May" or "2030-05-05"."""
    today = today or date.today()
    words = re.sub(r"^(on|for) |\bthe ", "", " ".join(folded(text)))
    try:
        if re.fullmatch(r"\d{4} \d\d \d\d", words):
            return date.fromisoformat(words.replace(" ", "-"))
        if (days := _days_from(today, words)) is not None:
            return today + timedelta(days)
        found = _DATED.search(words) and _IN_CALENDAR.fullmatch(alpha2digit(words, "en", threshold=0))
        return _in_calendar(found, today) if found else None
    except (ValueError, OverflowError):
        return None


def _days_from(today: date, words: str) -> int | None:
    if named := re.fullmatch(rf"(?:(next|last)|this|(?:this )?coming)? ?({'|'.join(_WEEKDAYS)})( next week)?", words):
        ahead = _WEEKDAYS.index(named[2]) - today.weekday()
        if named[3]:
            return ahead + 7
        return ahead % 7 - 7 if named[1] == "last" else ahead % 7 or 7 * (named[1] == "next")
    if span := re.fullmatch(r"(?:in (.+)|(.+) from (?:now|today)|(.+) ago)", words):
        seconds = quantities.read_duration(span[span.lastindex or 0])
        return None if not seconds or seconds % 86_400 else int(seconds // 86_400) * (-1 if span[3] else 1)
    return _NEAR.get(words)


def _in_calendar(found: re.Match[str], today: date) -> date | None:
    from dateutil import parser
    from dateutil.relativedelta import relativedelta

    if found["bare"]:
        month, number = today.month, int(found["bare"][:-2])
    else:
        named = parser.parse(found["day"], default=datetime(2000, 1, 1))
        if named.year != 2000:  # It took a day that no month has for a year.
            return None
        month, number = named.month, named.day
    if found["year"]:
        return date(int(found["year"].replace(" ", "")), month, number)
    step = relativedelta(months=1) if found["bare"] else relativedelta(years=1)
    for count in [int(found["this"] == "next")] if found["this"] else range(9):
        candidate: date = date(today.year, month, 1) + step * count + timedelta(number - 1)
        if candidate.day == number and (found["this"] or candidate >= today):
            return candidate
    return None
