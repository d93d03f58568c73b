"""The days that a forecast is asked for."""

import re

from voiced import parse

LEAD = re.compile(r"^(?:(?:for|during|over|of|sometime) )+")
COUNTS = {
    r"(right )?now|at (the moment|present)|currently|later( on)?|(this|the|(the )?rest of the) day": 1,
    r"(in )?(the )?(next|following|coming|upcoming) days": 3,
    r"(the )?(this |coming |upcoming |rest of (the|this) |later this )?week('s| ahead)?|weekly": 7,
}
RUN = re.compile(r"(?:in (?=the))?(?:the )?(?:next |coming )?(.+?) (day|week)s?")
VAGUE = {"few": 3, "couple of": 3}


def days_ahead(text: str) -> float | None:
    text = LEAD.sub("", text.replace("-", " "))
    if count := next((count for words, count in COUNTS.items() if re.fullmatch(words, text)), None):
        return count
    if not (run := RUN.fullmatch(text)):
        return None
    return (VAGUE.get(run[1]) or parse.number(run[1]) or 0) * (7 if run[2] == "week" else 1)


def plainer(text: str) -> str:
    return re.sub(r"^weekend\b", "this weekend", LEAD.sub("", text))
