"""Carries what plugins ask of the assistant over to the conversation's loop."""

import asyncio
from collections.abc import AsyncGenerator, Coroutine, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from voiced.agent.controls import AgentControls
from voiced.conversation import signals
from voiced.daemon import studio
from voiced.errors import VoicedError
from voiced.lazy import Lazy
from voiced.limits import checked_text
from voiced.mute import remember_mute
from voiced.speech.voice import Voice
from voiced.tools.controls import NO_DAEMON

if TYPE_CHECKING:
    from voiced.daemon.assistant import Assistant

T = TypeVar("T")


class DaemonControls(AgentControls):
    def __init__(self, assistant: "Assistant") -> None:
        super().__init__(assistant.parts.actor)
        self._assistant, self._parts, self._loop = assistant, assistant.parts, asyncio.get_running_loop()
        self._voice_config = assistant.parts.config
        self._dictated: asyncio.Queue[str | None] | None = None

    def start_over(self) -> None:
        self._loop.call_soon_threadsafe(super().start_over)

    def mute(self) -> None:
        remember_mute(True)
        asyncio.run_coroutine_threadsafe(self._mute_after_reply(), self._loop)

    @property
    def voice(self) -> str:
        config = self._voice_config
        if config.voice.synthesizer not in ("piper", "elevenlabs"):
            raise VoicedError(f"I cannot change the voice of {config.voice.synthesizer}. Use its own settings.")
        return config.piper.voice if config.voice.synthesizer == "piper" else config.elevenlabs.voice

    async def set_voice(self, name: str) -> None:
        if name != self.voice:
            await self._over_there(self._set_voice(name))

    def set_pace(self, pace: float) -> None:
        if not 0.5 <= pace <= 2:
            raise VoicedError(f"A pace of {pace:g} is out of range. Give one from 0.5 to 2.")
        self._parts.pace = pace

    async def synthesize(self, texts: Sequence[str], voice: str | None = None) -> list[bytes]:
        """With a voice of its own and no stand-in, so that it neither delays a reply nor changes speaker half-way."""
        assistant, config = (
            self._assistant,
            self._voice_config.speaking_as(voice) if voice and voice != self.voice else None,
        )
        config, texts = config or self._voice_config, [checked_text(text) for text in texts]

        def busy() -> bool:
            return bool(assistant.microphone.name) and assistant.state in ("listening", "thinking", "speaking")

        english = config.listen.languages[0] == "en"
        return await self._over_there(studio.record(Voice(self._parts.synthesizer(config)), texts, english, busy))

    async def ring(self, text: str) -> None:
        await self._over_there(self._assistant.bell.ring(checked_text(text)))

    async def dictation(self) -> AsyncGenerator[str, None]:
        return self._pieces(await self._over_there(self._start_dictating()))

    def take_down(self, text: str | None) -> None:
        """On the conversation's loop. None is the end."""
        if self._dictated:
            self._dictated.put_nowait(text)
        if text is None:
            self._dictated = None

    async def _start_dictating(self) -> asyncio.Queue[str | None]:
        assistant = self._assistant
        if not assistant.microphone.name:
            muted = "The microphone is muted. Run `voiced unmute` first." if assistant.muted else None
            raise VoicedError(assistant.microphone.fault or muted or NO_DAEMON)
        self.take_down(None)
        self._dictated = asyncio.Queue()
        assistant.signal(signals.Dictating(True))
        return self._dictated

    async def _pieces(self, queue: asyncio.Queue[str | None]) -> AsyncGenerator[str, None]:
        try:
            while (text := await self._over_there(queue.get())) is not None:
                yield text
        finally:
            if self._dictated is queue:
                self._loop.call_soon_threadsafe(self._assistant.signal, signals.Dictating(False))

    async def _mute_after_reply(self) -> None:
        await self._reply_over()
        await self._assistant.mute(True)

    async def _set_voice(self, name: str) -> None:
        config = self._voice_config.speaking_as(name)
        await (new := self._parts.voice_for(config))()
        self._voice_config, old, self._parts.voice = config, self._parts.voice, new
        self._assistant.spawn(self._close_after_reply(old))

    async def _close_after_reply(self, voice: Lazy[Voice]) -> None:
        await self._reply_over()
        await voice.close()

    async def _reply_over(self) -> None:
        while self._assistant.replying:
            await asyncio.sleep(0.05)

    async def _over_there(self, work: Coroutine[Any, Any, T]) -> T:
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, self._loop))
