"""iCalendar's rules of repetition, through dateutil."""

import re
from datetime import datetime, timedelta


def following(rule: str, start: datetime, now: datetime) -> datetime:
    from dateutil.rrule import rrulestr

    moment: datetime = rrulestr(rule, dtstart=start).after(now.astimezone() if start.tzinfo else now)
    return moment


def is_every_week(rule: str) -> bool:
    """Whether it falls on the same days of every week, wherever it starts."""
    return bool(re.fullmatch(r"FREQ=(DAILY(;INTERVAL=1)?|WEEKLY(;INTERVAL=1)?;BYDAY=[A-Z,]+)", rule))


def is_plain(rule: str, upcoming: datetime) -> bool:
    """Whether the rule alone tells the user that this is its next time."""
    return is_every_week(rule) and following(rule, upcoming - timedelta(weeks=1), datetime.now()) >= upcoming
