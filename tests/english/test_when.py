from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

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
