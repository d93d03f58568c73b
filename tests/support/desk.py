"""A whole assistant in this process, with real models, on a virtual sound card."""

import asyncio
from contextlib import asynccontextmanager

from support.sounds import speech

from voiced import Config, events
from voiced.audio.virtual import VirtualCard
from voiced.daemon.lifetime import close_quickly
from voiced.plugins.sources import given_sources
from voiced.runtime import Runtime, SessionOptions

PATIENCE = 60


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not (result := condition()):
            await asyncio.sleep(0.01)
    return result


def configured(chat=None, **sections):
    if chat:
        sections["llm"] = {"model": "openai/test", "api_base": chat.url, **sections.get("llm", {})}
    sections["listen"] = {"transcriber": "whisper", **sections.get("listen", {})}  # Whatever the contributor has.
    return Config.model_validate({"lock": {"enabled": False}} | sections)


class TapedCard(VirtualCard):
    def __init__(self):
        super().__init__()
        self.played = []
        """Every block that was not silent."""

    async def play(self, fill):
        def tape(count):
            if (block := fill(count)).any():
                self.played.append(block)

        return await super().play(tape)


class Desk:
    def __init__(self, runtime, card):
        self.runtime, self.session, self.card, self.events = runtime, runtime.session, card, []

    async def say(self, text):
        await self.card.say(await speech(text))

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    async def event(self, kind, number=1):
        return (await until(lambda: self.seen(kind)[number - 1 :]))[0]

    async def replied(self, number=1):
        return await self.event(events.Replied, number)

    async def has_played(self, seconds):
        await until(lambda: len(self.card.played) >= seconds * 100)


@asynccontextmanager
async def desk(chat=None, card=None, with_plugins=(), database=None, **sections):
    card = card or TapedCard()
    sections["listen"] = {"mode": "open", **sections.get("listen", {})}
    config = configured(chat, **sections)
    options = SessionOptions(asyncio.get_running_loop(), card)
    runtime = Runtime(config, given_sources(config, with_plugins), database, session=options)
    place, microphone = Desk(runtime, card), runtime.session.microphone
    await runtime.warm_up()
    listening = asyncio.create_task(runtime.session.listen())
    try:
        await until(lambda: microphone.name or microphone.fault)
        runtime.events.subscribe(place.events.append)
        yield place
    finally:
        listening.cancel()
        await asyncio.wait([listening])
        await close_quickly(runtime)
