"""A speaker and a microphone for a program that takes its own turns."""

import asyncio

from voiced import events
from voiced.audio import devices
from voiced.audio.card import SoundCard
from voiced.audio.microphone import Microphone
from voiced.audio.portaudio import PortAudioCard
from voiced.audio.speaker import Speaker
from voiced.audio.system import Direction
from voiced.errors import VoicedError
from voiced.session.backends import SpeechBackends
from voiced.session.driver import FloorDriver
from voiced.session.listener import Listener
from voiced.turn_taking import commands as do
from voiced.turn_taking import signals
from voiced.turn_taking.floor import Floor
from voiced.turn_taking.rules import Rules

DRAIN = 0.25
"""Seconds for the last word to leave the speaker, and the room."""


class StandaloneVoice:
    """Speaks and listens on request, for a library `Agent`."""

    def __init__(self, speech: SpeechBackends) -> None:
        self._speech = speech
        config = self._speech.config
        self._card: SoundCard = PortAudioCard(config.listen.device, config.voice.device)
        self._speaker = Speaker(self._card, lead_in=config.voice.lead_in_seconds)
        self._one_at_a_time = asyncio.Lock()

    def has(self, direction: Direction) -> bool:
        return bool(devices.listed(direction))

    async def speak(self, text: str) -> None:
        narration = self._speech.narration(whole=True)
        narration.write(text)
        narration.finish()
        voice = await self._speech.voice()
        try:
            async with self._one_at_a_time, asyncio.TaskGroup() as tasks:
                tasks.create_task(narration.run(voice))
                await self._speaker.play(narration.track)
                await asyncio.sleep(DRAIN)
        except ExceptionGroup as group:
            raise group.exceptions[0] from None

    async def listen(self) -> str | None:
        """Record one utterance as the daemon does after its hotkey, and return its words."""
        config, transcriber = self._speech.config, await self._speech.transcriber()
        listen = config.listen.model_copy(update={"mode": "push", "speculate": False})
        rules = Rules(config.model_copy(update={"listen": listen}), transcriber.local)
        outcomes, opened = asyncio.Queue[str | events.Event | None](), asyncio.Event()

        def run(command: do.Command) -> None:
            if isinstance(command, do.ListenerCommand):
                listener.obey(command)
            elif isinstance(command, do.Prepare):
                outcomes.put_nowait(command.turn.transcript)
            elif command == do.Show(do.State.IDLE):
                outcomes.put_nowait(None)

        def publish(event: events.Event) -> None:
            if isinstance(event, events.Failed):
                outcomes.put_nowait(event)

        def changed() -> None:
            if microphone.name and not opened.is_set():
                opened.set()
                driver.signal(signals.Pushed())
            elif not microphone.name and microphone.fault:
                outcomes.put_nowait(events.Failed(microphone.fault))

        async with self._one_at_a_time:
            driver = FloorDriver(loop := asyncio.get_running_loop(), Floor(rules), run)
            listener = Listener(loop, self._speech, rules, driver.signal, publish)
            listener.converse(True)
            microphone = Microphone(self._card, listener.capture, changed, self._speaker.rest)
            microphone.open()
            try:
                outcome = await outcomes.get()
            finally:
                driver.close()
                await microphone.close()
                listener.close()
        if isinstance(outcome, events.Failed):
            raise VoicedError(outcome.message)
        return outcome if isinstance(outcome, str) else None

    async def close(self) -> None:
        await self._speaker.close()
