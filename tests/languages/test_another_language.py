"""Several languages in one conversation, and one that has no folder."""

import pytest
from support.desk import configured, desk
from support.dialogues import Starter
from support.plugins import plugin
from support.scene import Scene

from voiced import Agent, Config, Transcriber, Transcript, events, language, tool
from voiced.language.detection import language_of
from voiced.testing import Conversation, ScriptedModel
from voiced.tts.choice import voice_for
from voiced.turn_taking import commands as do
from voiced.turn_taking import signals


@tool(effect="changes", confirm=True, sentences=["licht ein"])
def light() -> None:
    """Switch the light on."""


def hear(scene, transcript):
    scene.transcriber = lambda _: transcript
    scene.say(transcript.text, then=0.6)


@pytest.mark.parametrize(
    ("spoken", "heard", "chosen"),
    [
        (["de", "en"], "", "de"),
        (["de", "en"], "en", "en"),
        (["en"], "de", "en"),
        (["fi", "de"], "fi", "fi"),
        (["fi"], "en", "en"),
        (["en"], "../en", "en"),
    ],
)
def test_the_language_is_the_one_heard_or_else_the_first(spoken, heard, chosen):
    assert language.choose(spoken, heard).code == chosen


def test_the_floor_reads_words_in_their_own_language():
    scene = Scene(listen={"languages": ["en", "de"]})
    hear(scene, Transcript("Halt!", "en"))
    scene.wait(1)
    hear(scene, Transcript("Halt!", "de"))
    assert [answer.ending for answer in scene.turns] == [do.Interrupt]


@pytest.mark.parametrize(
    ("text", "usual", "code"),
    [
        ("what time is it", "de", "en"),
        ("wie spät ist es", "en", "de"),
        ("mets un minuteur de dix minutes", "es", "fr"),
        ("pon leche en la lista", "fr", "es"),
        ("ja", "en", "de"),
        ("OK", "fr", "fr"),
        ("12 * 7", "es", "es"),
    ],
)
def test_a_text_is_in_the_language_that_it_shows_or_else_the_usual_one(text, usual, code):
    assert language_of(text, ["en", "de", "fr", "es"], usual).code == code


@pytest.mark.parametrize(
    ("spoken", "piper", "voices"),
    [
        (["en", "de"], {}, ["en_US-ljspeech-medium", "de_DE-thorsten-medium"]),
        (["fr", "en"], {"voice": "en_US-john-medium"}, ["fr_FR-siwis-medium", "en_US-john-medium"]),
        (["es", "en"], {"voice": "es_MX-ald-medium"}, ["es_MX-ald-medium", "en_US-ljspeech-medium"]),
        (["it", "pl"], {"voices": {"pl": "pl_PL-gosia-medium"}}, ["", "pl_PL-gosia-medium"]),
        (["en"], {"voice": "cy_GB-gwryw_gogleddol-medium"}, ["cy_GB-gwryw_gogleddol-medium"]),
    ],
)
def test_each_language_has_a_voice_that_speaks_it_or_none(spoken, piper, voices):
    config = Config(listen={"languages": spoken}, piper=piper)
    assert [voice_for(config, language.load(code)) for code in spoken] == voices


def test_an_announcement_of_no_known_language_is_in_the_first():
    scene = Scene(listen={"languages": ["de", "en"]})
    scene.send(signals.Announce("Der Tee ist fertig.", 1))
    scene.wait(10)
    assert [answer.turn.language.code for answer in scene.turns] == ["de"]


def test_a_typed_yes_in_another_language_answers_the_question():
    scene = Scene(listen={"languages": ["en", "de"]})
    hear(scene, Transcript("Licht ein.", "de"))
    scene.question()
    scene.wait(3)
    scene.type("yes")
    assert [answer.text for answer in scene.commands(do.Answer)] == ["ja"]


@pytest.mark.parametrize(("answer", "runs"), [("Sì.", True), ("OK", True), ("no", False), ("sure", False)])
def test_a_language_with_no_folder_can_confirm(answer, runs):
    done = []

    @tool(effect="changes", confirm=True, sentences=["accendi la luce per favore"])
    def lamp() -> None:
        """Switch the light on."""
        done.append(True)

    with Conversation(plugin(tools=[lamp]), languages=["it"]) as talk:
        talk.say("Accendi la luce, per favore.", [answer] * 3)
    assert bool(done) == runs


async def test_the_starter_is_not_asked_in_a_language_that_it_does_not_know():
    async with Agent(config=Config(listen={"languages": ["pl"]})) as agent:
        assert "does not know Polish" in (await agent.act("Jaka jest stolica Francji?")).text


def test_an_answer_is_read_in_the_language_of_its_question():
    scene = Scene(listen={"languages": ["en", "de"]})
    hear(scene, Transcript("Licht ein.", "de"))
    scene.question()
    scene.wait(3)
    hear(scene, Transcript("Ja.", "en"))
    assert [answer.text for answer in scene.commands(do.Answer)] == ["Ja."]


async def test_a_programs_turn_is_in_the_first_language():
    questions, config = [], configured(listen={"languages": ["de"]})
    async with Agent(ScriptedModel(), tools=[light], config=config, ask=lambda q: not questions.append(q)) as agent:
        assert (await agent.act("Licht ein")).text == "Erledigt."
    assert "Soll ich" in questions[0]


async def test_a_spoken_turn_and_its_tools_are_in_the_language_that_was_heard(chat):
    class German(Transcriber):
        async def transcribe(self, audio):
            return Transcript("Welche Sprache?", "de")

    @tool(effect="reads", sentences=["welche sprache"])
    def which() -> str:
        """Name the language."""
        return language.current().code

    mine = plugin(tools=[which], register_transcribers=lambda: {"mine": lambda config: German()})
    async with desk(chat, with_plugins=[mine], listen={"languages": ["en", "de"], "transcriber": "mine"}) as here:
        await here.say("Good morning.")
        await here.replied()
        await here.session.ask("Welche Sprache?")
        await here.session.ask("Welche Sprache?", language="en")
    assert [reply.text for reply in here.seen(events.Replied)] == ["de", "de", "en"]


def test_a_plugin_with_only_english_is_reached_by_meaning_and_asks_before_a_change():
    fed = []

    @tool(effect="changes", examples=["feed the cat", "give the cat some food", "the cat needs feeding"])
    def feed_cat() -> None:
        """Give the cat a portion from the feeder."""
        fed.append(True)

    @tool(effect="reads", sentences=["when is the next bus"])
    def next_bus() -> str:
        """Tell when the next bus leaves."""
        return "In five minutes."

    with Conversation(plugin(tools=[feed_cat, next_bus]), model=Starter(), languages=["de"]) as talk:
        assert talk.say("Wann kommt der nächste Bus?").text == "In five minutes."
        talk.say("Gib der Katze nichts zu fressen.", ["ja"])
        talk.say("Gib der Katze was zu fressen.", ["nein"])
        assert (fed, len(talk.questions)) == ([], 1)
        talk.say("Gib der Katze was zu fressen.", ["ja"])
    assert fed == [True]
