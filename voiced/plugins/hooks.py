"""Calls the hooks, each with its own rule for a plugin that fails."""

import asyncio
import copy
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, Self

from pydantic_core import to_jsonable_python

from voiced.backends import ModelRequest, ToolCall
from voiced.errors import TransientError, VoicedError
from voiced.language import say
from voiced.language.things import Thing
from voiced.plugins.event_queue import EventQueue
from voiced.plugins.hook_chain import HookChain, HookResult
from voiced.plugins.plugin import Hook, Plugin
from voiced.response import Response, Retry

START_SECONDS, TYPING_SECONDS, CHECK_SECONDS = 300, 120, 60
ANSWER_SECONDS = 100
"""The first question may have to wait for a model to be downloaded."""


class Hooks:
    """The plugins' hooks in order, with a method for each way of calling them."""

    def __init__(self, plugins: Iterable[Plugin], order: tuple[str, ...], seconds: float) -> None:
        self._order, self._seconds = order, seconds
        self._hooks: dict[str, list[Hook]] = {}
        self.event_queue = EventQueue(())
        self.load(plugins)

    def load(self, plugins: Iterable[Plugin]) -> None:
        """Use these plugins' hooks from now on."""

        def place(hook: Hook) -> tuple[int, int]:
            return order.index(hook.plugin.name) if hook.plugin.name in order else len(order), hook.rank

        order, self._hooks = self._order, {}
        for hook in sorted((hook for plugin in plugins for hook in plugin.hooks.values()), key=place):
            self._hooks.setdefault(hook.name, []).append(hook)
        self.event_queue.send(None)
        self.event_queue = EventQueue(self._hooks.get("on_event", ()))

    def only(self, *names: str) -> Self:
        some = copy.copy(self)
        some._hooks = {name: hooks for name, hooks in self._hooks.items() if name in names}
        return some

    def has(self, *names: str) -> bool:
        return any(name in self._hooks for name in names)

    async def tell(self, name: str, **arguments: Any) -> None:
        await self._run(self._chain(name, arguments))

    async def start(self, only: Plugin | None = None) -> None:
        await self._side_by_side("on_start", max(START_SECONDS, self._seconds), only)

    async def stop(self, only: Plugin | None = None) -> None:
        await self._side_by_side("on_stop", self._seconds, only)
        started = (hook.plugin for hook in self._hooks.get("on_start", ()) if only in (None, hook.plugin))
        await asyncio.gather(*(plugin.end_tasks() for plugin in started))

    async def transform(self, name: str, **arguments: Any) -> str:
        """Pass the first argument through each plugin's hook in turn. One that fails changes nothing."""
        chain = self._chain(name, arguments, (str,), next(iter(arguments)))
        return str(chain.final(await self._run(chain)))

    async def prompt_context(self, text: str) -> list[str]:
        results = await self._run(self._chain("prompt_context", {"text": text}, (str,)))
        return [result.value for result in results if result.value]

    async def expected_names(self) -> list[str]:
        results = await self._run(self._chain("expected_names", {}, (list, tuple)))
        return [str(name) for result in results for name in result.value or ()]

    async def things(self) -> list[Thing]:
        results = await self._run(self._chain("list_things", {}, (list, tuple)))
        return [thing for result in results for thing in result.value or () if isinstance(thing, Thing)]

    async def type_dictation(self, text: str, erase: int) -> None:
        """Offer it to each plugin until one has typed it."""
        fault: Exception = VoicedError("No plugin can type. Take desktop out of plugins.disable.")
        for hook in self._hooks.get("type_dictation", ()):
            [result] = await HookChain([hook], {"text": text, "erase": erase}, TYPING_SECONDS, (bool,)).run()
            if result.value:
                return
            if erase and isinstance(result.error, TransientError):  # No other plugin may erase what this one spared.
                raise result.error
            fault = result.error or fault
        raise fault

    async def check_setup(self, only: str = "") -> list[tuple[str, str | Exception]]:
        """Each subject and its finding: of every plugin, or `only` of the one with that name."""
        hooks = [hook for hook in self._hooks.get("check_setup", ()) if only in ("", hook.plugin.name)]
        results = await HookChain(hooks, {}, CHECK_SECONDS, (dict,)).run()
        return [
            finding
            for hook, findings, error in results
            for finding in ({hook.plugin.name: error} if error else findings or {}).items()
        ]

    async def filtered(self, request: ModelRequest) -> ModelRequest:
        if not self.has("filter_request"):
            return request
        # A copy, as a filter may change it in place. This way is many times as fast as `deepcopy`.
        request = replace(request, **to_jsonable_python({"messages": request.messages, "tools": request.tools}))
        chain = self._chain("filter_request", {"request": request}, (ModelRequest,), "request")
        filtered: ModelRequest = chain.final(await self._guard(chain, "Nothing was sent to the model."))
        return filtered

    async def refusals(self, call: ToolCall) -> list[str]:
        chain = self._chain("approve_tool", {"call": copy.deepcopy(call)}, (str, bool))
        return _reasons(await self._guard(chain, "The call was refused."))

    async def objections(self, response: Response) -> list[str]:
        chain = self._chain("validate_response", {"response": response}, (str, bool, list, tuple))
        return _reasons(await self._guard(chain, "The reply was withheld."))

    async def route(self, text: str, agents: dict[str, str]) -> Sequence[Any] | None:
        """The first plan that a plugin gives."""
        results = await self._guard(self._chain("route_request", {"text": text, "agents": agents}, (list, tuple)), "")
        return next((result.value for result in results if result.value is not None), None)

    async def claim(self, text: str, refused: bool, model_has_tools: bool) -> list[ToolCall]:
        given = {"text": text, "refused": refused, "model_has_tools": model_has_tools}
        return await self._calls("claim_request", given)

    async def use_time(self, request: str, words: str, undoable: bool) -> list[ToolCall]:
        return await self._calls("use_time", {"request": request, "words": words, "undoable": undoable})

    async def call_off(self, text: str) -> list[ToolCall]:
        return await self._calls("call_off", {"text": text})

    async def answers(self, question: str, last_resort: bool, general: bool) -> list[ToolCall]:
        arguments = {"question": question, "last_resort": last_resort, "general": general}
        return await self._calls("answer_question", arguments, ANSWER_SECONDS)

    async def retry(self, error: Exception, attempt: int) -> Retry | None:
        results = await self._run(self._chain("on_error", {"error": error, "attempt": attempt}, (Retry,)))
        return next((result.value for result in results if result.value), None)

    async def _calls(self, name: str, arguments: dict[str, Any], least_seconds: float = 0) -> list[ToolCall]:
        """Those that the plugins offer from this hook, in their order."""
        chain = HookChain(self._hooks.get(name, ()), arguments, max(least_seconds, self._seconds), (ToolCall,))
        return [result.value for result in await self._run(chain) if result.value]

    async def _side_by_side(self, name: str, seconds: float, only: Plugin | None) -> None:
        hooks = [hook for hook in self._hooks.get(name, ()) if only in (None, hook.plugin)]
        await asyncio.gather(*(self._run(HookChain([hook], {}, seconds)) for hook in hooks))

    def _chain(
        self, name: str, arguments: dict[str, Any], returns: tuple[type, ...] = (object,), carried: str | None = None
    ) -> HookChain:
        return HookChain(self._hooks.get(name, ()), arguments, self._seconds, returns, carried)

    async def _run(self, chain: HookChain) -> list[HookResult]:
        results = await chain.run()
        for hook, _, error in results:
            if error:
                hook.plugin.note_fault(hook.name, error)
        return results

    async def _guard(self, chain: HookChain, consequence: str) -> list[HookResult]:
        results = await self._run(chain)
        for hook, _, error in results:
            if error:
                raise GuardError(
                    f"{consequence} The plugin {hook.plugin.name} failed in {hook.name}:"
                    f" {hook.plugin.describe(error)} Fix it, or add it to plugins.disable."
                )
        return results


class GuardError(VoicedError):
    """A hook or a check that must approve something has failed, so the answer is no."""


def _reasons(results: list[HookResult]) -> list[str]:
    reasons: list[str] = []
    for hook, value, _ in results:
        if value is False:
            reasons.append(say("plugin-forbids", plugin=hook.plugin.name))
        elif value and value is not True:
            reasons += [value] if isinstance(value, str) else map(str, value)
    return reasons
