from datetime import date, datetime

import pytest

from voiced.language import load, speaking
from voiced.language.voice import Mark
from voiced.language.wording import folded

GERMAN = load("de")
NOW = datetime(2031, 3, 5, 10)  # A Wednesday.


@pytest.fixture(autouse=True)
def in_german():
    with speaking(GERMAN):
        yield


def read(text):
    return GERMAN.times.read(text, NOW.date(), {"dem zahnarzt": datetime(2031, 3, 7, 15)}.get)


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("morgen früh um halb sieben", "03-06 06:30"),
        ("um viertel nach acht", "03-05 20:15"),
        ("dreiviertel zwölf", "03-05 11:45"),
        ("morgen um fünf vor halb acht", "03-06 07:25"),
        ("Freitag 7.30 Uhr", "03-07 07:30"),
        ("Montagabend um acht", "03-10 20:00"),
        ("heute Nacht um zwei", "03-06 02:00"),
        ("halb zwölf mittags", "03-05 11:30"),
        ("am 15.4. um 10", "04-15 10:00"),
        ("Freitag in einer Woche nach dem Mittagessen", "03-14 13:30"),
        ("eine Stunde vor Mitternacht", "03-05 23:00"),
        ("eine halbe Stunde vor dem Zahnarzt", "03-07 14:30"),
        ("am Tag vor dem Zahnarzt um 18 Uhr", "03-06 18:00"),
    ],
)
def test_times(text, moment):
    assert f"{read(text).first(NOW):%m-%d %H:%M}" == moment


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("übermorgen", date(2031, 3, 7)),
        ("naechste Woche Dienstag", date(2031, 3, 11)),
        ("Ende des Monats", date(2031, 3, 31)),
        ("in zwei Monaten", date(2031, 5, 5)),
        ("zwei Tage vor Weihnachten", date(2031, 12, 22)),
        ("Muttertag", date(2031, 5, 11)),
        ("Ostern nächstes Jahr", date(2032, 3, 28)),
        ("am 31. April", None),
        ("Montag, den 7. März", None),
    ],
)
def test_days(text, day):
    assert GERMAN.times.read_day(text, NOW.date()) == day


@pytest.mark.parametrize(
    ("cue", "text", "holds"),
    [
        ("is_stop", "Stopp!", True),
        ("is_stop", "Okay, das reicht.", True),
        ("is_stop", "Stopp den Nudeltimer", False),
        ("is_dismissal", "Wecker aus", True),
        ("is_snooze", "Noch fünf Minuten", True),
        ("is_empty", "Ähm, hm.", True),
        ("is_unfinished", "Setz Milch und", True),
        ("is_unfinished", "Stell einen Timer auf", True),
        ("is_unfinished", "Weck mich um halb", True),
        ("is_unfinished", "Mach das Fenster auf", False),
        ("is_unfinished", "Mach das Licht an", False),
    ],
)
def test_turn_cues(cue, text, holds):
    assert getattr(GERMAN.turn_cues, cue)(text) is holds


def test_a_compound_is_cut_before_its_kind_and_particles_are_dropped():
    assert folded("Stell doch bitte den Nudeltimer") == folded("stell den Nudel-Timer")


def test_dictation_drops_fillers():
    assert GERMAN.dictation.fluent("Das ist, ähm, gut") == "Das ist gut"


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Hallo Komma wie geht's Fragezeichen", ["Hallo", Mark(","), "wie geht's", Mark("?")]),
        ("Gruß neue Zeile Anna", ["Gruß", Mark("\n"), "Anna"]),
        ("Das ist ein guter Punkt für uns", ["Das ist ein guter Punkt für uns"]),
    ],
)
def test_dictation_commands(text, parts):
    found = (part.strip() if type(part) is str else part for part in GERMAN.dictation.parts(text))
    assert [part for part in found if part != ""] == parts
