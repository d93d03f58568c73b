from datetime import date, datetime

import pytest

from voiced import parse
from voiced.dictation.text import DictatedText
from voiced.language import current, load, say, speaking
from voiced.language.voice import Mark

TODAY = date(2030, 3, 6)
"""A Wednesday."""


@pytest.fixture(autouse=True)
def in_spanish():
    with speaking(load("es")):
        yield


@pytest.mark.parametrize(
    ("text", "number"),
    [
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


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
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


@pytest.mark.parametrize(
    ("text", "moment"),
    [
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


@pytest.mark.parametrize(
    ("text", "repeats"),
    [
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


@pytest.mark.parametrize(
    ("text", "answer"),
    [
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


@pytest.mark.parametrize(
    ("cue", "holds", "fails"),
    [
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


@pytest.mark.parametrize(
    ("text", "tidied"),
    [
        ("Eh, pon un, un temporizador", "pon un temporizador"),
        ("Bórralo.", "Bórra eso."),
        ("Recuérdame sacarlo", "Recuérdame sacarlo"),
    ],
)
def test_fillers_and_enclitics(text, tidied):
    assert current().requests.tidied(text) == tidied


@pytest.mark.parametrize(
    ("answer", "place"), [("La segunda, por favor.", 1), ("La de las siete.", 0), ("La de las siete no.", None)]
)
def test_choices(answer, place):
    assert current().choices.picked(answer, ["una alarma a las 7:30", "una alarma a las 9:00"]) == place


def test_only_the_question_of_an_offer_is_marked():
    assert current().choices.offer("Hay 2. De estos, ¿cuál?", ["pan", "sal"]) == "Hay 2. De estos, ¿cuál: pan o sal?"


@pytest.mark.parametrize(
    ("said", "typed"),
    [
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


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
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


@pytest.mark.parametrize(
    ("name", "reply"),
    [("el lunes a las 1:00", "¿Te refieres al lunes a la 1:00?"), (["pan", "higos"], "¿Te refieres a pan e higos?")],
)
def test_replies_agree_with_their_values(name, reply):
    assert say("only-choice", name=name) == reply


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("Pregúntale al chef qué ceno", ("chef", "qué ceno")),
        ("Oye, quiero hablar con el chef, por favor.", ("chef", "")),
        ("Dile a Ana que voy", None),
    ],
)
def test_addressing_an_agent(text, address):
    found = current().addressing.address(text, ["chef"])
    assert (found and (found.agent, found.prompt)) == address
