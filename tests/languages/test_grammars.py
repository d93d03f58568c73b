"""What `grammar.toml` must give each language but English. A language's own quirks are in its own file."""

from datetime import date, datetime

import pytest

from voiced import parse
from voiced.dictation.text import DictatedText
from voiced.language import current, load, speaking
from voiced.language.voice import Mark

TODAY = date(2030, 3, 6)
"""A Wednesday."""


@pytest.fixture(autouse=True)
def language(request):
    with speaking(load(request.param)):
        yield


def cases(names, **by_language):
    rows = [(code, *row) for code, own in by_language.items() for row in own]
    return pytest.mark.parametrize(("language", *names), rows, indirect=["language"])


@cases(
    ("text", "number"),
    de=[
        ("einundzwanzig", 21),
        ("2,5", 2.5),
        ("1.200", 1200),
        ("minus zwei komma fünf", -2.5),
        ("sechseinhalb", 6.5),
        ("zwoelf", 12),
        ("eine Million", 1_000_000),
        ("ein", None),
        ("dritte", None),
    ],
    fr=[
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
    es=[
        ("2,5", 2.5),
        ("1.500", 1500),
        ("dos coma cinco", 2.5),
        ("veintidós", 22),
        ("veintitres", 23),
        ("ciento treinta y cinco", 135),
        ("menos cuatro", -4),
        ("un millón", 1_000_000),
        ("una alarma", None),
    ],
)
def test_numbers(text, number):
    assert parse.number(text) == number


@cases(
    ("text", "seconds"),
    de=[
        ("eine halbe Stunde", 1800),
        ("'ne Viertelstunde", 900),
        ("eine Dreiviertelstunde", 2700),
        ("anderthalb Stunden", 5400),
        ("eine Stunde zwanzig", 4800),
        ("2,5 Minuten", 150),
        ("zehnminütigen", 600),
    ],
    fr=[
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
    es=[
        ("un segundo", 1),
        ("veintiún minutos", 1260),
        ("treinta y un minutos", 1860),
        ("media hora", 1800),
        ("hora y media", 5400),
        ("dos horas y cuarto", 8100),
        ("tres cuartos de hora", 2700),
        ("un minuto y medio", 90),
        ("2,5 minutos", 150),
        ("un par de minutitos", 120),
        ("las siete y media", None),
    ],
)
def test_durations(text, seconds):
    assert parse.duration(text) == seconds


@cases(
    ("text", "moment"),
    fr=[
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
    es=[
        ("a la una", "03-06 13:00"),
        ("a las dos", "03-06 14:00"),
        ("las siete y media", "03-06 19:30"),
        ("las ocho menos cuarto de la mañana", "03-07 07:45"),
        ("diez para las nueve de la noche", "03-06 20:50"),
        ("mañana por la mañana a las seis", "03-07 06:00"),
        ("manana a las 6:15 p. m.", "03-07 18:15"),
        ("pasado mañana a las doce de la mañana", "03-08 12:00"),
        ("esta noche a las doce", "03-07 00:00"),
        ("a las dos de la madrugada", "03-07 02:00"),
        ("el miércoles que viene a mediodía", "03-13 12:00"),
        ("el primero de mayo a las 9", "05-01 09:00"),
        ("dentro de un cuarto de hora", "03-06 12:45"),
    ],
)
def test_times(text, moment):
    assert f"{parse.when(text, TODAY).first(datetime(2030, 3, 6, 12, 30)):%m-%d %H:%M}" == moment


@cases(
    ("text", "repeats"),
    de=[
        ("unter der Woche", "jeden Werktag"),
        ("montags bis mittwochs", "jeden Montag, Dienstag und Mittwoch"),
        ("täglich außer am Wochenende", "jeden Werktag"),
        ("alle zwei Wochen freitags", "jeden zweiten Freitag"),
        ("jeden letzten Freitag im Monat", "jeden Monat am letzten Freitag"),
        ("am Ersten jedes Monats", "jeden Monat am 1."),
        ("jede halbe Stunde", "alle 30 Minuten"),
    ],
    fr=[
        ("tous les matins", "tous les jours"),
        ("en semaine", "du lundi au vendredi"),
        ("tous les jours sauf le week-end", "du lundi au vendredi"),
        ("les mardis et jeudis", "chaque mardi et jeudi"),
        ("un lundi sur deux", "le lundi, une semaine sur deux"),
        ("toutes les deux heures", "toutes les 2 heures"),
        ("le premier lundi de chaque mois", "le premier lundi de chaque mois"),
    ],
    es=[
        ("todas las mañanas", "todos los días"),
        ("entre semana", "de lunes a viernes"),
        ("los martes y jueves", "cada martes y jueves"),
        ("los fines de semana", "cada sábado y domingo"),
        ("cada dos horas", "cada 2 horas"),
        ("el primer lunes de cada mes", "el primer lunes de cada mes"),
    ],
)
def test_repeats(text, repeats):
    assert parse.when(text, TODAY).repeats == repeats


@cases(
    ("text", "answer"),
    de=[
        ("Ja, gerne.", True),
        ("Na klar", True),
        ("Nein danke", False),
        ("Lieber nicht.", False),
        ("Ja, aber erst morgen", None),
        ("Ja?", None),
    ],
    fr=[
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
    es=[
        ("Sí.", True),
        ("si", True),
        ("¡Dale!", True),
        ("Sí, claro, por favor.", True),
        ("No, gracias.", False),
        ("Claro que no.", False),
        ("¿Sí?", None),
        ("si puedes", None),
        ("Sí, pero mañana.", None),
        ("No sé.", None),
    ],
)
def test_yes_and_no(text, answer):
    assert parse.yes_or_no(text) is answer


@cases(
    ("cue", "holds", "fails"),
    fr=[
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
    es=[
        ("is_stop", "¡Para ya!", "Para mañana."),
        ("is_stop", "Cállate, por favor.", "Para el temporizador."),
        ("is_dismissal", "Apágala.", "Apaga la luz."),
        ("is_dismissal", "Ya estoy despierta.", "Pon la alarma."),
        ("is_snooze", "Cinco minutos más.", "Cinco minutos."),
        ("is_empty", "Eh, mmm...", "Eh, sí."),
        ("is_backchannel", "Ajá, vale.", "Vale, bórralo."),
        ("is_backchannel", "mm " * 25, "mm " * 25 + "no"),
        ("points_back", "Cancélalo.", "Cancela."),
        ("is_unfinished", "Pon una alarma para.", "Para."),
        ("is_unfinished", "Quiero saber si", "Si."),
        ("is_unfinished", "Añade pan y", "Añade vitamina E."),
        ("is_unfinished", "Llama a el", "Llámalo a él."),
        ("is_unfinished", "Ponme una", "Despiértame a la una."),
    ],
)
def test_turn_cues(cue, holds, fails):
    check = getattr(current().turn_cues, cue)
    assert check(holds)
    assert not check(fails)


@cases(
    ("text", "tidied"),
    fr=[
        ("Euh, mets un, un minuteur", "mets un minuteur"),
        ("Bon, ajoute du du lait", "ajoute du lait"),
        ("Ajoute de la sauce tomate, non, du pesto", "Ajoute du pesto"),
        ("Nous nous levons tôt", "Nous nous levons tôt"),
    ],
    es=[
        ("Eh, pon un, un temporizador", "pon un temporizador"),
        ("Bórralo.", "Bórra eso."),
        ("Recuérdame sacarlo", "Recuérdame sacarlo"),
    ],
)
def test_fillers_and_slips(text, tidied):
    assert current().requests.tidied(text) == tidied


@cases(
    ("text", "refuses"),
    de=[
        ("Starte nicht Firefox", True),
        ("Starte Firefox bitte nicht", True),
        ("Den Wecker nicht löschen", True),
        ("Bitte keinen Timer stellen", True),
        ("Schalte Nicht stören ein", False),
        ("Merk dir, ich mag keinen Fisch", False),
    ],
    fr=[
        ("Ne mets pas de minuteur", True),
        ("Mets pas d'alarme", True),
        ("N'ouvre pas Firefox", True),
        ("N'oublie pas que je pars", False),
        ("Mets plus fort", False),
    ],
)
def test_refusals(text, refuses):
    assert current().requests.is_refusal(text) is refuses


@cases(
    ("said", "typed"),
    fr=[
        ("bonjour virgule ça va point à la ligne oui", "Bonjour, ça va.\nOui"),
        ("un point de vue sur le point faible", "Un point de vue sur le point faible"),
        ("Je viens demain. Efface ça. Je viens ce soir.", "Je viens ce soir."),
        ("Je veux, euh, aller à la la plage.", "Je veux aller à la plage."),
        ("écris à marie point durand arobase example point fr", "Écris à marie.durand@example.fr"),
    ],
    es=[
        ("hola coma abrir interrogación vienes cerrar interrogación", "Hola, ¿vienes?"),
        ("abre exclamación qué bien cierra exclamación", "¡Qué bien!"),
        ("uno punto y coma dos punto y aparte tres", "Uno; dos.\n\nTres"),
        ("desde mi punto de vista está en coma", "Desde mi punto de vista está en coma"),
        ("Voy mañana. Borra eso. Voy hoy.", "Voy hoy."),
        ("Quiero, eh, ir a la la playa.", "Quiero ir a la playa."),
        ("escribe a maría guion bajo gil arroba example punto com", "Escribe a maria_gil@example.com"),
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


@cases(
    ("written", "spoken"),
    de=[
        ("um 6:05 Uhr", "um 6 Uhr 5"),
        ("um 1 Uhr", "um ein Uhr"),
        ("1 Stunde und 21 Minuten", "eine Stunde und 21 Minuten"),
        ("am 3. Mai", "am dritten Mai"),
        ("Freitag, 7. März", "Freitag, siebter März"),
        ("2031-03-05", "fünfter März 2031"),
        ("ca. 20 km/h", "circa 20 Kilometer pro Stunde"),
    ],
    fr=[
        ("Il est 1 h 05.", "Il est une heure 5."),
        ("à 7 h 00 ou à 21h30", "à 7 heures ou à vingt et une heures 30"),
        ("1 heure et 31 minutes", "une heure et trente et une minutes"),
        ("le 1er mai", "le premier mai"),
        ("3 °C, 40 % et 20 km/h", "3 degrés, 40 pour cent et 20 kilomètres par heure"),
        ("2019-05-04: du pain", "4 mai 2019: du pain"),
    ],
    es=[
        ("Es la 1:05.", "Es la una y 5."),
        ("a las 7:00", "a las 7"),
        ("1 hora y 21 minutos", "una hora y veintiún minutos"),
        ("-3 °C y 20 km/h", "menos 3 grados y 20 kilómetros por hora"),
        ("1.500 € es el 2,5 %", "1500 euros es el 2,5 por ciento"),
        ("2019-05-04: pan", "4 de mayo de 2019: pan"),
    ],
)
def test_speakable_text(written, spoken):
    assert current().speech.spelt_out(written) == spoken
