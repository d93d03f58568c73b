from datetime import date, datetime, timedelta

import pytest

from voiced import formats, parse
from voiced.dictation.text import DictatedText
from voiced.language import current, load, say, speaking
from voiced.language.voice import Mark
from voiced_calendar.locale import say as calendar_says
from voiced_timers import wording
from voiced_timers.locale import say as timers_say

TODAY = date(2030, 3, 6)
"""A Wednesday."""


@pytest.fixture(autouse=True)
def in_french():
    with speaking(load("fr")):
        yield


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("2,5", 2.5),
        ("deux virgule cinq", 2.5),
        ("deux et demi", 2.5),
        ("quatre-vingt-dix", 90),
        ("quatre-vingt-un", 81),
        ("septante-cinq", 75),
        ("vingt et une", 21),
        ("zéro", 0),
        ("1 500", 1500),
        ("moins trois", -3),
        ("une alarme", None),
    ],
)
def test_numbers(text, number):
    assert parse.number(text) == number


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("une seconde", 1),
        ("une demi-heure", 1800),
        ("trois quarts d'heure", 2700),
        ("une heure et quart", 4500),
        ("1h30", 5400),
        ("une minute et demie", 90),
        ("deux minutes trente", 150),
        ("2,5 minutes", 150),
        ("une dizaine de minutes", 600),
        ("midi", None),
    ],
)
def test_durations(text, seconds):
    assert parse.duration(text) == seconds


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("demain à 7h30", "03-07 07:30"),
        ("sept heures et demie du matin", "03-07 07:30"),
        ("ce soir à huit heures moins le quart", "03-06 19:45"),
        ("à vingt et une heures", "03-06 21:00"),
        ("apres-demain midi", "03-08 12:00"),
        ("minuit et demi", "03-07 00:30"),
        ("à quatre heures de l'après-midi", "03-06 16:00"),
        ("mercredi prochain à 9 h 05", "03-13 09:05"),
        ("le 1er mai à 9h", "05-01 09:00"),
        ("le premier août à 14:15", "08-01 14:15"),
        ("à 2 heures", "03-06 14:00"),
        ("dans 2 heures", "03-06 14:30"),
    ],
)
def test_times(text, moment):
    assert f"{parse.when(text, TODAY).first(datetime(2030, 3, 6, 12, 30)):%m-%d %H:%M}" == moment


@pytest.mark.parametrize(
    ("text", "repeats"),
    [
        ("tous les matins", "tous les jours"),
        ("en semaine", "du lundi au vendredi"),
        ("tous les jours sauf le week-end", "du lundi au vendredi"),
        ("les mardis et jeudis", "chaque mardi et jeudi"),
        ("un lundi sur deux", "le lundi, une semaine sur deux"),
        ("toutes les deux heures", "toutes les 2 heures"),
        ("le premier lundi de chaque mois", "le premier lundi de chaque mois"),
    ],
)
def test_repeats(text, repeats):
    assert parse.when(text, TODAY).repeats == repeats


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Oui.", True),
        ("Ouais, vas-y !", True),
        ("D’accord, s'il te plaît.", True),
        ("Non merci.", False),
        ("Surtout pas.", False),
        ("Bien sûr que non.", False),
        ("Oui ?", None),
        ("Oui, mais demain.", None),
        ("Je ne sais pas.", None),
    ],
)
def test_yes_and_no(text, answer):
    assert parse.yes_or_no(text) is answer


@pytest.mark.parametrize(
    ("cue", "holds", "fails"),
    [
        ("is_stop", "Tais-toi, s'il te plaît.", "Arrête le minuteur."),
        ("is_stop", "Ça suffit !", "Ça marche."),
        ("is_dismissal", "Éteins le réveil.", "Éteins la lumière."),
        ("is_snooze", "Encore cinq minutes.", "Cinq minutes."),
        ("is_empty", "Euh, hum...", "Euh, oui."),
        ("is_backchannel", "Ah oui, d'accord.", "D'accord, supprime-le."),
        ("points_back", "Annule-le.", "Annule le minuteur."),
        ("is_unfinished", "Mets un minuteur de.", "Mets un minuteur."),
        ("is_unfinished", "Réveille-moi à", "Dis-moi ce qu'il y a."),
        ("is_unfinished", "Ajoute du pain sur la", "Annule-la."),
        ("is_unfinished", "Mets un", "Il en reste un."),
        ("is_unfinished", "Du thé ou", "Je suis garé où ?"),
    ],
)
def test_turn_cues(cue, holds, fails):
    check = getattr(current().turn_cues, cue)
    assert check(holds)
    assert not check(fails)


@pytest.mark.parametrize(
    ("text", "tidied"),
    [
        ("Euh, mets un, un minuteur", "mets un minuteur"),
        ("Bon, ajoute du du lait", "ajoute du lait"),
        ("Ajoute de la sauce tomate, non, du pesto", "Ajoute du pesto"),
        ("Nous nous levons tôt", "Nous nous levons tôt"),
    ],
)
def test_fillers_and_slips(text, tidied):
    assert current().requests.tidied(text) == tidied


@pytest.mark.parametrize(
    ("text", "refuses"),
    [
        ("Ne mets pas de minuteur", True),
        ("Mets pas d'alarme", True),
        ("N'ouvre pas Firefox", True),
        ("N'oublie pas que je pars", False),
        ("Mets plus fort", False),
    ],
)
def test_refusals(text, refuses):
    assert current().requests.is_refusal(text) is refuses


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


@pytest.mark.parametrize(
    ("said", "typed"),
    [
        ("bonjour virgule ça va point à la ligne oui", "Bonjour, ça va.\nOui"),
        ("un point de vue sur le point faible", "Un point de vue sur le point faible"),
        ("Je viens demain. Efface ça. Je viens ce soir.", "Je viens ce soir."),
        ("Je veux, euh, aller à la la plage.", "Je veux aller à la plage."),
        ("écris à marie point durand arobase example point fr", "Écris à marie.durand@example.fr"),
    ],
)
def test_dictation(said, typed):
    dictation, text = current().dictation, DictatedText()
    for part in dictation.parts(said):
        if isinstance(part, str):
            text.add_words(dictation.written(dictation.fluent(part)))
        elif isinstance(part, Mark):
            text.add_mark(part.text)
        else:
            text.scratch()
    assert text.closed.rstrip(" ") == typed


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Il est 1 h 05.", "Il est une heure 5."),
        ("à 7 h 00 ou à 21h30", "à 7 heures ou à vingt et une heures 30"),
        ("1 heure et 31 minutes", "une heure et trente et une minutes"),
        ("le 1er mai", "le premier mai"),
        ("3 °C, 40 % et 20 km/h", "3 degrés, 40 pour cent et 20 kilomètres par heure"),
        ("2019-05-04: du pain", "4 mai 2019: du pain"),
    ],
)
def test_speakable_text(written, spoken):
    assert current().speech.spelt_out(written) == spoken
