"""Runs the tool calls of one turn, and repeats none by accident."""

import asyncio
import inspect
import re
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import pydantic_core

from voiced import events
from voiced.agent.agreement import agreed
from voiced.agent.approval import Approved, Refusal, ToolApproval
from voiced.agent.audience import confirm
from voiced.agent.call_record import CUT_OFF, NOT_RUN, CallRecord, emptied, step_messages
from voiced.agent.caller import ToolCaller
from voiced.agent.core import AgentCore
from voiced.agent.history import Message
from voiced.agent.recent import MOST_CHANGES, MOST_MENTIONS, Change
from voiced.agent.turn_io import TurnIO
from voiced.backends import ToolCall
from voiced.common.timeouts import suspended
from voiced.errors import VoicedError
from voiced.intents.intent import UNDO
from voiced.language import current, say
from voiced.plugins.hooks import GuardError
from voiced.plugins.manager import PROGRAMS_OWN
from voiced.response import ToolResult
from voiced.tools.builtin import BuiltinTool
from voiced.tools.context import attended
from voiced.tools.errands import Errand

SLOW = 1.5
"""Seconds after which the user is asked to hold on."""
LONGEST_RESULT = 8000
"""The most characters of a tool's result that a model is given. A small window allows fewer."""


@dataclass(frozen=True)
class Precedents:
    """What a job's turn inherits from the job."""

    untrusted: bool = False
    """Text from outside has been read."""
    calls: Sequence[CallRecord] = ()
    """Calls that the job has already made, and that must not be made again."""
    on_call: Callable[[CallRecord, bool], object] = lambda *_: None
    """Told of each call as it ends, and of whether untrusted text has been read by then."""
    scripted: bool = False
    """A routine's author has named the tools that may be called."""


