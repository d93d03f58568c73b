from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from voiced import VoicedError, parse

EVE_OF_SUMMER_TIME = datetime(2027, 3, 27, 22, tzinfo=ZoneInfo("Europe/London"))


@pytest.mark.parametrize(
    ("text", "hour"), [("at 7 am", 6), ("every day at 7 am", 6), ("in 9 hours", 7), ("7 am UTC", 7)]
)
def test_the_first_moment_is_aware_if_now_is(text, hour):
    assert parse.when(text).first(EVE_OF_SUMMER_TIME) == datetime(2027, 3, 28, hour, tzinfo=UTC)
    assert parse.when(text).first(datetime.now()).tzinfo is None


def test_a_day_alone_has_no_first_moment():
    with pytest.raises(VoicedError, match="time of day"):
        parse.when("Friday").first(datetime.now())


@pytest.mark.parametrize("text", ["tomorrow at 7", "Friday evening", "every 2 hours", "weekdays at 9 am Pacific"])
def test_it_survives_json(text):
    kind, when = TypeAdapter(parse.When), parse.when(text)
    assert kind.validate_json(kind.dump_json(when)) == when
    assert kind.validate_python(to_jsonable_python(when)) == kind.validate_python(text) == when


@pytest.mark.parametrize(
    ("rule", "words"),
    {
        "FREQ=MINUTELY;INTERVAL=60": "every hour",
        "FREQ=MINUTELY;INTERVAL=120": "every 2 hours",
        "FREQ=DAILY": "every day",
        "FREQ=YEARLY;INTERVAL=2": "every 2 years",
        "FREQ=WEEKLY;INTERVAL=1;BYDAY=MO,TU,WE,TH,FR": "every weekday",
        "FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,FR": "every other Monday and Friday",
        "FREQ=MONTHLY;INTERVAL=1;BYDAY=2SA": "on the second Saturday of every month",
        "FREQ=MONTHLY;INTERVAL=1;BYMONTHDAY=1,-1": "on the 1st and the last day of every month",
        "FREQ=MONTHLY;INTERVAL=1;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1": "on the last working day of every month",
        "FREQ=MONTHLY;BYDAY=-2FR": "on a schedule of its own",
        "nonsense": "on a schedule of its own",
    }.items(),
)
def test_a_stored_rule_is_worded(rule, words):
    assert parse.When(rule=rule).repeats == words
