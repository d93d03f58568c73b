"""Runs of days, and times that have two ends."""

import re

from voiced import parse

REST = re.compile(r"^(?:(?:para|en|durante) )?(?:el resto|lo que queda) de(?: la| esta|l| este) (semana|mes)$")
DAYS_AHEAD = re.compile(r"(?:(?:para|en|durante|de) )?l[oa]s (?:pr[oó]xim[oa]s|siguientes)(?: (.+))? (d[ií]as|semanas)")
CLOCK = r"(?:las? )?\S+(?: y (?:media|cuarto|\d+)| menos cuarto)?(?: de la (?:mañana|tarde|noche)| ?[ap]\.? ?m\.?)?"
DAYS = re.compile(r"(?:del|desde(?: el)?|de) (.+?) (?:al|hasta(?: el)?|a(?! las? )) (.+)")
ONE_END = re.compile(r"(.*?)\b(despu[eé]s|a partir|antes) de (las? .+)")
HOURS = re.compile(rf"(.*?)\b(?:(?:de|desde|a) ({CLOCK}) (?:a|hasta)|entre ({CLOCK}) y) ({CLOCK})( .+)?")


def days_ahead(text: str) -> float | None:
    if not (found := DAYS_AHEAD.fullmatch(text)):
        return None
    return (parse.number(found[1]) or 0 if found[1] else 3) * (7 if found[2] == "semanas" else 1)


def plainer(text: str) -> str:
    text = re.sub(r"^(?:para |durante )?toda (?=la (?:próxima )?semana)", "", text)
    return REST.sub(lambda rest: "esta semana" if rest[1] == "semana" else "este mes", text)


def ends(text: str) -> tuple[str, str] | None:
    if not (found := HOURS.fullmatch(text)):
        return None
    day, start, other_start, end, rest = found.groups("")
    # In "mañana de 2 a 4" the first is a clock, and in "de mañana a las 4" it is not.
    clock = parse.when(start := _at(start or other_start))
    return (" ".join(f"{day} {start} {rest}".split()), _at(end)) if clock and clock.hours else None


def days(text: str) -> tuple[str, str] | None:
    if not (found := DAYS.fullmatch(text)) or (text.startswith("de ") and parse.number(found[1])):  # "De 2 a 4".
        return None
    first, last = (f"el {end}" if parse.number(end.split()[0]) else end for end in found.groups())
    return first, last


def one_end(text: str) -> tuple[str, bool] | None:
    found = ONE_END.fullmatch(text)
    return found and (f"{found[1]}a {found[3]}", found[2] != "antes")


def _at(clock: str) -> str:
    return re.sub(r"^(?:las? )?", "a la " if re.match(r"(?:la )?una\b", clock) else "a las ", clock)