class ToolCalls:
    """Approves, runs and records the tool calls of one turn."""

    def __init__(self, agent: AgentCore, io: TurnIO, limit: asyncio.Timeout, precedents: Precedents | None) -> None:
        self.agent, self._io, self._limit, self._precedents = agent, io, limit, precedents or Precedents()
        self.is_the_users = precedents is None
        self._steps: list[list[CallRecord]] = []
        self.untrusted = self._precedents.untrusted
        self.longest_result = LONGEST_RESULT

    @property
    def entries(self) -> list[CallRecord]:
        return [entry for step in self._steps for entry in step]

    @property
    def results(self) -> tuple[ToolResult, ...]:
        return tuple(ToolResult(entry.name, entry.arguments, entry.result, entry.error) for entry in self.entries)

    @property
    def messages(self) -> list[Message]:
        """The calls and their results, for the history."""
        steps = [[*map(emptied, step)] for step in self._steps] if self._io.timeline.ephemeral else self._steps
        return [message for step in steps for message in step_messages(step)]

    def never_repeat(self) -> None:
        """Mark the calls made so far, so that a retry of the turn does not run them again."""
        for entry in self.entries:
            entry.once |= entry.started

    async def run(self, calls: Sequence[ToolCall], by_model: bool, waits: bool = False) -> list[CallRecord]:
        """Approve the calls one at a time, and then run the approved ones concurrently.

        One that `waits` is to come after the last call, whose work may go on in the background.
        """
        follows = self._to_follow(calls[0].name) if waits else None
        step = await self._new_step(calls, follows)
        approved = [await self._admit(entry, call, by_model) for entry, call in zip(step, calls, strict=True)]
        await self._execute_together(approved)
        return step

    def would_overtake(self, tool: str) -> bool:
        """Whether a call to it would come before the end of work that an earlier call has left running."""
        running = [entry for entry in self.entries if entry.goes_on]
        return bool(running) and (running[-1] is not self.entries[-1] or self._to_follow(tool) is None)

    def _to_follow(self, tool: str) -> Any:
        """What the last call kept, if it was to this tool."""
        return next((last.kept[-1] for last in self.entries[-1:] if last.name == tool and last.kept), None)

    async def correct(self, call: ToolCall) -> list[CallRecord]:
        """Make a call in place of the last change, which is undone only once the call has been approved.

        Returns the records of the undo and of the call, as far as it got.
        """
        [entry] = await self._new_step([call])
        entry.replaces = self.agent.history.recent.last_kept
        if not (approved := await self._admit(entry, call, by_model=False)):
            return [entry]
        [undone] = await self.run([ToolCall(UNDO)], by_model=False)
        self._steps[-2:] = [[undone], [entry]]  # In the order of their effects, for the next follow-up.
        if undone.error:
            self._end(entry, NOT_RUN)
            return [undone]
        await self._execute_together([approved])
        return [undone, entry]

    def close(self) -> None:
        for entry in self.entries:
            if not entry.ended:
                self._end(entry, entry.error)

    async def _new_step(self, calls: Sequence[ToolCall], follows: Any = None) -> list[CallRecord]:
        await self._io.settled.wait()
        tools = self.agent.tools
        if not all(call.name in tools and tools[call.name][0].read_only for call in calls):
            self._io.user.acting()
        taken = {"", *(message.get("tool_call_id") for message in [*self.agent.history.messages, *self.messages])}
        self._steps.append(step := [])
        for call in calls:
            call_id = secrets.token_hex(5)[:9] if call.id in taken else call.id  # Nine characters, like Mistral's ids.
            step.append(CallRecord(call_id, call.name, follows=follows))
            taken.add(call.id)
        return step

    async def _execute_together(self, approved: Sequence[Approved | None]) -> None:
        await self._io.settled.wait()
        reminder = asyncio.get_running_loop().call_later(SLOW, self._remind, len(self._io.shown))
        try:
            await asyncio.gather(*map(self._execute, filter(None, approved)))
        finally:
            reminder.cancel()

    def _remind(self, shown: int) -> None:
        if len(self._io.shown) == shown and not self._io.reply:
            self._io.user.hold_on()

    async def _admit(self, entry: CallRecord, call: ToolCall, by_model: bool) -> Approved | None:
        approval = ToolApproval(self.agent, self._io, self._limit)
        try:
            approved = await approval.check(entry, call)
            if earlier := self._earlier_identical(entry):
                entry.result, entry.value, entry.fault = earlier.result, earlier.value, earlier.fault
                self._end(entry, earlier.error)
                return None
            entry.by_model = by_model
            entry.steerable = by_model and (self.untrusted or self.agent.history.untrusted)
            entry.guessed = by_model and self._needs_more_than_a_model(approved)
            await approval.approve(approved)
        except Refusal as refusal:
            self._end(entry, str(refusal))
        except GuardError as error:
            entry.fault, entry.refused = error, True
            self._end(entry, str(error))
        else:
            return approved
        return None

    def _needs_more_than_a_model(self, approved: Approved) -> bool:
        """Whether a model's call needs a yes: it destroys, or it changes something after a question or a remark."""
        spec = approved.spec
        handed_over = approved.plugin.name == PROGRAMS_OWN and not spec.tool.effect  # There may be nobody to ask.
        if spec.read_only or handed_over or self._precedents.scripted:
            return False
        if spec.effect == "destroys":
            return True
        return self.is_the_users and current().moods.mood(self._io.request[:LONGEST_RESULT]) != "order"

    def _earlier_identical(self, entry: CallRecord) -> CallRecord | None:
        """The same call, made earlier, whose outcome stands for this one's."""
        unrepeatable = (other for other in self.entries if other.once)
        same = (other for other in (*self._precedents.calls, *unrepeatable) if other.name == entry.name)
        return next((other for other in same if other.checked == entry.checked), None)

    async def _execute(self, approved: Approved) -> None:
        entry, tool, plugin = approved.entry, approved.spec.tool, approved.plugin
        if entry.ended:  # The turn was ended, and its cancellation has not reached us yet.
            return
        entry.started, entry.error, problem = True, CUT_OFF, None
        self._io.timeline.ephemeral |= tool.ephemeral
        self._io.publish(events.ToolStarted(entry.id, entry.name, entry.arguments))
        with self._io.timeline.step("tool", entry.name, arguments=entry.arguments) as step:
            try:
                async with asyncio.timeout(tool.timeout) as limit:
                    entry.value = await self._perform(approved, limit)
                if approved.spec.signature.context:
                    await plugin.thread.call(plugin.state.save, {})
                entry.result = self.cut(_as_text(entry.value))
                entry.goes_on |= tool.background
                self._note_change(approved)
            except VoicedError as error:
                problem = self.cut(str(error) or say("tool-failed"))
            except Exception as error:
                entry.once = limit.expired()
                late = f"it took more than {tool.timeout:g} s, and may or may not have taken effect."
                problem = plugin.note_fault(entry.name, late if entry.once else error)
                entry.fault = VoicedError(problem)
                entry.fault.__cause__ = error
            self.untrusted |= tool.untrusted
            step.update(result=entry.result, error=problem)
        self._end(entry, problem)

    def _note_change(self, approved: Approved) -> None:
        """For "undo that". A tool whose undo needs something kept, and that kept nothing, has changed nothing."""
        entry, spec, history = approved.entry, approved.spec, self.agent.history
        ephemeral = self._io.timeline.ephemeral
        if entry.mentions and not ephemeral:
            history.remember(mention=(entry.id, [*entry.mentions[-1]][:MOST_MENTIONS]))
        undo = spec.tool.undo
        needs_kept = undo and "kept" in inspect.signature(undo).parameters
        if entry.name != UNDO and (undo or not spec.read_only) and (entry.kept or not needs_kept):
            change = Change(id=entry.id, tool=entry.name, undoable=bool(undo), ephemeral=ephemeral)
            if undo:
                change.arguments, change.answers = entry.arguments, [*self._io.questions.answers.values()]
                change.result, change.kept = entry.result or "", (entry.kept or [None])[-1]
            history.remember(changes=[*history.recent.changes, change][-MOST_CHANGES:])

    async def _perform(self, approved: Approved, limit: asyncio.Timeout) -> object:
        if not isinstance(tool := approved.spec.tool, BuiltinTool):
            return await approved.plugin.thread.call(tool.run, self._with_context(approved, limit))
        caller = ToolCaller(self.agent, self._io, approved.entry.steerable)
        try:
            with suspended(self._limit):
                return await tool.perform(caller, **approved.arguments)
        finally:
            self.untrusted |= caller.untrusted
            approved.entry.goes_on = caller.left_running

    def _with_context(self, approved: Approved, limit: asyncio.Timeout) -> dict[str, Any]:
        """The arguments, plus a context if the tool takes one. Other threads use that, even after the call."""
        if not (parameter := approved.spec.signature.context):
            return approved.arguments
        loop, entry, io = asyncio.get_running_loop(), approved.entry, self._io
        context = replace(approved.plugin.context, scratch=entry.scratch, follows=entry.follows)

        def tell(text: str) -> None:
            if entry.ended:
                context.say(text)
            else:
                loop.call_soon_threadsafe(lambda: None if entry.ended else io.tell(text))

        async def ask(question: str) -> str | None:
            with suspended(self._limit), suspended(limit):
                return None if entry.ended else await io.ask_for_value(question)

        async def agrees(question: str) -> bool | None:
            asked = events.ConfirmationAsked(entry.id, entry.name, entry.arguments, question)
            with suspended(self._limit), suspended(limit):
                return None if entry.ended else await confirm(io, asked)

        async def agree(request: str | ToolCall, now: bool) -> Errand:
            with suspended(limit):
                return await agreed(self.agent, io, self._limit, request, entry.by_model, now)

        notes: dict[str, Any] = {
            "_agree": lambda *given: asyncio.wrap_future(asyncio.run_coroutine_threadsafe(agree(*given), loop)),
            "_keep": entry.kept.append,
            "_mention": entry.mentions.append,
            "_confirm": lambda question: asyncio.wrap_future(asyncio.run_coroutine_threadsafe(agrees(question), loop)),
            "_hide": io.timeline.hide,
        }
        return approved.arguments | {parameter: replace(attended(context, tell, ask), **notes)}

    def cut(self, text: str) -> str:
        most = self.longest_result
        return text if len(text) <= most else f"{text[:most]}\n{say('result-cut', shown=most, length=len(text))}"

    def _end(self, entry: CallRecord, error: str | None) -> None:
        error = error and self.agent.masker(error)
        entry.error, entry.ended = error, True
        if not entry.started:
            with self._io.timeline.step("tool", entry.name, arguments=entry.arguments, error=error):
                pass
        self._io.publish(events.ToolEnded(entry.id, entry.name, entry.result, error))
        self._precedents.on_call(entry, self.untrusted)


def _as_text(value: object) -> str:
    if inspect.iscoroutine(value) or (isinstance(value, str) and re.search(r"<coroutine object \S+ at 0x", value)):
        raise TypeError("its result holds a coroutine. Is an `await` missing?")
    if value is None or isinstance(value, str):
        return (value or say("done")).encode(errors="replace").decode()
    return pydantic_core.to_json(value, fallback=str).decode()
