"""Reads a time: "half past six", "tomorrow evening at 8", "every weekday at 7", "in ten minutes"."""

import re
from collections.abc import Callable
from datetime import date, datetime
from typing import Any

from text_to_num import alpha2digit

from voiced.language.when import PARTS, When
from voiced.languages.en import dates, zones
from voiced.languages.en.quantities import read_duration

DAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
DAY = "|".join(DAYS)
SHORT_DAY = re.compile(r"\b(?:mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun)\b")
GROUPS = {"weekday": DAYS[:5], "work day": DAYS[:5], "workday": DAYS[:5], "weekend": DAYS[5:]}
FREQUENCIES = {"day": "DAILY", "week": "WEEKLY", "month": "MONTHLY", "year": "YEARLY"}
GROUP = "|".join(GROUPS)
HABITS = {
    "first thing|when i (?:wake|get) up": "8 am",
    "before breakfast": "7:30 am",
    "(?:at|with) breakfast(?: ?time)?|before (?:work|school)": "8 am",
    "after breakfast": "9 am",
    "before lunch": "11:30 am",
    "(?:at|around) lunch(?: ?time)?": "12:30 pm",
    "after lunch": "1:30 pm",
    "after school": "4 pm",
    "(?:at|by) (?:the )?end of (?:the )?(?:work ?)?day": "5 pm",
    "after work|before (?:dinner|supper)": "6 pm",
    "(?:at|around) (?:dinner|supper)(?: ?time)?": "6:30 pm",
    "after (?:dinner|supper)": "8 pm",
    "(?:at|before) bed ?time|before (?:(?:i go|going) to )?(?:bed|sleep)|last thing": "10 pm",
}
"""The time that is taken for a point in the day. It is read back, so the user can move it."""
HABIT = re.compile(rf"\b(?:{'|'.join(f'({habit})' for habit in HABITS)})\b")

PART = re.compile(rf"\b(?:(?:(?:in )?the|at|(this)) )?({'|'.join(PARTS)})(s?)\b")
CLOCK = re.compile(
    r"""(?x) \b (?:(?:at|for|by|around)\ )?
    (?:(?:a\ )?(?P<offset>half|quarter|\d\d?)(?:\ minutes?)?\ (?P<way>past|after|to|till|before)\ )?
    (?:(?:12\ )?(?P<named>noon|midday|midnight) | (?P<hour>[012]?\d)(?:[:.\ ]?(?P<minute>[0-5]\d))?)
    (?:\ o'?\ ?clock|\ hours)? (?:\ ?(?P<half>am|pm))? \b"""
)
REPEAT = re.compile(
    rf"""(?x) \b (?:
      (?:of\ )?(?:every|each)\ ?(?:(?P<count>other|[1-9]\d?)\ )?(?P<unit>{"|".join(FREQUENCIES)})s?
    | (?P<adverb>daily|weekly|monthly|yearly) | (?P<first>{DAY})\ (?:to|through)\ (?P<last>{DAY})
    | (?P<days>(?:(?:every|each)\ (?P<other>other\ )?(?:{DAY}|{GROUP})|(?:{DAY}|{GROUP})s|{GROUP}$)
               (?:\ (?:and\ )?(?:{DAY})s?)*)
    ) \b"""
)


