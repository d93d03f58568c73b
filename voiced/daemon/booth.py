"""A speaker and a microphone for a program that takes its own turns."""

import asyncio

from voiced import events
from voiced.agent.actor import Actor
from voiced.audio import devices
from voiced.audio.card import Card
from voiced.audio.microphone import Microphone
from voiced.audio.portaudio import PortAudioCard
from voiced.audio.speaker import Speaker
from voiced.audio.system import Direction
from voiced.conversation import commands as do
from voiced.conversation import signals
from voiced.conversation.floor import Floor
from voiced.conversation.rules import Rules
from voiced.daemon.driver import Driver
from voiced.daemon.ears import Ears
from voiced.daemon.parts import Parts
from voiced.errors import VoicedError

DRAIN = 0.25
"""Seconds for the last word to leave the speaker, and the room."""


class Booth:
    def __init__(self, actor: Actor) -> None:
        self._parts = Parts(actor)
        config = self._parts.config
        self._card: Card = PortAudioCard(config.listen.device, config.voice.device)
        self._speaker = Speaker(self._card, lead_in=config.voice.lead_in_seconds)
        self._turn = asyncio.Lock()

    def has(self, direction: Direction) -> bool:
        return bool(devices.listed(direction))

    async def speak(self, text: str) -> None:
        narration = self._parts.narration(whole=True)
        narration.write(text)
        narration.finish()
        voice = await self._parts.voice()
        try:
            async with self._turn, asyncio.TaskGroup() as tasks:
                tasks.create_task(narration.run(voice))
                await self._speaker.play(narration.track)
                await asyncio.sleep(DRAIN)
        except ExceptionGroup as group:
            raise group.exceptions[0] from None

    async def listen(self) -> str | None:
        """As the daemon does after its hotkey, up to the point where it would answer."""
        config, transcriber = self._parts.config, await self._parts.transcriber()
        listen = config.listen.model_copy(update={"mode": "push", "speculate": False})
        rules = Rules(config.model_copy(update={"listen": listen}), transcriber.local)
        outcomes, opened = asyncio.Queue[str | events.Event | None](), asyncio.Event()

        def run(command: do.Command) -> None:
            if isinstance(command, do.EarCommand):
                ears.obey(command)
            elif isinstance(command, do.Prepare):
                outcomes.put_nowait(command.turn.transcript)
            elif command == do.Show(do.State.IDLE):
                outcomes.put_nowait(None)

        def changed() -> None:
            if microphone.name and not opened.is_set():
                opened.set()
                driver.signal(signals.Pushed())
            elif not microphone.name and microphone.fault:
                outcomes.put_nowait(events.Failed(microphone.fault))

        async with self._turn:
            driver = Driver(Floor(rules), run)
            ears = Ears(self._parts, rules, driver.signal, outcomes.put_nowait)
            microphone = Microphone(self._card, ears.hearing, changed, self._speaker.rest)
            microphone.open()
            try:
                outcome = await outcomes.get()
            finally:
                driver.close()
                await microphone.close()
                ears.close()
        if isinstance(outcome, events.Failed):
            raise VoicedError(outcome.message)
        return outcome if isinstance(outcome, str) else None

    async def close(self) -> None:
        await self._speaker.close()
        await self._parts.close()
