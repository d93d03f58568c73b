"""Asks the model, and remembers what was really said."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

from voiced.agent.history import History
from voiced.backends import Backend, Model, ModelRequest
from voiced.thoughts import ThoughtFilter


class Agent(Backend):
    def __init__(self, model: Model, system_prompt: str, history: History) -> None:
        self._model, self._system_prompt, self._history = model, system_prompt, history

    async def start(self) -> None:
        await self._model.start()

    async def close(self) -> None:
        await self._model.close()

    async def draft(self, text: str) -> AsyncGenerator[str, None]:
        """A reply as it is written, less the model's thoughts. It leaves no trace, so it can be thrown away."""
        request = ModelRequest([{"role": "system", "content": self._system_prompt}, *self._history.followed_by(text)])
        thoughts = ThoughtFilter()
        async with aclosing(self._model.stream(request)) as chunks:
            async for chunk in chunks:
                if shown := thoughts.feed(chunk):
                    yield shown
        if shown := thoughts.finish():
            yield shown
