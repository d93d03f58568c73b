"""Runs of days, and times that have two ends."""

import re

from voiced import parse

RUN = re.compile(r"^(?:für |in )?(?:(?:den )?rest )?(?:der|die) woche$")
DAYS_AHEAD = re.compile(r"(?:(?:für|in|über) )?(?:die|den) (?:nächsten|kommenden) (?:(.+) )?(tag|woche)(?:e|en|n)")
VAGUE = {"": 3, "paar": 3, "beiden": 2}
CLOCK = r"(?:(?:halb|viertel nach|viertel vor|dreiviertel) )?\S+(?: uhr(?: \d\d)?)?"
BETWEEN = re.compile(r"(.*?)\b(?:von|vom|zwischen|ab) (.+?) (?:bis(?: zum| um)?|und) (.+)")
BARE = re.compile(r"(.*?)(\d\d?(?:[:.]\d\d)?(?: uhr)?)(?: bis | ?[-–] ?)(\d.*)")


def days_ahead(text: str) -> float | None:
    if not (found := DAYS_AHEAD.fullmatch(text)):
        return None
    return (VAGUE.get(found[1] or "") or parse.number(found[1]) or 0) * (7 if found[2] == "woche" else 1)


def plainer(text: str) -> str:
    return RUN.sub(
        "diese woche", re.sub(r"^(heut|morg)ige[nr]?$", lambda day: day[1] + "e" + "n" * (day[1] == "morg"), text)
    )


def ends(text: str) -> tuple[str, str] | None:
    if not (found := BETWEEN.fullmatch(text) or BARE.fullmatch(text)):
        return None
    day, start, rest = found.groups("")
    if not day and parse.day(start):
        return start, rest
    if not day and (month := re.fullmatch(r"\d\d?\. (\w+)", rest)) and parse.day(rest):  # "Vom 3. bis 7. Juni".
        return f"{start} {month[1]}", rest
    clock = re.fullmatch(f"({CLOCK})( .+)?", rest)
    return clock and (" ".join(f"{day} {start} {clock[2] or ''}".split()), clock[1])
