import asyncio
import re

import numpy as np
from support.desk import desk, until

import voiced_maths
import voiced_self
from voiced import events
from voiced.store.mute import is_muted

SENTENCE = "The quick brown fox jumps over the lazy dog, and then it runs home to its den."


async def ask(here, text):
    return (await here.session.ask(text)).text


async def sound_of(here):
    here.card.played.clear()
    await here.session.say(SENTENCE)
    return np.concatenate(here.card.played)


async def test_repeating_starting_over_and_listing_skills(chat):
    async with desk(chat, with_plugins=[voiced_self, voiced_maths]) as here:
        await ask(here, "Who are you?")
        await until(lambda: voiced_self.Said.last == chat.reply)
        assert await ask(here, "Say that again") == chat.reply
        suggested = re.findall(r'"(.+?)"', await ask(here, "What can you do?"))
        assert re.search(r"\d", await ask(here, suggested[1]))
        await ask(here, "Start over")
        await ask(here, "And now?")
    assert "Who are you?" not in str(chat.messages)


async def test_the_speed_and_the_voice_change_and_outlast_a_restart(chat):
    voices = {"self": {"voices": {"John": "en_US-john-medium", "Nobody": "/no/such/voice.onnx"}}}
    async with desk(chat, with_plugins=[voiced_self], plugins=voices) as here:
        usual, controls = len(await sound_of(here)), here.runtime.controls
        configured = controls.voice
        assert [await ask(here, "Speak faster") for _ in range(6)][-1] == "Okay, this is faster."
        assert len(await sound_of(here)) < 0.85 * usual
        assert await ask(here, "Change your voice") == "This is the voice called John."
        assert "must both exist" in await ask(here, "Change your voice to nobody")
        assert (controls.voice, (await sound_of(here)).any()) == ("en_US-john-medium", True)

        controls.set_pace(1)
        await controls.set_voice(configured)
        async with here.runtime.started():
            await until(lambda: (controls.voice, here.runtime.speech.pace) == ("en_US-john-medium", 1.9))


async def test_a_change_of_speed_or_voice_is_undone_for_good(chat):
    voices = {"self": {"voices": {"John": "en_US-john-medium"}}}
    async with desk(chat, with_plugins=[voiced_self], plugins=voices) as here:
        controls, speech = here.runtime.controls, here.runtime.speech
        configured = controls.voice
        for text in ("Speak faster", "Speak faster", "Change your voice"):
            await ask(here, text)
        assert await ask(here, "Undo that") == "I am back to the voice I had before."
        assert await ask(here, "Undo that") == "I am back at the speed I had before."
        assert (controls.voice, speech.pace) == (configured, 1.15)

        controls.set_pace(1)
        async with here.runtime.started():
            await until(lambda: speech.pace == 1.15)
            assert controls.voice == configured


async def test_it_says_that_it_stops_listening_and_then_does(chat):
    async with desk(chat, with_plugins=[voiced_self]) as here:
        await here.say("Stop listening.")
        await until(lambda: here.session.state == "muted" and not here.session.microphone.name)
    assert is_muted()
    assert [reply.interrupted for reply in here.seen(events.Replied)] == [False]


async def test_a_mute_that_is_called_off_before_the_reply_ends_does_not_happen(chat):
    async with desk(chat) as here:
        speaking = asyncio.create_task(here.session.say(SENTENCE))
        await until(lambda: here.session.replying)
        here.runtime.controls.mute()
        await here.runtime.controls.unmute()
        await speaking
        await asyncio.sleep(0.3)
        assert not here.session.muted
