"""A voice reads "3." as "dritte" wherever it stands, so a date's day is declined for it."""

import re

from num2words import num2words

from voiced.language import load
from voiced.language.rules.voice import Speech

MONTHS = "Januar Februar März April Mai Juni Juli August September Oktober November Dezember".split()
ISO_DATE = re.compile(r"\b(\d{4})-(0[1-9]|1[0-2])-0?(\d\d?)\b")
DAY = re.compile(rf"(?:\b(?P<before>[^\W\d]+) )?(?<![\d.,])(?P<day>\d\d?)\.(?= (?:{'|'.join(MONTHS)}|um)\b)")
ENDINGS = {"der": "", "am": "n", "den": "n", "dem": "n", "vom": "n", "zum": "n", "jeden": "n"}


def spelt_out(text: str) -> str:
    text = ISO_DATE.sub(lambda date: f"{date[3]}. {MONTHS[int(date[2]) - 1]} {date[1]}", text)
    return Speech(load("de")).spelt_out(DAY.sub(_declined, text))


def _declined(found: re.Match[str]) -> str:
    before = found["before"] or ""
    return (
        f"{before} {num2words(int(found['day']), lang='de', to='ordinal')}{ENDINGS.get(before.lower(), 'r')}".lstrip()
    )