def read(text: str, today: date, anchor: Callable[[str], datetime | None]) -> When | None:
    """Read a time, a day, a part of the day, a repetition, or several of those together."""
    text = re.sub(r"(?<![a-z])([ap])\.? ?m\b\.?", r"\1m", text.lower().replace("’", "'")).strip(" .!?")
    text = " ".join(re.sub(r",? ?\b(u[hm]|erm)\b,?", " ", text).split())
    text = re.sub(r"(?<=\d\d)t(\d\d:\d\d)(:\d\d)?$", r" at \1", text)
    if later := re.fullmatch(r"(?:for )?(?:(?:in|after) (.+?)(?: time)?|(.+) from now)|(?:for )?(.+)", text):
        seconds = read_duration(later[later.lastindex or 0])
        if seconds and (later[3] is None or not re.search(r"\d{4} hours|hundred hours", text)):
            return When(after=seconds)
    if (every := re.fullmatch(r"(?:every|each) (.+)", text)) and (seconds := _interval(every[1])):
        return When(after=seconds, rule=f"FREQ=MINUTELY;INTERVAL={seconds // 60}")

    text = re.sub(r"(?<=[a-z])-| ?,", " ", text).replace("tonight", "this night").replace(" o clock", " o'clock")
    text = SHORT_DAY.sub(lambda short: next(day for day in DAYS if day.startswith(short[0][:3])), text)
    text = HABIT.sub(lambda habit: f"at {[*HABITS.values()][(habit.lastindex or 1) - 1]}", text)
    text = alpha2digit(re.sub(r"(?<=\w) (oh|o) ", " zero ", " ".join(text.split())), "en", threshold=0)
    text = re.sub(r"(?<=day|row)'s\b", "", text)
    text, zone = zones.split(text)
    part = None
    if found := PART.search(text):
        daily = found[3] or text[: found.start()].endswith(("every ", "each "))
        rest = text[: found.start()] + text[found.end() :]
        named = re.search(f"{DAY}|{GROUP}", rest)
        stand_in = "today" if found[1] else "" if named or not daily else "daily" if found[3] else "day"
        part, text = found[2], f"{text[: found.start()]}{stand_in}{text[found.end() :]}"
        if found[3] and named:  # "Monday mornings".
            text = re.sub(rf"\b({DAY}|{GROUP})\b", r"\1s", text)
    rule = None
    if found := REPEAT.search(text):
        rule, text = _repeat(found), text[: found.start()] + text[found.end() :]

    clocks = sorted(CLOCK.finditer(text), key=lambda clock: clock[0].isdigit())  # A bare number may be the day.
    for clock in [None] if dates.day(text.strip(), today) else [*clocks, None]:  # A year looks like a time.
        rest = text[: clock.start()] + text[clock.end() :] if clock else text
        words = " ".join(word for word in rest.split() if word not in ("on", "for", "at", "starting"))
        hours, minute = _clock(clock, part) if clock else ((), 0)
        day = dates.day(words, today) if words else None
        if (hours or not clock) and (day or not words) and (hours or day or part or rule):
            day_as: Any = words if words in ("today", "tomorrow") else "weekday" if re.search(DAY, words) else None
            return When(hours=hours, minute=minute, day=day, part=part, rule=rule, day_as=day_as, zone=zone)
    return None


read_day = dates.day


def _interval(text: str) -> int | None:
    seconds = read_duration(text) or read_duration(f"a {text}")
    return int(seconds) if seconds and seconds % 60 == 0 and seconds % 86_400 else None


def _repeat(found: re.Match[str]) -> str:
    if found["unit"] or found["adverb"]:
        unit = found["unit"] or next(unit for unit, word in FREQUENCIES.items() if word == found["adverb"].upper())
        count = 2 if found["count"] == "other" else int(found["count"] or 1)
        return f"FREQ={FREQUENCIES[unit]};INTERVAL={count}"
    if found["first"]:
        week = (DAYS * 2)[DAYS.index(found["first"]) :]
        days = week[: week.index(found["last"]) + 1]
    else:
        days = [day for name in re.findall(f"{DAY}|{GROUP}", found["days"]) for day in GROUPS.get(name, [name])]
    return f"FREQ=WEEKLY;INTERVAL={1 + bool(found['other'])};BYDAY={','.join(day[:2].upper() for day in days)}"


def _clock(found: re.Match[str], part: str | None) -> tuple[tuple[int, ...], int]:
    hour = int(found["hour"] or 0)
    offset = {"half": 30, "quarter": 15}.get(found["offset"]) or int(found["offset"] or 0)
    if hour > 23 or offset > 59 or (found["half"] == "am" and hour > 12):
        return (), 0
    if found["named"]:
        hours = [24 if found["named"] == "midnight" else 12]
    elif found["half"]:
        hours = [hour % 12 + 12 * (found["half"] == "pm")]
    else:
        hours = [hour] if hour > 12 or found["hour"].startswith("0") else [hour % 12, hour % 12 + 12]
    borrowed, minute = divmod(
        int(found["minute"] or 0) + (offset if found["way"] in ("past", "after") else -offset), 60
    )
    hours = sorted((hour + borrowed) % 24 if borrowed else hour for hour in hours)
    if part:
        fitting = [hour for hour in (*hours, hours[0] + 24) if hour in PARTS[part]]
        hours = fitting[:1] or (hours if part == "morning" else hours[-1:])
    return tuple(hours), minute
