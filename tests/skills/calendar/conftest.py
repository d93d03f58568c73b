from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
import time_machine

from voiced_calendar import calendars


@pytest.fixture(autouse=True)
def wednesday_in_london():
    """The clocks go forward there on March 28th, and in New York on March 14th."""
    calendars.open_calendars.cache_clear()
    with time_machine.travel(datetime(2027, 3, 3, 8, tzinfo=ZoneInfo("Europe/London"))) as clock:
        yield clock


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """No answer depends on how fast this machine is."""
    monkeypatch.setattr(calendars, "WAIT_IF_COPY", calendars.WAIT_IF_NONE)
    monkeypatch.setattr(calendars, "WAIT_IF_FAILING", calendars.WAIT_IF_NONE)
    monkeypatch.setattr(calendars, "WAIT_FOR_FILES", calendars.WAIT_IF_NONE)
