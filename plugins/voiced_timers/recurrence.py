"""iCalendar's rules of repetition, through dateutil."""

from datetime import datetime


def following(rule: str, start: datetime, now: datetime) -> datetime:
    from dateutil.rrule import rrulestr

    moment: datetime = rrulestr(rule, dtstart=start).after(now.astimezone() if start.tzinfo else now)
    return moment
