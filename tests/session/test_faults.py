"""Stalls, and parts that are down."""

import asyncio
import gc
import threading
import time
import tracemalloc
from contextlib import suppress

import numpy as np
import pytest
from support.desk import TapedCard, configured, desk, until
from support.plugins import plugin
from support.servers import ChatServer, unused_url
from support.sounds import alike, speech

from voiced import Agent, Transcriber, TransientError, VoicedError, events, tool
from voiced.audio import capture
from voiced.audio.chimes import chime
from voiced.audio.speaker import Speaker
from voiced.audio.virtual import BLOCK, VirtualCard
from voiced.common import health
from voiced.common.lazy import Lazy
from voiced.common.samples import PLAY_RATE, silence
from voiced.llm import fallback

DOWN = 503, {"error": {"message": "Overloaded."}}


@pytest.fixture
def clock(monkeypatch):
    class Clock:
        now = 0.0

        def monotonic(self):
            return self.now

    monkeypatch.setattr(health, "time", clock := Clock())
    monkeypatch.setattr(fallback, "time", clock)
    return clock


async def test_a_request_made_while_the_loop_is_stalled_is_heard_whole(chat):
    async with desk(chat) as place:
        saying = asyncio.create_task(place.card.say(await speech(request := "Where does the train leave from?")))
        await asyncio.sleep(0)
        time.sleep(5)
        await saying
        assert alike((await place.event(events.UserMessage)).text, request)
        assert place.session.microphone.drops == 0


def test_sound_that_cannot_wait_any_longer_is_dropped_and_counted():
    stuck, go_on = threading.Event(), threading.Event()
    listener = capture.Capture(lambda: None, lambda _: None)
    listener._work.put(lambda: (stuck.set(), go_on.wait()))
    stuck.wait()
    for _ in range(capture.MOST_BEHIND + 30):
        listener.heard(silence(BLOCK))
    go_on.set()
    listener.close()
    assert listener.dropped == 30


async def test_the_lead_in_comes_before_the_first_sound_only():
    blocks = []

    class SoundCard(VirtualCard):
        async def play(self, fill):
            return await super().play(lambda count: blocks.append(fill(count)))

    speaker = Speaker(SoundCard(), lead_in=0.5)
    await speaker.play(chime("listening"))
    assert np.flatnonzero(np.concatenate(blocks))[0] == 0.5 * PLAY_RATE
    playing = asyncio.create_task(speaker.play(track := chime("listening")))
    await until(lambda: track in speaker._tracks)
    assert speaker._fill(480).any()
    await playing
    await speaker.close()


async def test_a_speaker_that_hangs_is_given_up_and_opened_afresh(chat):
    class SoundCard(TapedCard):
        hangs = True

        async def play(self, fill):
            return await super().play(silence if self.hangs else fill)

    async with desk(chat, card := SoundCard()) as place:
        with pytest.raises(VoicedError, match="speaker stopped working"):
            await place.session.say("Hello.")
        card.hangs = False
        await place.session.say("Hello.")
        assert card.played


@pytest.mark.parametrize("failing", ["start", "transcribe"])
async def test_a_backend_that_fails_ten_thousand_times_is_rested_and_costs_no_memory(failing, clock):
    class Broken(Transcriber):
        tries, broken = 0, True

        async def start(self):
            self.fail("start")

        async def transcribe(self, audio):
            self.fail("transcribe")

        def fail(self, method):
            if self.broken and method == failing:
                self.tries += 1
                raise VoicedError("The licence has expired.")

    async def use(times):
        for _ in range(times):
            clock.now += 0.1
            with suppress(VoicedError):
                async with part.in_use() as backend:
                    await backend.transcribe(None)
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    part = Lazy(Broken)
    tracemalloc.start()
    try:
        assert -await use(1000) + await use(9000) < 50_000
    finally:
        tracemalloc.stop()
    assert part.health.fault == "The licence has expired."
    assert 90 < part.unstarted.tries < 110
    part.unstarted.broken = False
    await use(101)
    assert not part.health.fault


async def test_a_model_that_is_down_gets_one_spoken_notice_and_intents_still_work(chat):
    @tool(sentences=["lights on"])
    def lights():
        """Turn the lights on."""
        return "They are on."

    async def sounding(text):
        before = len(place.card.played)
        with suppress(VoicedError):
            await place.session.ask(text)
        return (len(place.card.played) - before) / 100

    chat.refusal = DOWN
    with_lights = [plugin(tools=[lights])]
    async with desk(chat, with_plugins=with_lights, voice={"auto_speak": True}, agent={"max_retries": 0}) as place:
        assert await sounding("One?") > 2
        assert 0 < await sounding("Two?") < 0.3, "only a chime"
        assert "openai/test" in place.runtime.faults[0]
        assert (await place.session.ask("Lights on.")).text == "They are on."

        chat.refusal = None
        assert (await place.session.ask("Three?")).text == chat.reply
        assert not place.runtime.faults
        chat.refusal = DOWN
        assert await sounding("Four?") > 2, "a new outage"


async def test_a_model_that_stays_down_is_asked_less_and_less(chat, clock):
    chat.refusal = DOWN
    async with Agent(config=configured(chat), max_retries=0) as agent:
        for _ in range(200):
            clock.now += 0.1
            with pytest.raises(VoicedError, match="openai/test"):
                await agent.act("Hello?")
    assert len(chat.requests) < 10


async def test_the_fallback_answers_until_the_model_is_back_and_never_sees_its_key(chat, clock):
    async with ChatServer().running() as spare:
        spare.reply, chat.refusal = "From the spare.", DOWN
        llm = {"api_key": "first-secret", "fallback_model": "openai/spare", "fallback_api_base": spare.url}
        async with desk(chat, llm=llm, voice={"auto_speak": True}, agent={"max_retries": 1}) as place:
            assert [(await place.session.ask(text)).text for text in ("One?", "Two?")] == [spare.reply] * 2
            assert (len(chat.requests), len(place.seen(events.Failed))) == (2, 1)
            assert spare.keys == {"Bearer none"}

            clock.now += 60
            assert (await place.session.ask("Three?")).text == spare.reply
            assert (len(chat.requests), len(place.seen(events.Failed))) == (3, 1)

            clock.now, chat.refusal = clock.now + 60, None
            assert (await place.session.ask("Four?")).text == chat.reply
            assert chat.messages[:2] == ["One?", spare.reply]


async def test_with_both_models_down_the_turn_fails_plainly(chat):
    chat.refusal = DOWN
    config = configured(chat, llm={"fallback_model": "openai/spare", "fallback_api_base": unused_url()})
    async with Agent(config=config, max_retries=0) as agent:
        with pytest.raises(TransientError, match="Cannot reach openai/spare"):
            await agent.act("Hello?")
