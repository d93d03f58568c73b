import pytest

from voiced.language import current, load, say, speaking


@pytest.fixture(autouse=True)
def in_spanish():
    with speaking(load("es")):
        yield


@pytest.mark.parametrize(
    ("answer", "place"), [("La segunda, por favor.", 1), ("La de las siete.", 0), ("La de las siete no.", None)]
)
def test_choices(answer, place):
    assert current().choices.picked(answer, ["una alarma a las 7:30", "una alarma a las 9:00"]) == place


def test_only_the_question_of_an_offer_is_marked():
    assert current().choices.offer("Hay 2. De estos, ¿cuál?", ["pan", "sal"]) == "Hay 2. De estos, ¿cuál: pan o sal?"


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
