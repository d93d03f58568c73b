"""The backends that the config chose. Each is loaded on first use, and tried again after a failure."""

import asyncio
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from voiced.agent.agent import Agent
from voiced.agent.history import History
from voiced.backends import Backend, Transcriber, WakeDetector
from voiced.config import Config
from voiced.plugins.manager import Plugins
from voiced.speech.voice import Voice

B = TypeVar("B", bound=Backend)

LOCAL_VOICE = "piper"


class Part(Generic[B]):
    def __init__(self, build: Callable[[], B]) -> None:
        self._build = build
        self._backend: B | None = None
        self._starting: asyncio.Task[None] | None = None

    @property
    def unstarted(self) -> B:
        self._backend = self._backend or self._build()
        return self._backend

    async def __call__(self) -> B:
        task = self._starting
        if not task or (task.done() and task.exception()):
            task = self._starting = asyncio.create_task(self.unstarted.start())
        await asyncio.shield(task)
        return self.unstarted

    async def close(self) -> None:
        if self._starting:
            self._starting.cancel()
            await self.unstarted.close()


class Parts:
    def __init__(self, config: Config, plugins: Plugins) -> None:
        listen, synthesizers = config.listen, "register_synthesizers"
        transcriber = plugins.factory("register_transcribers", "listen.transcriber", listen.transcriber)
        detector = plugins.factory("register_wake_detectors", "listen.wake_detector", listen.wake_detector)
        chosen = plugins.factory(synthesizers, "voice.synthesizer", config.voice.synthesizer)
        spare = plugins.factories(synthesizers)[LOCAL_VOICE]
        models = plugins.factories("register_models")
        model = models.get(config.llm.model.partition("/")[0].lower(), models["litellm"])

        self.config = config
        self.english = listen.languages[0] == "en"
        """Whether the voice reads numbers and abbreviations as English."""
        self.history = History()
        self.transcriber: Part[Transcriber] = Part(lambda: transcriber(config))
        self.wake_detector: Part[WakeDetector] = Part(lambda: detector(config))
        self.voice = Part(
            lambda: Voice(chosen(config), None if config.voice.synthesizer == LOCAL_VOICE else spare(config))
        )
        self.agent = Part(lambda: Agent(model(config), config.llm.system_prompt, self.history))

    @property
    def needed(self) -> list[Part[Any]]:
        """What a listening daemon uses."""
        return [self.transcriber, *([self.wake_detector] * (self.config.listen.mode == "wake")), self.voice, self.agent]

    async def close(self) -> None:
        for part in self.needed:
            await part.close()
