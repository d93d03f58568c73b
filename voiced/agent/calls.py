"""Runs the tool calls of one turn, and repeats none by accident."""

import asyncio
import inspect
import re
import secrets
from collections.abc import Callable, Sequence
from typing import Any

import pydantic_core

from voiced import events
from voiced.agent.actor import Actor
from voiced.agent.allowance import suspended
from voiced.agent.caller import Caller
from voiced.agent.entry import CUT_OFF, Entry, step_messages
from voiced.agent.exchange import Exchange
from voiced.agent.gate import Approved, Gate, Refusal
from voiced.agent.history import Message
from voiced.backends import ToolCall
from voiced.errors import VoicedError
from voiced.plugins.hooks import GuardError
from voiced.response import ToolResult
from voiced.tools.context import attended
from voiced.tools.errand import Errand

SLOW = 1.5
"""Seconds after which the user is asked to hold on."""
LONGEST_RESULT = 8000
"""Characters. A small window allows fewer."""


class Calls:
    def __init__(self, actor: Actor, exchange: Exchange, limit: asyncio.Timeout) -> None:
        self.actor, self._exchange, self._limit = actor, exchange, limit
        self._steps: list[list[Entry]] = []
        self.untrusted = False
        self.longest_result = LONGEST_RESULT
        self.earlier: Sequence[Entry] = ()
        """Calls from before this turn that it must not make again."""
        self.on_end: Callable[[Entry], object] = lambda _: None

    @property
    def entries(self) -> list[Entry]:
        return [entry for step in self._steps for entry in step]

    @property
    def results(self) -> tuple[ToolResult, ...]:
        return tuple(ToolResult(entry.name, entry.arguments, entry.result, entry.error) for entry in self.entries)

    @property
    def messages(self) -> list[Message]:
        return [message for step in self._steps for message in step_messages(step)]

    def never_repeat(self) -> None:
        """The turn is being tried again, and what has been done stays done."""
        for entry in self.entries:
            entry.once |= entry.started

    async def run(self, calls: Sequence[ToolCall], by_model: bool) -> list[Entry]:
        """Questions come one at a time, and then the approved calls run side by side."""
        await self._exchange.settled.wait()
        self._exchange.user.acting()
        taken = {"", *(message.get("tool_call_id") for message in [*self.actor.history.messages, *self.messages])}
        self._steps.append(step := [])
        for call in calls:
            step.append(Entry(secrets.token_hex(5)[:9] if call.id in taken else call.id, call.name))  # As Mistral's.
            taken.add(call.id)
        approved = [await self._admit(entry, call, by_model) for entry, call in zip(step, calls, strict=True)]
        await self._exchange.settled.wait()
        reminder = asyncio.get_running_loop().call_later(SLOW, self._remind, len(self._exchange.shown))
        try:
            await asyncio.gather(*map(self._execute, filter(None, approved)))
        finally:
            reminder.cancel()
        return step

    def close(self) -> None:
        for entry in self.entries:
            if not entry.ended:
                self._end(entry, entry.error)

    def _remind(self, shown: int) -> None:
        if len(self._exchange.shown) == shown and not self._exchange.reply:
            self._exchange.user.hold_on()

    async def _admit(self, entry: Entry, call: ToolCall, by_model: bool) -> Approved | None:
        gate = Gate(self.actor, self._exchange, self._limit)
        try:
            approved = await gate.check(entry, call)
            if twin := self._twin(entry):
                entry.result, entry.value, entry.fault = twin.result, twin.value, twin.fault
                self._end(entry, twin.error)
                return None
            entry.steerable = by_model and (self.untrusted or self.actor.history.untrusted)
            await gate.approve(approved)
        except Refusal as refusal:
            self._end(entry, str(refusal))
        except GuardError as error:
            entry.fault, entry.refused = error, True
            self._end(entry, str(error))
        else:
            return approved
        return None

    def _twin(self, entry: Entry) -> Entry | None:
        """The same call, made earlier, whose outcome stands for this one's."""
        standing = (other for other in self.entries if other.once)
        same = (other for other in (*self.earlier, *standing) if other.name == entry.name)
        return next((other for other in same if other.checked == entry.checked), None)

    async def _execute(self, approved: Approved) -> None:
        entry, tool, plugin = approved.entry, approved.skill.tool, approved.plugin
        if entry.ended:  # The turn was ended, and its cancellation has not reached us yet.
            return
        entry.started, entry.error, problem = True, CUT_OFF, None
        self._exchange.publish(events.ToolStarted(entry.id, entry.name, entry.arguments))
        with self._exchange.timeline.step("tool", entry.name, arguments=entry.arguments) as step:
            try:
                async with asyncio.timeout(tool.timeout) as limit:
                    entry.value = await self._perform(approved, limit)
                if approved.skill.signature.context:
                    await plugin.lane.call(plugin.state.save, {})
                entry.result = self.cut(_as_text(entry.value))
            except VoicedError as error:
                problem = self.cut(str(error) or "That did not work.")
            except Exception as error:
                entry.once = limit.expired()
                late = f"it took more than {tool.timeout:g} s, and may or may not have taken effect."
                problem = plugin.note_fault(entry.name, late if entry.once else error)
                entry.fault = VoicedError(problem)
                entry.fault.__cause__ = error
            self.untrusted |= tool.untrusted
            step.update(result=entry.result, error=problem)
        self._end(entry, problem)

    async def _perform(self, approved: Approved, limit: asyncio.Timeout) -> object:
        if not isinstance(tool := approved.skill.tool, Errand):
            return await approved.plugin.lane.call(tool.run, self._with_context(approved, limit))
        caller = Caller(self.actor, self._exchange, approved.entry.steerable)
        try:
            with suspended(self._limit):
                return await tool.perform(caller, **approved.arguments)
        finally:
            self.untrusted |= caller.untrusted

    def _with_context(self, approved: Approved, limit: asyncio.Timeout) -> dict[str, Any]:
        """The context is used from the plugin's threads, and may outlive the call."""
        if not (parameter := approved.skill.signature.context):
            return approved.arguments
        loop, entry, exchange = asyncio.get_running_loop(), approved.entry, self._exchange
        context = approved.plugin.context

        def say(text: str) -> None:
            if entry.ended:
                context.say(text)
            else:
                loop.call_soon_threadsafe(lambda: None if entry.ended else exchange.tell(text))

        async def ask(question: str) -> str | None:
            with suspended(self._limit), suspended(limit):
                return None if entry.ended else await exchange.ask(question)

        return approved.arguments | {parameter: attended(context, say, ask)}

    def cut(self, text: str) -> str:
        most = self.longest_result
        return text if len(text) <= most else f"{text[:most]}\n[Cut: {most:,} of {len(text):,} characters are shown.]"

    def _end(self, entry: Entry, error: str | None) -> None:
        error = error and self.actor.plugins.masker(error)
        entry.error, entry.ended = error, True
        if not entry.started:
            with self._exchange.timeline.step("tool", entry.name, arguments=entry.arguments, error=error):
                pass
        self._exchange.publish(events.ToolEnded(entry.id, entry.name, entry.result, error))
        self.on_end(entry)


def _as_text(value: object) -> str:
    if inspect.iscoroutine(value) or (isinstance(value, str) and re.search(r"<coroutine object \S+ at 0x", value)):
        raise TypeError("its result holds a coroutine. Is an `await` missing?")
    if value is None or isinstance(value, str):
        return (value or "Done.").encode(errors="replace").decode()
    return pydantic_core.to_json(value, fallback=str).decode()
