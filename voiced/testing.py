"""Test a plugin with no audio, no model and no event loop of your own."""

import asyncio
import re
from collections.abc import AsyncGenerator, Mapping, Sequence
from typing import Any, Self

from voiced.backends import Model, ModelRequest, ToolCall
from voiced.common.threads import LoopThread
from voiced.config import Config
from voiced.errors import VoicedError
from voiced.events import Event
from voiced.library.agent import Agent
from voiced.plugins.sources import Source
from voiced.response import Response

__all__ = ["Conversation", "ScriptedModel"]

Scripted = str | ToolCall | Exception


class ScriptedModel(Model):
    """Each request gets the next step: text, a `ToolCall`, an exception to raise, or a list of those."""

    def __init__(self, *steps: Scripted | Sequence[Scripted]) -> None:
        self.requests: list[ModelRequest] = []
        self._steps = list(steps)

    async def stream(self, request: ModelRequest) -> AsyncGenerator[str | ToolCall, None]:
        self.requests.append(request)
        if not self._steps:
            raise VoicedError(
                f"The scripted model has no step for {request.messages[-1]['content']!r}."
                " If a sentence should have matched, try it with `voiced match`."
            )
        step = self._steps.pop(0)
        for part in [step] if isinstance(step, Scripted) else step:
            if isinstance(part, Exception):
                raise part
            for piece in re.findall(r"\s*\S+|\s+", part) if isinstance(part, str) else [part]:
                yield piece
                await asyncio.sleep(0)


class Conversation:
    """The real agent, with these plugins alone. A fault that the daemon would contain fails the test."""

    def __init__(
        self,
        *plugins: object,
        model: Model | None = None,
        settings: Mapping[str, Any] | None = None,
        languages: Sequence[str] = ("en",),
        **agent: Any,
    ) -> None:
        """`settings` is the first plugin's table in the config. The rest is passed to `Agent`."""
        self.events: list[Event] = []
        self.questions: list[str] = []
        self._answers: list[str] = []
        tables = {Source.of(plugins[0]).name: settings} if settings else {}
        config = Config.model_validate({"plugins": tables, "listen": {"languages": languages}})
        self.agent = Agent(model or ScriptedModel(), plugins=plugins, ask=self._answer, config=config, **agent)
        self.agent.on(Event, self.events.append)
        self._runtime, self._thread = self.agent._runtime, LoopThread()
        self._check()

    @property
    def announcements(self) -> list[str]:
        """What is scheduled, the soonest first."""
        return [announcement.text for announcement in self._runtime.announcements.pending()]

    def say(self, text: str, answers: Sequence[str] = ()) -> Response:
        """One turn. Its questions get the `answers` in order, and then silence."""
        self._answers = [answers] if isinstance(answers, str) else list(answers)
        response = self._thread.start(self.agent.act(text)).result()
        self._check()
        return response

    def spoken(self, sentence: str, unprompted: bool = False) -> str:
        """What `transform_speech` makes of a sentence."""
        work = self._runtime.plugins.hooks.transform("transform_speech", sentence=sentence, unprompted=unprompted)
        spoken = self._thread.start(work).result()
        self._check()
        return spoken

    def close(self) -> None:
        self._thread.start(self.agent.close()).result()
        self._thread.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _answer(self, question: str) -> str | None:
        self.questions.append(question)
        return self._answers.pop(0) if self._answers else None

    def _check(self) -> None:
        self._runtime.plugins.hooks.event_queue.drain(10)
        for plugin in self._runtime.plugins.all.values():
            if fault := plugin.error or plugin.last_fault:
                plugin.last_fault = ""
                raise VoicedError(f"The plugin {plugin.name} failed: {fault}")
