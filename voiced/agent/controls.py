"""`context.assistant` for a runtime with no spoken session."""

import asyncio
import math
from collections.abc import Sequence
from datetime import datetime

from voiced.agent.core import AgentCore
from voiced.agent.writing import write
from voiced.common.threads import in_thread
from voiced.llm.fallback import ModelPool
from voiced.tools.controls import Controls, Excerpt, PastTurn


class AgentControls(Controls):
    """The controls that need only an agent. The others need a session, and raise."""

    def __init__(self, agent: AgentCore, models: ModelPool) -> None:
        self._agent, self._models = agent, models

    @property
    def skills(self) -> dict[str, str]:
        return {
            plugin.name: plugin.about or spec.schema["function"]["description"] or plugin.name
            for spec, plugin in self._agent.tools.values()
        }

    @property
    def examples(self) -> dict[str, str]:
        from voiced.intents.examples import plainest

        found = dict[str, str]()
        for spec, plugin in self._agent.tools.values():
            if spec.is_set_up and (spec.examples or spec.templates) and plugin.name not in found:
                found[plugin.name] = plainest(spec)
        return found

    def start_over(self) -> None:
        self._agent.history.clear()

    @property
    def remote_services(self) -> list[str]:
        return self._models.remote

    async def likeness(self, text: str, others: Sequence[str]) -> list[float]:
        from voiced.intents.likeness import likeness

        return await asyncio.wrap_future(in_thread(lambda: likeness(text, others)))

    async def find_answer(self, question: str, texts: Sequence[str]) -> list[Excerpt]:
        from voiced.answers.reader import excerpts

        return await asyncio.wrap_future(in_thread(lambda: excerpts(question, texts))) if texts else []

    async def relevance(self, question: str, texts: Sequence[str]) -> list[float]:
        from voiced.answers.reader import relevance

        return await asyncio.wrap_future(in_thread(lambda: relevance(question, texts)))

    async def past_turns(self, before: datetime | None = None, count: int = 500) -> list[PastTurn]:
        return [
            PastTurn(datetime.fromtimestamp(turn.started), turn.request, turn.reply, turn.tools)
            for turn in await self._agent.history.before(before.timestamp() if before else math.inf, count)
        ]

    async def can_see(self) -> bool:
        return (await self._agent.models.pick().backend()).supports_images

    async def ask_model(self, instruction: str, text: str, image: bytes | None = None) -> str:
        return await write(self._agent, instruction, text, image)
