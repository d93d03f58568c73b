"""Real models and the real wiring, on a virtual sound card."""

import asyncio

import numpy as np
import pytest
from support.desk import TapedCard, desk, until
from support.sounds import alike, joined, knocks, quiet, speech

from voiced import VoicedError, events
from voiced.language import say
from voiced.turn_taking import signals

STORY = "Once there was a small grey cat who lived in a mill by the river, and she slept all day. Then winter came."
PATIENT = {"end_silence_seconds": 1}


async def test_a_spoken_request_is_answered_aloud_before_the_model_has_finished(chat):
    chat.reply = "Lima is the capital. It| lies on the coast."
    async with desk(chat) as here:
        await here.say("What is the capital of Peru?")
        await here.has_played(0.5)
        chat.go_on.set()
        reply = await here.replied()
    [message] = here.seen(events.UserMessage)
    assert alike(message.text, "What is the capital of Peru?")
    assert (reply.text, reply.interrupted) == ("Lima is the capital. It lies on the coast.", False)
    assert set(reply.stages) == {"transcription", "end_of_turn", "first_token", "first_sound"}


async def test_a_softly_begun_first_word_is_kept(chat):
    audio = await speech("Don't send it to my brother.")
    audio[:4000] *= np.linspace(0.02, 0.5, 4000, dtype=np.float32)
    async with desk(chat) as here:
        await here.card.say(joined(quiet(1), audio))
        assert (await here.event(events.UserMessage)).text.startswith("Don't send")


async def test_a_pause_in_an_unfinished_sentence_is_waited_through(chat):
    audio = joined(await speech("Remind me to"), quiet(1.5), await speech("water the garden."))
    async with desk(chat) as here:
        await here.card.say(audio)
        await here.replied()
    [message] = here.seen(events.UserMessage)
    assert alike(message.text, "Remind me to water the garden.")


async def test_a_draft_makes_no_sound_event_or_history(chat):
    async with desk(chat, listen={"end_silence_seconds": 10}) as here:
        await here.say("What is the capital of Peru?")
        await until(lambda: chat.requests)
        await here.say("And how high is it?")
        assert not here.card.played
        assert here.events == here.seen(events.StateChanged | events.Hearing)
        here.session.signal(signals.Pushed())
        await here.replied()
    [request] = chat.messages
    assert alike(request, "What is the capital of Peru? And how high is it?")


async def test_talk_over_a_reply_cancels_the_model_and_history_keeps_what_was_heard(chat):
    chat.reply = f"{STORY} It|"
    async with desk(chat, listen=PATIENT) as here:
        await here.say("Tell me a story.")
        await here.has_played(1.5)
        chat.reply = "Fine."
        await here.say("Make it about a dog instead.")
        cut, _ = await here.replied(), await here.replied(2)
    assert chat.hung_up.is_set()
    assert cut.interrupted
    assert cut.text.startswith("Once there")
    assert f"{cut.text} " in STORY[:80]
    assert chat.messages[1] == cut.text
    assert alike(chat.messages[2], "Make it about a dog instead.")


async def test_a_reply_that_is_cut_off_leaves_no_task_behind(chat):
    chat.reply = f"{STORY} It|"
    async with desk(chat) as here:
        before = asyncio.all_tasks()
        await here.say("Tell me a story.")
        await here.has_played(0.5)
        replying = {task for task in asyncio.all_tasks() - before if task.get_coro().__qualname__.startswith("Reply.")}
        assert replying
        here.session.signal(signals.Hushed())
        await until(lambda: all(task.done() for task in replying))


async def test_stop_ends_a_reply_and_a_clap_does_not(chat):
    chat.reply = STORY
    async with desk(chat) as here:
        await here.say("Tell me a story.")
        await here.has_played(0.5)
        await here.card.say(joined(knocks(0.2, 1), quiet(0.5)))
        await here.has_played(2)
        await here.say("Stop.")
        assert (await here.replied()).interrupted
        await until(lambda: here.session.state == "idle")
    assert len(here.seen(events.UserMessage)) == 1


async def test_only_speech_after_the_phrase_leaves_the_machine(chat, elevenlabs):
    elevenlabs.heard = "Computer, say hello to everyone."
    listen = {"mode": "wake", "wake_phrase": "computer", "transcriber": "elevenlabs"}
    async with desk(chat, listen=listen, elevenlabs={"api_key": "k", "api_base": elevenlabs.url}) as here:
        await here.card.say(joined(await speech("My secret number is four seven one one."), quiet(2)))
        assert not elevenlabs.requests
        assert not here.events
        await here.card.say(request := await speech(elevenlabs.heard))
        await here.replied()
    assert max(len(sent["file"]) // 2 for sent in elevenlabs.requests) < len(request) + 24_000


async def test_the_phrase_alone_chimes_and_the_request_follows(chat):
    async with desk(chat, listen={"mode": "wake"}) as here:
        await here.say("Jarvis.")
        await here.has_played(0.1)
        await here.say("What is the capital of Peru?")
        await here.replied()
    [request] = chat.messages
    assert alike(request, "What is the capital of Peru?")


async def test_speech_and_text_are_one_conversation(chat):
    async with desk(chat, listen=PATIENT, typing={"window_seconds": 30}) as here:
        await here.session.ask("Hello.")
        assert not here.card.played
        await here.say("Please read this.")
        await here.session.ask("https://example.com/a")
        assert here.card.played
    assert chat.messages[:2] == ["Hello.", chat.reply]
    assert chat.messages[2].startswith("Please read https://example.com/a")


async def test_a_failing_model_is_explained_and_the_next_turn_works(chat):
    chat.refusal = 401, {"error": {"message": "No."}}
    async with desk(chat) as here:
        await here.say("What is the capital of Peru?")
        await here.replied()
        assert len(here.card.played) > len(say("apology")) * 3
        chat.refusal = None
        assert (await here.session.ask("Hello.")).text == chat.reply
    [failure] = here.seen(events.Failed)
    assert "llm.api_key" in failure.message
    assert chat.messages == ["Hello."]


async def test_without_a_speaker_the_conversation_goes_on_in_text(chat):
    class Mute(TapedCard):
        async def play(self, fill):
            raise VoicedError("No speaker was found.")

    async with desk(chat, Mute()) as here:
        await here.say("What is the capital of Peru?")
        assert (await here.replied()).text == chat.reply
        with pytest.raises(VoicedError, match="No speaker"):
            await here.session.say("Hello.")


async def test_simultaneous_askers_each_get_their_own_answer(chat):
    async with desk(chat) as here:
        replies = await asyncio.gather(*(here.session.ask(f"Question {number}") for number in range(5)))
    assert [(reply.turn.text, reply.text) for reply in replies] == [(f"Question {n}", chat.reply) for n in range(5)]
