"""The days that an event can reach, judged from its text so that most events need not be parsed."""

import re
from datetime import date

SLACK = 2
"""Days. It is more than any two zones' clocks differ by."""
TIME_LINE = re.compile(rb"\n(DTSTART|DTEND|RECURRENCE-ID|DURATION|RRULE|RDATE)\b(.*)")
UNTIL = re.compile(rb"UNTIL=(\d{8})")
ALWAYS = range(date.min.toordinal(), date.max.toordinal())


def reach_of(lines: list[bytes]) -> range:
    """As ordinals, for the unfolded texts of one event. Where it is in any doubt, it gives more days."""
    found = TIME_LINE.findall(b"\n".join(lines).upper())
    names = [name for name, _ in found]
    if b"RDATE" in names or names.count(b"DTSTART") != len(lines):
        return ALWAYS
    days, ends, length = [], [], 0
    try:
        for name, rest in found:
            value = rest.rpartition(b":")[2].decode()
            if name == b"RRULE":
                ends.append(_day(until[1].decode()) if (until := UNTIL.search(rest)) else ALWAYS.stop)
            elif name == b"DURATION":
                length += _days_in(value)
            else:
                days.append(_day(value[:8]))
    except (ValueError, OverflowError):
        return ALWAYS
    # The last repetition may be as long, or moved as far, as any two of its dates are apart.
    last = max([*days, *(end + max(days) - min(days) for end in ends)])
    return range(min(days) - length - SLACK, last + length + SLACK + 1)


def _day(text: str) -> int:
    return date.fromisoformat(text).toordinal()


def _days_in(duration: str) -> int:
    from icalendar import vDuration

    return int(abs(vDuration.from_ical(duration)).days) + 1  # type: ignore[no-untyped-call]
