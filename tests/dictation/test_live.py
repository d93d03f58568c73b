"""With the real transcriber, and a plugin for a window."""

import re

import pytest
import soundfile
from support.command import succeeds, voiced, write_config
from support.desk import desk, until
from support.plugins import plugin
from support.sounds import alike, joined, knocks, quiet, speech

from voiced import VoicedError, events
from voiced.dictation.cutter import Lull
from voiced.dictation.stitcher import Heard
from voiced.turn_taking import signals
from voiced.weights.large import PARAKEET


class Window:
    def __init__(self, **hooks):
        self.text, self.plugin = "", plugin(type_dictation=lambda text, erase: self.type(text, erase), **hooks)

    def type(self, text, erase):
        self.text = self.text[: len(self.text) - erase] + text
        return True


async def test_the_key_starts_it_and_its_release_keeps_the_last_words(chat):
    window = Window(transform_dictation=lambda text: text.replace("flowers", "roses"))
    async with desk(chat, with_plugins=[window.plugin]) as here:
        await here.session.dictate(by_hotkey=True)
        await here.card.say(joined(knocks(1, 0.3), quiet(1), await speech("Thank you for the flowers.")))
        here.session.signal(signals.Dictating(False))
        await until(lambda: window.text.endswith(". "))
        assert window.text == "Thank you for the roses. "
        assert (chat.requests, here.seen(events.Transcript), here.session.state) == ([], [], "idle")


async def test_polishing_asks_the_model_with_no_history(chat):
    chat.reply = "Thank you for the flowers!"
    async with desk(chat, with_plugins=[(window := Window()).plugin], dictation={"polish": True}) as here:
        await here.session.dictation.of_recording(await speech("Thank you for the flowers."), typed=True)
    assert (window.text, chat.messages) == ("Thank you for the flowers! ", ["Thank you for the flowers."])


async def test_text_that_could_not_be_typed_is_kept(chat):
    def fail(text):
        if text:
            raise VoicedError("The keyboard is gone.")
        return True

    async with desk(chat, with_plugins=[plugin(type_dictation=fail)]) as here:
        await here.session.dictate()
        await here.say("Thank you for the flowers.")
        assert "voiced dictate --last" in (await here.event(events.Failed)).message
        assert here.session.dictation.last == "Thank you for the flowers."


async def test_a_plugin_that_erases_gets_the_full_stop_at_the_pause(chat):
    async def said():
        for heard in (Heard("It is late."), Lull(), Heard("but I will come.", ",")):
            yield heard
            shown.append(window.text)

    shown = []
    async with desk(chat, with_plugins=[(window := Window()).plugin]) as here:
        await here.session.dictation.type(said())
    assert [*shown, window.text] == [
        "It is late",
        "It is late. ",
        (whole := "It is late, but I will come"),
        f"{whole}. ",
    ]


@pytest.mark.parametrize(("polish", "typed"), [(False, ["It is late"]), (True, [])])
async def test_nothing_is_typed_into_a_lock_screen(chat, monkeypatch, polish, typed):
    async def is_locked():
        return bool(locked)

    async def said():
        yield Heard("It is late.")
        locked.append(True)

    calls, locked, chat.reply = [], [], "It is late."
    typist = plugin(type_dictation=lambda text: calls.append(text) or True)
    async with desk(chat, with_plugins=[typist], dictation={"polish": polish}) as here:
        monkeypatch.setattr(here.runtime.agent.lock, "is_locked", is_locked)
        await here.session.dictation.type(said())
        assert (calls, here.session.dictation.last) == (typed, "It is late.")
        assert "voiced dictate --last" in (await here.event(events.Failed)).message


async def test_words_that_waited_to_be_polished_are_kept_if_the_transcriber_fails(chat):
    async def said():
        yield Heard("It is late.")
        raise VoicedError("The transcriber is gone.")

    async with desk(chat, with_plugins=[Window().plugin], dictation={"polish": True}) as here:
        await here.session.dictation.type(said())
        assert here.session.dictation.last == "It is late."


async def test_it_does_not_start_if_nothing_could_type(chat):
    async with desk(chat) as here:
        with pytest.raises(VoicedError, match="desktop"):
            await here.session.dictate()


async def test_a_recording_with_a_pause_is_printed_as_one_sentence(tmp_path):
    whole = await speech("I was thinking that we could maybe take the train to the coast.")
    cut = len(await speech("I was thinking that we could", after="maybe"))
    rest = await speech("Please restart engine X.")
    soundfile.write(file := tmp_path / "a.flac", joined(whole[:cut], quiet(1.5), whole[cut:], quiet(1), rest), 16000)
    write_config('[dictation.replacements]\n"engine x" = "nginx"')
    first, second = (await succeeds("dictate", "--audio", file, "--print")).split(". ")
    assert alike(first, "I was thinking that we could maybe take the train to the coast")
    assert second.endswith(" nginx.\n")
    assert "--print goes with --audio" in (await voiced("dictate", "--print")).complaint


async def test_one_long_sentence_gets_no_stop_where_it_was_cut_and_its_words_show_meanwhile(chat, large_models):
    large_models.add(PARAKEET)
    clauses = [
        "When we finally reached the top of the hill after walking all morning through the wet grass",
        "we found that the little hut which the farmer had told us about was locked",
        "which left us sitting on the stones beside the wall and eating the bread that we had brought with us",
        "while the clouds came in from the west and covered first the valley and then the path",
        "until we began to wonder whether we would be able to find our way down again before it grew dark",
    ]
    sound = joined(*[joined(await speech(f"{clause},", after="and so on"), quiet(0.4)) for clause in clauses])
    window = Window()
    async with desk(chat, with_plugins=[window.plugin], listen={"transcriber": "auto"}) as here:
        text = await here.session.dictation.of_recording(sound, typed=False)
        assert alike(text, " ".join(clauses))
        assert not re.search(r"[.?!A-Z]", text[1:-1]), text
        await here.session.dictate(by_hotkey=True)
        await here.say(clauses[0])
        await until(lambda: window.text)
        assert here.seen(events.Hearing)[-1].text == ""
        assert here.seen(events.Hearing)[-2].text.startswith("When we")
