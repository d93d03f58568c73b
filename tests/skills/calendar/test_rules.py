"""Recurrence rules give the days that dateutil gives, for those that it finishes."""

from datetime import datetime

import pytest
from dateutil.rrule import rrulestr

from voiced_calendar.rules import Rule


@pytest.mark.parametrize("ending", ["", ";INTERVAL=3", ";COUNT=40", ";INTERVAL=2;WKST=SU;UNTIL=20270901T000000"])
@pytest.mark.parametrize(
    "rule",
    [
        "YEARLY",
        "YEARLY;BYDAY=20MO",
        "YEARLY;BYWEEKNO=1,53;BYDAY=MO,SU",
        "YEARLY;BYYEARDAY=100,-1",
        "YEARLY;BYMONTH=3,10;BYDAY=-1SU",
        "MONTHLY",
        "MONTHLY;BYDAY=FR;BYMONTHDAY=13",
        "MONTHLY;BYDAY=2SA,-1FR",
        "MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=1,-1",
        "WEEKLY",
        "WEEKLY;BYDAY=SU,TU",
        "DAILY;BYMONTH=1;BYHOUR=9,17;BYMINUTE=0,20",
        "HOURLY;BYDAY=TU",
    ],
)
def test_a_rule_is_followed(rule, ending):
    text, start, span = f"FREQ={rule}{ending}", datetime(2024, 1, 31, 9), (datetime(2026, 11, 15), datetime(2028, 2, 9))
    assert Rule(text, start).between(*span) == rrulestr(text, dtstart=start).between(*span, inc=True)
