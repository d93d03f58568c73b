"""Runs of days, and times that have two ends."""

import re

from voiced import parse

RUN = re.compile(r"^(?:(?:for|on|in|over|during) )?(?:the )?(?:rest of (?:the|this) |coming )?(weekend|week|month)$")
WHOLE = re.compile(r"^(?:for )?(?:all(?: of)?|the whole of) (?=(?:this|next) )")
DAYS_AHEAD = re.compile(r"(?:(?:for|in|over) )?the (?:next|coming) (.+) (day|week)s")
VAGUE = {"few": 3, "couple of": 2}
CLOCK = r"(?:(?:half|quarter)(?: past| to)? )?\S+(?: thirty| fifteen| forty.five)?(?: ?[ap]\.?m\.?| o'clock)?"
BETWEEN = re.compile(r"(.*?)\b(?:from|between) (.+?) (?:to|and|through) (.+)")
# "Monday 2 to 3". After "at" it is two minutes to three.
BARE = re.compile(r"(.*\D)(?<!\bat)(?<!\bfrom) (\d\d?(?::\d\d)?(?: ?[ap]m)?)(?: to | ?[-–] ?)(\d.*)")
UNTIL = re.compile(r"(?:(.*?)\b(?:from|at) )?(.+?) (?:until|till) (.+)")
THROUGH = r" (?:to|until|till|through(?: to)?|-) | ?– ?"
DAYS = re.compile(rf"(?:(?:from|for) )?(.+?)(?:{THROUGH})(.+)|between (.+?) and (.+)")
ONE_END = re.compile(r"(.*?)\b(after|before) (.+?)((?: (?:on|this|next|today|tomorrow)\b.*)?)")


def days_ahead(text: str) -> float | None:
    found = DAYS_AHEAD.fullmatch(text)
    return (VAGUE.get(found[1]) or parse.number(found[1]) or 0) * (7 if found[2] == "week" else 1) if found else None


def plainer(text: str) -> str:
    return RUN.sub(r"this \1", WHOLE.sub("", re.sub(r"['’]s$", "", text)))


def ends(text: str) -> tuple[str, str] | None:
    if not (found := UNTIL.fullmatch(text) or BETWEEN.fullmatch(text) or BARE.fullmatch(text)):
        return None
    day, start, rest = found.groups("")
    clock = re.fullmatch(f"({CLOCK})( .+)?", rest)
    return clock and (" ".join(f"{day} {start} {clock[2] or ''}".split()), clock[1])


def days(text: str) -> tuple[str, str] | None:
    if not (found := DAYS.fullmatch(text)):
        return None
    first, last = filter(None, found.groups())
    if first.isdecimal() and last.isdecimal():  # Those are hours.
        return None
    return f"the {first}th" if first.isdecimal() else first, f"the {last}th" if last.isdecimal() else last


def one_end(text: str) -> tuple[str, bool] | None:
    found = ONE_END.fullmatch(text)
    return found and (f"{found[1]}at {found[3]}{found[4]}", found[2] == "after")
