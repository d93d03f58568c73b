"""Carries what plugins ask of the assistant over to the conversation's loop."""

import asyncio
import math
import os
import signal
import time
from collections.abc import AsyncGenerator, Coroutine, Sequence
from contextlib import aclosing, suppress
from typing import Any, TypeVar

from voiced.agent.controls import AgentControls
from voiced.agent.core import AgentCore
from voiced.common.lazy import Lazy
from voiced.common.limits import checked_text
from voiced.common.screen_lock import LockedMeanwhile
from voiced.dictation.cutter import Lull
from voiced.dictation.stitcher import Heard
from voiced.errors import VoicedError
from voiced.language import current, say
from voiced.llm.choice import is_small
from voiced.llm.fallback import ModelPool
from voiced.session import recording
from voiced.session.backends import SpeechBackends
from voiced.session.session import Session
from voiced.store.announcements import Announcements
from voiced.store.mute import is_muted, remember_mute
from voiced.tools.controls import SpokenLine, WritingModel
from voiced.tts.voice import Voice
from voiced.turn_taking import signals

T = TypeVar("T")


class SessionControls(AgentControls):
    """What plugins get as `context.assistant` in a daemon. Its methods may be called from any thread."""

    def __init__(
        self,
        loop: asyncio.AbstractEventLoop,
        agent: AgentCore,
        models: ModelPool,
        session: Session,
        speech: SpeechBackends,
        announcements: Announcements,
    ) -> None:
        super().__init__(agent, models)
        self._loop, self._session, self._speech = loop, session, speech
        self._announcements = announcements

    def start_over(self) -> None:
        self._loop.call_soon_threadsafe(super().start_over)

    def mute(self) -> None:
        remember_mute(True)
        asyncio.run_coroutine_threadsafe(self._mute_after_reply(), self._loop)

    async def unmute(self) -> None:
        remember_mute(False)
        await self._on_the_loop(self._session.mute(False))

    @property
    def state(self) -> str:
        return self._session.state

    async def listen(self) -> None:
        async def push() -> None:
            self._session.push()

        await self._on_the_loop(push())

    def quit(self) -> None:
        os.kill(os.getpid(), signal.SIGTERM)

    @property
    def voice(self) -> str:
        config = self._speech.voice_config()
        if config.voice.synthesizer not in ("piper", "elevenlabs"):
            raise VoicedError(say("voice-is-fixed", synthesizer=config.voice.synthesizer))
        return config.piper.voice if config.voice.synthesizer == "piper" else config.elevenlabs.voice

    @property
    def voices(self) -> dict[str, str]:
        return dict(current().data["voices"]) if self._speech.config.voice.synthesizer == "piper" else {}

    async def set_voice(self, name: str) -> None:
        if name != self.voice:
            if self._speech.config.voice.synthesizer == "piper" and self._speech.voice_config(name).piper.voice != name:
                raise VoicedError(say("voice-of-another-language"))
            await self._on_the_loop(self._set_voice(name))

    def set_pace(self, pace: float) -> None:
        if not 0.5 <= pace <= 2:
            raise VoicedError(f"A pace of {pace:g} is out of range. Give one from 0.5 to 2.")
        self._speech.pace = pace

    async def synthesize(self, texts: Sequence[str], voice: str | None = None) -> list[bytes]:
        """Make WAV files on a separate voice with no fallback, so it neither delays a reply nor changes half-way."""
        session, config = self._session, self._speech.voice_config(voice or "")
        texts = [checked_text(text) for text in texts]

        def busy() -> bool:
            return bool(session.microphone.name) and session.state in ("listening", "thinking", "speaking")

        speaker = Voice(self._speech.synthesizer(config))
        return await self._on_the_loop(recording.record(speaker, texts, busy))

    @property
    def remote_services(self) -> list[str]:
        voice = self._speech.voice_config()
        return super().remote_services + [voice.voice.synthesizer] * (not self._speech.synthesizer(voice).local)

    async def can_see(self) -> bool:
        return await self._on_the_loop(super().can_see())

    async def writing_model(self) -> WritingModel | None:
        async def described() -> WritingModel | None:
            if is_small((handle := self._agent.models.pick()).backend.unstarted):
                return None
            model = await handle.backend()
            return WritingModel(handle.name, model.local, model.context_tokens)

        return await self._on_the_loop(described())

    async def ask_model(self, instruction: str, text: str, image: bytes | None = None) -> str:
        return await self._on_the_loop(super().ask_model(instruction, text, image))

    async def ring(self, text: str, offers: Sequence[str] = (), private: bool = True) -> None:
        text, bell, lock = checked_text(text), self._session.bell, self._agent.lock
        if not private:
            return await self._on_the_loop(bell.ring(text, tuple(offers)))
        if not await lock.is_locked():
            with suppress(LockedMeanwhile):  # The bell repeats the words for as long as it rings.
                return await self._on_the_loop(lock.while_unlocked(bell.ring(text, tuple(offers))))
        await self._on_the_loop(bell.ring(say("ringing-while-locked"), tuple(offers)))
        await asyncio.to_thread(self._announcements.add, "voiced", time.time(), text)
        return None

    async def submit(self, text: str) -> None:
        await self._on_the_loop(self._session.ask(checked_text(text), watching_since=math.inf))

    async def start_typing(self) -> None:
        await self._on_the_loop(self._session.dictate())

    async def stop_typing(self) -> None:
        self._loop.call_soon_threadsafe(self._session.signal, signals.Dictating(False))

    async def dictation(self) -> AsyncGenerator[str, None]:
        return self._texts(await self._on_the_loop(self._begin_dictation()))

    async def start_recording(self) -> AsyncGenerator[SpokenLine, None]:
        async def begin() -> AsyncGenerator[SpokenLine, None]:
            self._session.need_microphone()
            return self._session.minutes.begin()

        return self._from_the_loop(await self._on_the_loop(begin()))

    async def stop_recording(self) -> None:
        async def end() -> None:
            self._session.minutes.end()

        await self._on_the_loop(end())

    @property
    def is_recording(self) -> bool:
        return self._session.minutes.on

    @property
    def hears_the_computer(self) -> bool:
        return self._session.minutes.hears_the_computer

    @property
    def remote_transcriber(self) -> str:
        return "" if self._speech.transcriber.unstarted.local else self._speech.config.listen.transcriber

    async def _begin_dictation(self) -> AsyncGenerator[Heard | Lull, None]:
        self._session.need_microphone()
        return self._session.dictation.begin()

    async def _texts(self, speech: AsyncGenerator[Heard | Lull, None]) -> AsyncGenerator[str, None]:
        async with aclosing(self._from_the_loop(speech)) as pieces:
            async for heard in pieces:
                if isinstance(heard, Heard):
                    yield heard.text

    async def _from_the_loop(self, items: AsyncGenerator[T, None]) -> AsyncGenerator[T, None]:
        async def following() -> T | None:
            return await anext(items, None)

        async def close() -> None:
            with suppress(RuntimeError):  # It is being cancelled, which closes it too.
                await items.aclose()

        try:
            while item := await self._on_the_loop(following()):
                yield item
        finally:
            asyncio.run_coroutine_threadsafe(close(), self._loop)

    async def _mute_after_reply(self) -> None:
        await self._reply_over()
        if is_muted():  # It may have been called off meanwhile.
            await self._session.mute(True)

    async def _set_voice(self, name: str) -> None:
        if old := await self._speech.change_voice(name):
            self._session.spawn(self._close_after_reply(old))

    async def _close_after_reply(self, voice: Lazy[Voice]) -> None:
        await self._reply_over()
        await voice.close()

    async def _reply_over(self) -> None:
        while self._session.replying:
            await asyncio.sleep(0.05)

    async def _on_the_loop(self, work: Coroutine[Any, Any, T]) -> T:
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, self._loop))
