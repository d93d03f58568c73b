"""Runs of days, and times that have two ends."""

import re
from calendar import monthrange
from datetime import date, timedelta

from voiced import parse

RUN = re.compile(r"(?:(?:for|on|in|over|at|during) )?(?:the )?(?:(this|next|last|rest of the|coming) )?(\w+)")
DAYS_AHEAD = re.compile(r"(?:(?:for|in|over) )?the (?:next|coming) (.+) (day|week)s")
VAGUE = {"few": 3, "couple of": 2}
CLOCK = r"(?:(?:half|quarter)(?: past| to)? )?\S+(?: thirty| fifteen| forty.five)?(?: ?[ap]\.?m\.?| o'clock)?"
BETWEEN = re.compile(r"(.*?)\b(?:from|between) (.+?) (?:to|and|through) (.+)")
UNTIL = re.compile(r"(?:(.*?)\b(?:from|at) )?(.+?) (?:until|till) (.+)")


def days(text: str, today: date) -> tuple[date, date] | None:
    if ahead := DAYS_AHEAD.fullmatch(text):
        count = (VAGUE.get(ahead[1]) or parse.number(ahead[1]) or 0) * (7 if ahead[2] == "week" else 1)
        return (today, today + timedelta(count - 1)) if 1 <= count < 400 else None
    if not (run := RUN.fullmatch(text)):
        return None
    step = {"next": 1, "last": -1}.get(run[1], 0)
    monday = today - timedelta(today.weekday() - 7 * step)
    if run[2] == "month":
        year, month = divmod(today.year * 12 + today.month - 1 + step, 12)
        return date(year, month + 1, 1), date(year, month + 1, monthrange(year, month + 1)[1])
    return {"week": (monday, monday + timedelta(6)), "weekend": (monday + timedelta(5), monday + timedelta(6))}.get(
        run[2]
    )


def ends(text: str) -> tuple[str, str] | None:
    if not (found := UNTIL.fullmatch(text) or BETWEEN.fullmatch(text)):
        return None
    day, start, rest = found.groups("")
    if not day and parse.day(start):
        return start, rest
    clock = re.fullmatch(f"({CLOCK})( .+)?", rest)
    return clock and (" ".join(f"{day} {start} {clock[2] or ''}".split()), clock[1])
