"""Words an iCalendar RRULE in the turn's language."""

from datetime import date, timedelta

from voiced.language import formats
from voiced.language.messages import say

WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
A_MONDAY = date(2001, 1, 1)


def worded(rule: str) -> str:
    """Such as "every weekday". One that no request can make is worded vaguely, and never wrongly."""
    parts = {name: value for name, _, value in (part.partition("=") for part in rule.upper().split(";"))}
    try:
        return _worded(parts.pop("FREQ"), int(parts.pop("INTERVAL", 1)), parts)
    except (KeyError, ValueError):
        return say("repeats-somehow")


def _worded(frequency: str, every: int, by: dict[str, str]) -> str:
    days = by.get("BYDAY", "").split(",")
    match frequency, sorted(by):
        case "MINUTELY" | "HOURLY", []:
            length = timedelta(minutes=every * (60 if frequency == "HOURLY" else 1))
            return say("repeats-timed", minutes=length // timedelta(minutes=1), length=length)
        case "DAILY" | "WEEKLY" | "MONTHLY" | "YEARLY", []:
            return say(f"repeats-{frequency.lower()}", every=every)
        case "WEEKLY", ["BYDAY"] if {*days} == {*WEEKDAYS} and every == 1:
            return say("repeats-daily", every=1)
        case "WEEKLY", ["BYDAY"] if {*days} == {*WEEKDAYS[:5]} and every == 1:
            return say("repeats-weekdays")
        case "WEEKLY", ["BYDAY"]:
            return say("repeats-on-days", every=every, days=[_name(day) for day in days])
        case "MONTHLY", ["BYMONTHDAY"]:
            which = [say("repeats-day-of-month", day=_place(day, 31)) for day in by["BYMONTHDAY"].split(",")]
        case "MONTHLY", ["BYDAY"]:
            which = [say("repeats-weekday-of-month", place=_place(day[:-2]), day=_name(day[-2:])) for day in days]
        case "MONTHLY", ["BYDAY", "BYSETPOS"] if {*days} == {*WEEKDAYS[:5]}:
            which = [say("repeats-weekday-of-month", place=_place(by["BYSETPOS"]), day=say("repeats-working-day"))]
        case _:
            return say("repeats-somehow")
    return say("repeats-within-month", every=every, which=which)


def _name(day: str) -> str:
    return formats.day(A_MONDAY + timedelta(WEEKDAYS.index(day)), "weekday")


def _place(number: str, most: int = 5) -> int | str:
    if int(number) not in (-1, *range(1, most + 1)):
        raise ValueError(number)
    return "last" if int(number) < 0 else int(number)
