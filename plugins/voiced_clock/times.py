"""Reads and writes a time of day, such as "3 pm", "half past nine" or "17:45"."""

import re
from datetime import datetime, time

from text_to_num import alpha2digit

CLOCK = re.compile(
    r"""(?x) (?:(?:a\ )?(?P<offset>half|quarter|\d\d?)\ (?P<way>past|after|to)\ )?
    (?:(?:12\ )?(?P<named>noon|midday|midnight) | (?P<hour>[012]?\d)(?:[:.\ ]?(?P<minute>[0-5]\d))?) (?:\ o'?\ ?clock)?
    (?:\ ?(?P<half>[ap])\.?\ ?m\.? | \ (?:in\ the|at|this)\ (?P<part>morning|afternoon|evening|night))?"""
)
FIRST_HOUR = 7
"""With no "am" or "pm", an hour before this is taken to be after noon."""


def read(text: str) -> time | None:
    """A bare number is no time, or "15 in Roman" would be about the town."""
    words = re.sub(r"(?<=[a-z])-", " ", text.lower().replace("’", "'").strip(" ?,"))
    words = alpha2digit(words.replace(" oh ", " zero "), "en", threshold=0)
    if words.isdigit() or not (found := CLOCK.fullmatch(words)):
        return None
    offset = {"half": 30, "quarter": 15}.get(found["offset"]) or int(found["offset"] or 0)
    if (hour := _hour(found)) > 23 or offset > 59:
        return None
    minutes = hour * 60 + int(found["minute"] or 0) + (-offset if found["way"] == "to" else offset)
    return time(*divmod(minutes % 1440, 60))


def written(at: datetime, twenty_four_hour: bool, briefly: bool = False) -> str:
    """`briefly` leaves out ":00"."""
    if twenty_four_hour:
        return f"{at.hour}:{at:%M}"
    return f"{at.hour % 12 or 12}{f':{at:%M}' if at.minute or not briefly else ''} {'AM' if at.hour < 12 else 'PM'}"


def _hour(found: re.Match[str]) -> int:
    if found["named"]:
        return 0 if found["named"] == "midnight" else 12
    hour = int(found["hour"])
    if hour > 12 or (found["hour"].startswith("0") and not found["half"]):
        return hour
    if found["half"]:
        after_noon = found["half"] == "p"
    elif found["part"] == "night":
        after_noon = 4 < hour < 12
    else:
        after_noon = found["part"] != "morning" if found["part"] else hour % 12 < FIRST_HOUR
    return hour % 12 + 12 * after_noon
