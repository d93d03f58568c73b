"""The tool calls of one turn: checked, approved, confirmed and run. Each has a result at every moment."""

import asyncio
import inspect
import json
import re
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

import pydantic_core

from voiced import english, events
from voiced.agent.actor import Actor
from voiced.agent.allowance import suspended
from voiced.agent.exchange import Exchange
from voiced.agent.history import Message
from voiced.agent.phrasing import confirmation
from voiced.backends import ToolCall
from voiced.errors import VoicedError, nearest
from voiced.plugins.hooks import GuardError
from voiced.plugins.plugin import Plugin
from voiced.response import ToolResult
from voiced.tools.signature import wanted
from voiced.tools.tool import Skill

SLOW = 1.5
"""Seconds after which the user is asked to hold on."""
LONGEST_RESULT = 8000
"""Characters. A small window allows fewer."""
NOT_RUN = "Not run: the turn ended first."
CUT_OFF = "The turn ended while it ran. It may or may not have taken effect."
NOT_ALLOWED = "That is not allowed."
DECLINED = "Not run: the user did not agree. Do not try it again."


class Refusal(Exception):
    """Why a call has no result, in words for the model or the user."""


@dataclass
class Entry:
    id: str
    name: str
    arguments: dict[str, Any] = field(default_factory=dict)
    result: str | None = None
    error: str | None = NOT_RUN
    value: Any = None
    fault: Exception | None = None
    """A mistake in a plugin, as against a refusal."""
    started: bool = False
    ended: bool = False
    checked: dict[str, Any] | None = None
    once: bool = False
    """The same call must not run again in this turn."""


@dataclass(frozen=True)
class Approved:
    entry: Entry
    skill: Skill
    plugin: Plugin
    arguments: dict[str, Any]


