from datetime import date, timedelta

import pytest

from voiced import formats
from voiced.language import current, load, say, speaking
from voiced_calendar.locale import say as calendar_says
from voiced_timers import wording
from voiced_timers.locale import say as timers_say


@pytest.fixture(autouse=True)
def in_french():
    with speaking(load("fr")):
        yield


@pytest.mark.parametrize(
    ("question", "spelt_out"),
    [("Quand est-il né ?", "Quand est Victor Hugo né ?"), ("Qu'y a-t-il ici ?", "Qu'y a-t-il ici ?")],
)
def test_a_pronoun_stands_for_the_last_person(question, spelt_out):
    assert current().requests.with_person(question, "Qui a écrit Les Misérables ?", "Victor Hugo.") == spelt_out


@pytest.mark.parametrize(
    ("task", "said"),
    [
        ("appeler ma mère", "d'appeler ta mère"),
        ("Sortir mes poubelles", "de sortir tes poubelles"),
        ("habiller Léo", "d'habiller Léo"),
        ("hacher l'ail", "de hacher l'ail"),
        ("anniversaire de Léa", "« anniversaire de Léa »"),
        ("dire que je pars", "« dire que je pars »"),
    ],
)
def test_a_task_is_said_back(task, said):
    assert timers_say("linked-task", **wording.naming("reminder", task, "to")) == said


def test_replies_contract():
    assert formats.day(date(2019, 5, 1), "date") == "1er mai 2019"
    assert say("repeats-timed", minutes=90, length=timedelta(hours=2)) == "toutes les 2 heures"
    assert calendar_says("from-day-to-day", first="aujourd'hui", last="lundi 4 mai") == "d'aujourd'hui au lundi 4 mai"
