"""Times that cross midnight, or a change of the clocks."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
import time_machine

from voiced import parse
from voiced.language import load, speaking

THURSDAY = datetime(2027, 3, 25, 0, 10, tzinfo=ZoneInfo("Europe/London"))
"""The clocks go forward on the Sunday."""


@pytest.mark.parametrize(
    ("code", "text", "moment"),
    [
        ("en", "in a week", "Thu 01 00:10"),
        ("en", "this time on Monday", "Mon 29 00:10"),
        ("en", "in 96 hours", "Mon 29 01:10"),
        ("de", "in einer Woche", "Thu 01 00:10"),
        ("fr", "dans 96 heures", "Mon 29 01:10"),
        ("en", "tomorrow evening at 12:30", "Sat 27 00:30"),
        ("en", "every Friday night at 1", "Sat 27 01:00"),
        ("en", "every night at 1", "Thu 25 01:00"),
        ("de", "jeden Freitag um Mitternacht", "Sat 27 00:00"),
        ("de", "morgen Vormittag um 12", "Fri 26 12:00"),
        ("de", "morgen Abend um halb eins", "Sat 27 00:30"),
        ("de", "Freitag Nacht um 1", "Sat 27 01:00"),
        ("de", "in der Nacht auf Samstag um 1", "Sat 27 01:00"),
        ("de", "in der Nacht zum Samstag um 23 Uhr", "Fri 26 23:00"),
        ("de", "Freitag um 3 Uhr nachts", "Fri 26 03:00"),
        ("fr", "dans la nuit de vendredi à samedi à 2 heures", "Sat 27 02:00"),
        ("fr", "vendredi dans la nuit à 2 heures", "Sat 27 02:00"),
        ("es", "el viernes por la noche a las dos", "Sat 27 02:00"),
        ("es", "el viernes a las dos de la madrugada", "Fri 26 02:00"),
        ("en", "Friday at 24:00", "Sat 27 00:00"),
        ("fr", "demain soir à 0h30", "Sat 27 00:30"),
        ("es", "mañana a las 12 de la noche", "Sat 27 00:00"),
        ("es", "mañana a la una de la tarde", "Fri 26 13:00"),
    ],
)
def test_the_moment_is_the_one_meant(code, text, moment):
    with speaking(load(code)), time_machine.travel(THURSDAY, tick=False):
        for now in (THURSDAY, datetime.now(), datetime.now().astimezone()):
            assert f"{parse.when(text).first(now).astimezone():%a %d %H:%M}" == moment