class Calls:
    def __init__(self, actor: Actor, exchange: Exchange, limit: asyncio.Timeout) -> None:
        self._actor, self._exchange, self._limit = actor, exchange, limit
        self._steps: list[list[Entry]] = []
        self._retrying = False
        self.untrusted = False
        self.longest_result = LONGEST_RESULT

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
        self._retrying = True

    async def run(self, calls: Sequence[ToolCall], by_model: bool) -> list[Entry]:
        """Questions come one at a time, and then the approved calls run side by side."""
        await self._exchange.settled.wait()
        self._exchange.user.acting()
        taken = {"", *(message.get("tool_call_id") for message in [*self._actor.history.messages, *self.messages])}
        self._steps.append(step := [])
        for call in calls:
            step.append(Entry(secrets.token_hex(5)[:9] if call.id in taken else call.id, call.name))  # As Mistral's.
            taken.add(call.id)
        approved = [await self._admit(entry, call, by_model) for entry, call in zip(step, calls, strict=True)]
        self._retrying = False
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
        try:
            entry.arguments = _parsed(call.arguments)
            approved = await self._checked(entry)
            if twin := self._twin(entry):
                entry.result, entry.value, entry.fault = twin.result, twin.value, twin.fault
                self._end(entry, twin.error)
                return None
            if refusals := await self._actor.plugins.hooks.refusals(ToolCall(entry.name, entry.arguments, entry.id)):
                raise Refusal(" ".join(refusals))
            await self._confirm(approved, by_model)
        except Refusal as refusal:
            self._end(entry, str(refusal))
        except GuardError as error:
            entry.fault = error
            self._end(entry, str(error))
        else:
            return approved
        return None

    def _twin(self, entry: Entry) -> Entry | None:
        """The same call, made earlier, whose outcome stands for this one's."""
        standing = (other for other in self.entries if other.once or (self._retrying and other.started))
        return next((other for other in standing if (other.name, other.checked) == (entry.name, entry.checked)), None)

    async def _checked(self, entry: Entry) -> Approved:
        if entry.name not in (tools := self._actor.tools):
            hint = f" Did you mean {nearest(entry.name, tools)}?" if tools else ""
            raise Refusal(f"There is no tool {entry.name}.{hint}")
        skill, plugin = tools[entry.name]
        try:
            approved = Approved(entry, skill, plugin, skill.signature.check(entry.arguments))
        except Exception as error:
            raise Refusal(f"The arguments are wrong. {error}") from None
        entry.checked = approved.arguments
        verdict = await self._consult(approved, "validate")
        if verdict is False or (verdict and isinstance(verdict, str)):
            raise Refusal(verdict or NOT_ALLOWED)
        return approved

    async def _confirm(self, approved: Approved, by_model: bool) -> None:
        entry, tool, profile = approved.entry, approved.skill.tool, self._actor.profile
        if profile.accept_all:
            return
        wish = profile.mode != "autonomous" and await self._consult(approved, "confirm")
        steered = by_model and tool.risky and (self.untrusted or self._actor.history.untrusted)
        if not (wish or steered or profile.mode == "guided"):
            return
        arguments = pydantic_core.to_jsonable_python(approved.arguments, fallback=str)
        question = wish if wish and isinstance(wish, str) else confirmation(entry.name, arguments)
        entry.error = "Not run: the user was asked, and did not say yes."
        with suspended(self._limit):
            answer = await self._exchange.ask(
                question, events.ConfirmationAsked(entry.id, entry.name, arguments, question)
            )
        if not english.is_yes(answer or ""):
            entry.once = True
            raise Refusal(DECLINED)

    async def _consult(self, approved: Approved, option: str) -> Any:
        """A tool's `validate` or `confirm`. If it fails, the call is refused."""
        function, plugin = getattr(approved.skill.tool, option), approved.plugin
        if not callable(function):
            return function
        try:
            async with asyncio.timeout(approved.skill.tool.timeout):
                return await plugin.lane.call(
                    function, wanted(function, {"context": plugin.context} | approved.arguments)
                )
        except (ValueError, VoicedError) as error:
            raise Refusal(str(error) or NOT_ALLOWED) from None
        except Exception as error:
            raise GuardError(plugin.note_fault(f"{approved.entry.name}'s {option}", error)) from None

    async def _execute(self, approved: Approved) -> None:
        entry, tool, plugin = approved.entry, approved.skill.tool, approved.plugin
        if entry.ended:  # The turn was ended, and its cancellation has not reached us yet.
            return
        entry.started, entry.error, problem = True, CUT_OFF, None
        self._exchange.publish(events.ToolStarted(entry.id, entry.name, entry.arguments))
        with self._exchange.timeline.step("tool", entry.name, arguments=entry.arguments) as step:
            try:
                async with asyncio.timeout(tool.timeout) as limit:
                    entry.value = await plugin.lane.call(tool.run, self._with_context(approved, limit))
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

    def _with_context(self, approved: Approved, limit: asyncio.Timeout) -> dict[str, Any]:
        """The context is used from the plugin's threads, and may outlive the call."""
        if not (parameter := approved.skill.signature.context):
            return approved.arguments
        loop, entry, exchange, context = (
            asyncio.get_running_loop(),
            approved.entry,
            self._exchange,
            approved.plugin.context,
        )

        def say(text: str) -> None:
            if entry.ended:
                context.say(text)
            else:
                loop.call_soon_threadsafe(lambda: None if entry.ended else exchange.tell(text))

        async def ask(question: str) -> str | None:
            with suspended(self._limit), suspended(limit):
                return None if entry.ended else await exchange.ask(question)

        def from_afar(question: str) -> asyncio.Future[str | None]:
            return asyncio.wrap_future(asyncio.run_coroutine_threadsafe(ask(question), loop))

        return approved.arguments | {parameter: replace(context, _say=say, _ask=from_afar)}

    def cut(self, text: str) -> str:
        most = self.longest_result
        return text if len(text) <= most else f"{text[:most]}\n[Cut: {most:,} of {len(text):,} characters are shown.]"

    def _end(self, entry: Entry, error: str | None) -> None:
        error = error and self._actor.plugins.masker(error)
        entry.error, entry.ended = error, True
        if not entry.started:
            with self._exchange.timeline.step("tool", entry.name, arguments=entry.arguments, error=error):
                pass
        self._exchange.publish(events.ToolEnded(entry.id, entry.name, entry.result, error))


def step_messages(step: Sequence[Entry], text: str = "") -> list[Message]:
    calls = [
        {"id": e.id, "type": "function", "function": {"name": e.name, "arguments": json.dumps(e.arguments)}}
        for e in step
    ]
    return [
        {"role": "assistant", "content": text or None, "tool_calls": calls},
        *(
            {"role": "tool", "tool_call_id": e.id, "content": f"Error: {e.error}" if e.error else e.result}
            for e in step
        ),
    ]


def _parsed(arguments: Any) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        parsed = json.loads(arguments.strip() or "{}") if isinstance(arguments, str) else dict(arguments)
        if isinstance(parsed, dict):
            return parsed
    raise Refusal("The call could not be read. Make it again, with one JSON object of named arguments.")


def _as_text(value: object) -> str:
    if inspect.iscoroutine(value) or (isinstance(value, str) and re.search(r"<coroutine object \S+ at 0x", value)):
        raise TypeError("its result holds a coroutine. Is an `await` missing?")
    if value is None or isinstance(value, str):
        return (value or "Done.").encode(errors="replace").decode()
    return pydantic_core.to_json(value, fallback=str).decode()
