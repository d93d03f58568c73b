"""Runs of days, and times that have two ends."""

import re

from voiced import parse

RUN = re.compile(r"^(?:(?:pour|de|dans|sur|pendant) )?(?:le reste (?:de la|du) |la |le )?(semaine|mois)$")
DAYS_AHEAD = re.compile(r"(?:(?:pour|dans|sur) )?[ld]es (?:(\S+) )?prochain(?:e?s) (jour|semaine)s")
CLOCK = r"(?:midi|minuit|\S+?(?: ?h(?:eures?)?(?: ?\d\d| et (?:demie|quart)| trente| quinze)?)?)"
BETWEEN = re.compile(r"(.*?)\b(?:de|du|entre) (.+?) (?:[àa]|au|et(?! demi| quart)|jusqu['’](?:à|au)) (.+)")
UNTIL = re.compile(r"(?:(.*?)\b[àa] )?(.+?) jusqu['’](?:[àa]|au) (.+)")
# An "à" before an hour is part of an end: "de vendredi à 18h à dimanche à 14h".
DAYS = re.compile(r"(?:de |du |d['’])(.+?) (?:[àa](?! \d| midi| minuit)|au|jusqu['’](?:à|au)) (.+)")
ONE_END = re.compile(r"(.*?)\b(apr[èe]s|[àa] partir de|avant) (.+)")


def days_ahead(text: str) -> float | None:
    if not (found := DAYS_AHEAD.fullmatch(text)):
        return None
    return (parse.number(found[1]) or 0 if found[1] else 3) * (7 if found[2] == "semaine" else 1)


def plainer(text: str) -> str:
    text = re.sub(r"^(?:pour )?toute (?=la semaine)", "", text)
    return RUN.sub(lambda run: "cette semaine" if run[1] == "semaine" else "ce mois", text)


def ends(text: str) -> tuple[str, str] | None:
    if not (found := BETWEEN.fullmatch(text) or UNTIL.fullmatch(text)):
        return None
    day, start, rest = found.groups("")
    clock = re.fullmatch(f"({CLOCK})( .+)?", rest) if re.search(r"h|:|midi|minuit", rest) else None
    return clock and (" ".join(f"{day} {start} {clock[2] or ''}".split()), clock[1])


def days(text: str) -> tuple[str, str] | None:
    if not (found := DAYS.fullmatch(text)):
        return None
    first, last = (f"le {end}" if end[0].isdigit() or parse.number(end) else end for end in found.groups())
    return first, last


def one_end(text: str) -> tuple[str, bool] | None:
    found = ONE_END.fullmatch(text)
    return found and (f"{found[1]}à {found[3]}", found[2] != "avant")
