"""Reads a time of day: "7:30 pm", "half four", "ten to six", "after lunch", "an hour before noon"."""

import re
from typing import NamedTuple

from voiced.language.when import PARTS
from voiced.languages.en import quantities
from voiced.languages.en.time_words import Words, around, cut, halves, without

HOUR, NOON, DAY = 3600, 43_200, 86_400
HABITS = {
    "7:30 am": "before breakfast",
    "8 am": "first thing|when i wake up|when i get up|at breakfast|with breakfast|breakfast time|before work"
    "|before school",
    "9 am": "after breakfast",
    "11:30 am": "before lunch",
    "12:30 pm": "at lunch|around lunch|lunch time",
    "1:30 pm": "after lunch",
    "4 pm": "after school",
    "5 pm": "end of day|end of the day|the end of the day|the end of the weekday|close of play|close of business|eod",
    "6 pm": "after work|before dinner",
    "6:30 pm": "at dinner|around dinner|dinner time",
    "8 pm": "after dinner",
    "10 pm": "bed time|before bed time|before bed|before sleep|before i go to bed|before i go to sleep"
    "|before going to bed|before going to sleep|last thing",
}
"""The time that is taken for a point in the day. It is read back, so the user can move it."""
USUAL = {tuple(habit.split()): cut(time) for time, habits in HABITS.items() for habit in habits.split("|")}
DIGITS = re.compile(r"([012]?\d)(?:[:.]?([0-5]\d)(?::([0-5]\d))?)?")
VOCABULARY = {
    *(word for habit in USUAL for word in habit),
    *"am pm oclock noon midnight past after to till before at for by around about exactly sharp ish the".split(),
}


class Clock(NamedTuple):
    times: tuple[int, ...]
    """Seconds from the start of the day. Two, if it could be before or after noon."""
    shift: int = 0
    """What to add once it is known which, as for "an hour before 8"."""

    def during(self, part: str) -> "Clock":
        """In the morning, afternoon, evening or night."""
        hours = [*PARTS[part], *[24] * (part == "evening")]  # An evening's 12 is not noon.
        fitting = [time for time in (*self.times, self.times[0] + DAY) if time // HOUR in hours]
        return self._replace(times=tuple(fitting[:1]) or (self.times if part == "morning" else self.times[-1:]))


def read(words: Words) -> Clock | None:
    """With any "at" or "around" before it."""
    plain = without(without(words, "at", "for", "by"), "around", "about", "exactly")
    if habit := USUAL.get(words) or USUAL.get(plain):
        return _plain(habit)
    if words[:1] == ("about",) and len(words) == 2:  # "About 3" is any amount.
        return None
    return _plain(plain) or _offset(plain) or _shifted(plain)


def _plain(words: Words) -> Clock | None:
    """Such as "noon", "7", "seven thirty pm", "19:30" or "nineteen hundred hours"."""
    words = words[:-1] if words[-1:] in (("sharp",), ("ish",), ("exactly",)) else words
    match words:
        case ["noon" | "midnight" as named] | ["12" | "twelve", "noon" | "midnight" as named]:
            return Clock((NOON if named == "noon" else DAY,))
        case ["24:00"]:
            return Clock((DAY,))
    half = words[-1] if words[-1:] in (("am",), ("pm",)) else ""
    found = DIGITS.fullmatch(_in_digits([*words[: -1 if half else None]]))
    if not found or (hour := int(found[1])) > (12 if half == "am" else 23):
        return None
    within = int(found[2] or 0) * 60 + int(found[3] or 0)
    if half:
        return Clock((hour % 12 * HOUR + within + NOON * (half == "pm"),))
    if hour > 12 or found[1].startswith("0") or found[3] or "hours" in words:
        return Clock((hour * HOUR + within,))
    if "hundred" in words:
        return None
    return Clock((hour % 12 * HOUR + within, hour % 12 * HOUR + within + NOON))


def _in_digits(words: list[str]) -> str:
    """Such as "6:05" for "six oh five"."""
    match words:
        case [*figures, "oclock" | "ish"]:
            return _in_digits(figures)
        case [*figures, "hours"]:
            has_minutes = len(figures) > 1 or len(re.sub(r"\D", "", "".join(figures))) > 2  # "Two hours" is a length.
            return _in_digits(figures) if has_minutes else ""
        case [digits] if digits[0].isdigit():
            return digits
        case [zero, *figures] if zero in ("oh", "zero") and figures[1:]:
            return (digits := _in_digits(figures)) and f"0{digits}"
        case ["o" | "oh"]:
            return ""
    for hour_words, rest in [(tuple(words), ()), *halves(tuple(words))]:
        if (hour := quantities.whole(hour_words)) is not None and hour < 24 and (minute := _minute(rest)):
            return f"{hour_words[0] if hour_words[0].isdigit() else hour}:{minute}"
    return ""


def _minute(words: Words) -> str | None:
    match words:
        case [] | ["hundred"]:
            return "00"
        case [digits] if digits.isdigit():
            return digits
        case ["oh" | "o" | "zero" | "0", digit]:
            return f"0{quantities.whole([digit])}"
    return str(quantities.whole(words) or "")


def _offset(words: Words) -> Clock | None:
    """Such as "half past six", "ten to one", and the British "half four", which is half past."""
    if words[:1] == ("half",) and quantities.whole(words[1:2]) in range(1, 13) and words[2:] in ((), ("am",), ("pm",)):
        words = ("half", "past", *words[1:])
    if (bare := without(words, "a"))[1:2] == ("of",) and bare[0] in ("quarter", "five", "ten", "twenty"):
        words = (bare[0], "to", *bare[2:])  # As Americans say it.
    for count, link, rest in around(words, "past", "after", "to", "till", "before"):
        count = without(count[:-1] if count[-1:] in (("minute",), ("minutes",)) else count, "a")
        minutes = {"half": 30, "quarter": 15}.get(" ".join(count)) or quantities.whole(count)
        if minutes and minutes < 60 and (hour := _plain(rest)):
            by = minutes * (60 if link in ("past", "after") else -60)
            if hour.times[0] % HOUR:  # "Ten to 6:30" is a range, and "ten minutes before 6:30" is shifted.
                return None
            if len(hour.times) == 1:
                return Clock((hour.times[0] + by,))
            return Clock(tuple(sorted((time + by) % DAY for time in hour.times)))
    return None


def _shifted(words: Words) -> Clock | None:
    """Such as "an hour before noon" or "twenty minutes after lunch"."""
    for length, link, rest in around(words, "before", "after"):
        if (seconds := quantities.duration(length)) and seconds < DAY and rest:
            anchor = USUAL.get(("at", *rest)) or USUAL.get(rest) or USUAL.get((*rest, "time")) or rest
            if clock := _plain(anchor) or _offset(anchor):
                return clock._replace(shift=round(seconds) * (1 if link == "after" else -1))
    return None
