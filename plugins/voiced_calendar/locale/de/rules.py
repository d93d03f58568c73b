"""Runs of days, and times that have two ends."""

import re

from voiced import parse

RUN = re.compile(r"^(?:für |in )?(?:(?:den )?rest )?(?:der|die) woche$")
DAYS_AHEAD = re.compile(r"(?:(?:für|in|über) )?(?:die|den) (?:nächsten|kommenden) (?:(.+) )?(tag|woche)(?:e|en|n)")
VAGUE = {"": 3, "paar": 3, "beiden": 2}
CLOCK = r"(?:(?:halb|viertel nach|viertel vor|dreiviertel) )?\S+(?: uhr(?: \d\d)?)?"
BETWEEN = re.compile(r"(.*?)\b(?:von|vom|zwischen|ab) (.+?) (?:bis(?: zum| um)?|und) (.+)")
BARE = re.compile(r"(.*?)(\d\d?(?:[:.]\d\d)?(?: uhr)?)(?: bis | ?[-–] ?)(\d.*)")
DAYS = re.compile(r"(?:(?:von|vom|ab|für) )?(.+?) bis(?: zum| einschließlich)? (.+)")
ONE_END = re.compile(r"(.*?)\b(nach|ab|vor|bis) (.+)")


def days_ahead(text: str) -> float | None:
    if not (found := DAYS_AHEAD.fullmatch(text)):
        return None
    return (VAGUE.get(found[1] or "") or parse.number(found[1]) or 0) * (7 if found[2] == "woche" else 1)


def plainer(text: str) -> str:
    text = re.sub(r"^(?:für )?die ganze (?=nächste|kommende)", "", text)
    return RUN.sub(
        "diese woche", re.sub(r"^(heut|morg)ige[nr]?$", lambda day: day[1] + "e" + "n" * (day[1] == "morg"), text)
    )


def ends(text: str) -> tuple[str, str] | None:
    if not (found := BETWEEN.fullmatch(text) or BARE.fullmatch(text)):
        return None
    day, start, rest = found.groups("")
    clock = re.fullmatch(f"({CLOCK})( .+)?", rest)
    return clock and (" ".join(f"{day} {start} {clock[2] or ''}".split()), clock[1])


def days(text: str) -> tuple[str, str] | None:
    if not (found := DAYS.fullmatch(text)):
        return None
    first, last = (f"am {end}" if re.fullmatch(r"\d\d?\.|\w+ten", end) else end for end in found.groups())
    return first, f"am {last}." if last.isdecimal() and not first.isdecimal() else last


def one_end(text: str) -> tuple[str, bool] | None:
    found = ONE_END.fullmatch(text)
    return found and (f"{found[1]}um {found[3]}", found[2] in ("nach", "ab"))
