"""Lists, numbers, durations, times and days in the words of the turn's language."""

import datetime as dt
from collections.abc import Sequence
from decimal import Decimal, localcontext
from typing import Literal, cast

from voiced.language.language import current

__all__ = ["day", "duration", "listed", "number", "time"]

UNITS = {"day": 86_400, "hour": 3600, "minute": 60, "second": 1}


def listed(items: Sequence[str], joint: Literal["and", "or"] = "and") -> str:
    """Such as "milk, eggs and tea"."""
    from babel.lists import format_list

    return format_list(
        [*items], "or" if joint == "or" else "standard", current().data["formats"].get("lists", current().locale)
    )


def number(value: float | Decimal, decimals: int = 3, padded: bool = False) -> str:
    """Such as "1,700.5", or `padded` to its decimals, "1,700.500"."""
    from babel.numbers import format_decimal

    pattern = f"#,##0.{'0' * decimals}" if padded and decimals else None
    with localcontext(prec=400):  # Enough for any float.
        rounded = cast(float, round(value, decimals))
        return format_decimal(rounded, pattern, current().locale, decimal_quantization=False)


def duration(seconds: float, units: int = len(UNITS)) -> str:
    """Such as "1 hour and 5 minutes", in at most so many of the largest units."""
    from babel.units import format_unit

    counts, left = dict[str, float](), round(seconds)
    for unit, size in UNITS.items():
        count, left = divmod(left, size)
        if count or counts:
            counts[unit] = count
    parts = [(unit, count) for unit, count in [*counts.items()][:units] if count]
    if seconds < 1:
        parts = [("second", float(f"{seconds:.2g}"))]
    return listed([format_unit(count, f"duration-{unit}", locale=current().locale) for unit, count in parts])


def time(at: dt.time | dt.datetime, twenty_four_hour: bool = False, with_minutes: bool = False) -> str:
    """Such as "7 AM" or "6:30 PM", or `with_minutes` "7:00 AM"."""
    from babel.dates import format_time

    pattern = "time_24" if twenty_four_hour else "time" if at.minute or with_minutes else "hour"
    return format_time(dt.time(at.hour, at.minute), current().data["formats"][pattern], locale=current().locale)


def day(day: dt.date, style: Literal["near", "weekday", "date", "full", "with_year"] = "full") -> str:
    """In full, "Friday, March 15", with the year if it is another. `near` allows "tomorrow" and "Friday"."""
    from babel.dates import format_date

    language, today = current(), dt.date.today()
    patterns, ahead = language.data["formats"], day.toordinal() - today.toordinal()
    weekday = format_date(day, patterns["weekday"], language.locale)
    with_year = style == "with_year" or day.year != today.year
    pattern = patterns["date_with_year" if with_year else "date"]
    date = format_date(day, pattern.replace("d", patterns["first_day"], day.day == 1), language.locale)
    if style == "near" and -1 <= ahead <= 1:
        return str(patterns["near_days"][ahead + 1])
    if style == "weekday" or (style == "near" and 0 < ahead < 7):
        return weekday
    return date if style == "date" else patterns["weekday_and_date"].format(weekday=weekday, date=date)
