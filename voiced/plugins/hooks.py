"""Calls the hooks, each with its own rule for a plugin that fails."""

import asyncio
import copy
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, Self

from pydantic_core import to_jsonable_python

from voiced.backends import ModelRequest, ToolCall
from voiced.errors import VoicedError
from voiced.plugins.plugin import Hook, Plugin
from voiced.plugins.post import Post
from voiced.plugins.relay import Outcome, Relay
from voiced.response import Response, Retry

START_SECONDS = 300


class Hooks:
    def __init__(self, plugins: Iterable[Plugin], order: tuple[str, ...], seconds: float) -> None:
        def place(hook: Hook) -> tuple[int, int]:
            return order.index(hook.plugin.name) if hook.plugin.name in order else len(order), hook.rank

        self._seconds = seconds
        self._hooks: dict[str, list[Hook]] = {}
        for hook in sorted((hook for plugin in plugins for hook in plugin.hooks.values()), key=place):
            self._hooks.setdefault(hook.name, []).append(hook)
        self.post = Post(self._hooks.get("on_event", ()))

    def only(self, *names: str) -> Self:
        some = copy.copy(self)
        some._hooks = {name: hooks for name, hooks in self._hooks.items() if name in names}
        return some

    def has(self, *names: str) -> bool:
        return any(name in self._hooks for name in names)

    async def tell(self, name: str, **arguments: Any) -> None:
        await self._run(self._relay(name, arguments))

    async def start(self, only: Plugin | None = None) -> None:
        await self._side_by_side("on_start", max(START_SECONDS, self._seconds), only)

    async def stop(self, only: Plugin | None = None) -> None:
        await self._side_by_side("on_stop", self._seconds, only)

    async def transform(self, name: str, **arguments: Any) -> str:
        """The first argument goes through each. One that fails changes nothing."""
        relay = self._relay(name, arguments, (str,), next(iter(arguments)))
        return str(relay.final(await self._run(relay)))

    async def prompt_context(self, text: str) -> list[str]:
        outcomes = await self._run(self._relay("prompt_context", {"text": text}, (str,)))
        return [outcome.value for outcome in outcomes if outcome.value]

    async def filtered(self, request: ModelRequest) -> ModelRequest:
        if not self.has("filter_request"):
            return request
        # A copy, as a filter may change it in place. This way is many times as fast as `deepcopy`.
        request = replace(request, **to_jsonable_python({"messages": request.messages, "tools": request.tools}))
        relay = self._relay("filter_request", {"request": request}, (ModelRequest,), "request")
        filtered: ModelRequest = relay.final(await self._guard(relay, "Nothing was sent to the model."))
        return filtered

    async def refusals(self, call: ToolCall) -> list[str]:
        relay = self._relay("approve_tool", {"call": copy.deepcopy(call)}, (str, bool))
        return _reasons(await self._guard(relay, "The call was refused."))

    async def objections(self, response: Response) -> list[str]:
        relay = self._relay("validate_response", {"response": response}, (str, bool, list, tuple))
        return _reasons(await self._guard(relay, "The reply was withheld."))

    async def route(self, text: str, agents: dict[str, str]) -> Sequence[Any] | None:
        """The first plan that a plugin gives."""
        outcomes = await self._guard(self._relay("route_request", {"text": text, "agents": agents}, (list, tuple)), "")
        return next((outcome.value for outcome in outcomes if outcome.value is not None), None)

    async def retry(self, error: Exception, attempt: int) -> Retry | None:
        outcomes = await self._run(self._relay("on_error", {"error": error, "attempt": attempt}, (Retry,)))
        return next((outcome.value for outcome in outcomes if outcome.value), None)

    async def _side_by_side(self, name: str, seconds: float, only: Plugin | None) -> None:
        hooks = [hook for hook in self._hooks.get(name, ()) if only in (None, hook.plugin)]
        await asyncio.gather(*(self._run(Relay([hook], {}, seconds)) for hook in hooks))

    def _relay(
        self, name: str, arguments: dict[str, Any], returns: tuple[type, ...] = (object,), carried: str | None = None
    ) -> Relay:
        return Relay(self._hooks.get(name, ()), arguments, self._seconds, returns, carried)

    async def _run(self, relay: Relay) -> list[Outcome]:
        outcomes = await relay.run()
        for hook, _, error in outcomes:
            if error:
                hook.plugin.note_fault(hook.name, error)
        return outcomes

    async def _guard(self, relay: Relay, consequence: str) -> list[Outcome]:
        outcomes = await self._run(relay)
        for hook, _, error in outcomes:
            if error:
                raise GuardError(
                    f"{consequence} The plugin {hook.plugin.name} failed in {hook.name}:"
                    f" {hook.plugin.describe(error)} Fix it, or add it to plugins.disable."
                )
        return outcomes


class GuardError(VoicedError):
    """A hook that decides could not, so the answer is no."""


def _reasons(outcomes: list[Outcome]) -> list[str]:
    reasons: list[str] = []
    for hook, value, _ in outcomes:
        if value is False:
            reasons.append(f"The {hook.plugin.name} plugin does not allow it.")
        elif value and value is not True:
            reasons += [value] if isinstance(value, str) else map(str, value)
    return reasons
