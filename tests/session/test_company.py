"""Real models, two synthetic voices."""

import asyncio

import numpy as np
import pytest
from support.desk import desk, until
from support.plugins import plugin
from support.sounds import joined, plain, quiet, speech

from voiced import events
from voiced.common.samples import RATE
from voiced.stt.parakeet.reader import Reader
from voiced.weights.large import PARAKEET

JOHN = "en_US-john-medium"
GOSSIP = "My brother has bought another motorbike, and nobody knows where he will keep it during the winter."
LISTEN = {"mode": "wake", "follow_up_seconds": 60, "transcriber": "auto"}


def sent(chat):
    return plain(" ".join(str(request["messages"]) for request in chat.requests))


async def is_between_turns(place):
    await until(lambda: not (place.session.replying or place.session._floor._addressed))


@pytest.mark.parametrize("has_parakeet", [True, False])
async def test_someone_quieter_who_speaks_up_after_a_reply_is_not_answered(chat, large_models, has_parakeet):
    if has_parakeet:
        large_models.add(PARAKEET)
    async with desk(chat, listen=LISTEN) as place:
        await place.say("Jarvis, where does the train to the coast leave from?")
        await place.replied()
        await place.card.say(joined(await speech(GOSSIP, JOHN) / 2, quiet(1)))
        await is_between_turns(place)
        await place.say(f"{'' if has_parakeet else 'Jarvis, '}When does the last one come back in the evening?")
        assert "evening" in (await place.event(events.UserMessage, 2)).text
        assert "brother" not in sent(chat) + plain(" ".join(event.text for event in place.seen(events.Hearing)))


async def test_talk_that_goes_on_around_the_caller_ends_no_turn_and_reaches_no_model(chat, large_models, monkeypatch):
    def finish(reader, earlier, audio, finish=Reader.finish):
        knew_the_name.append(reader.names and reader.names._names)
        return finish(reader, earlier, audio)

    knew_the_name, answers = [], iter([["Okafor"]])
    answers_once = plugin(expected_names=lambda: next(answers, []))
    monkeypatch.setattr(Reader, "finish", finish)
    large_models.add(PARAKEET)
    call = joined(quiet(5), await speech("Jarvis, where does the train to the coast leave from?"))
    talk = np.resize(await speech(GOSSIP, JOHN), 13 * RATE) * 0.45
    async with desk(chat, with_plugins=[answers_once], listen=LISTEN) as place:
        saying = asyncio.create_task(place.card.say(talk + np.pad(call, (0, len(talk) - len(call)))))
        await place.replied()
        await saying
        await is_between_turns(place)
        [request] = place.seen(events.UserMessage)
        assert "where does the train" in plain(request.text)
        assert not {"brother", "motorbike", "nobody", "winter"} & {*sent(chat).split()}
        assert " okafor" in knew_the_name[0], "the caller's part was read without the expected names"


async def test_the_words_so_far_are_shown_and_the_voice_is_forgotten_with_the_conversation(chat):
    async with desk(chat, listen={"mode": "wake", "follow_up_seconds": 0.2}) as place:
        await place.say("Jarvis, could you tell me where the train to the coast leaves from on a Sunday morning?")
        await place.replied()
        await until(lambda: place.session.state == "idle")
        *words, last = (event.text for event in place.seen(events.Hearing))
        assert "could you" in plain(words[-1])
        assert last == ""
        assert place.session._listener._caller._call is None
