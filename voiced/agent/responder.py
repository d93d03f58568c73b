"""One agent's answer to one prompt: by a sentence or by its model and tools, with retries."""

import asyncio
import itertools
import json
import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from voiced import events
from voiced.agent import strangers
from voiced.agent.call_record import step_messages
from voiced.agent.core import AgentCore
from voiced.agent.history import Message
from voiced.agent.intent_runner import IntentRunner
from voiced.agent.model_call import ModelOutput, call_model, request_for
from voiced.agent.tool_calls import LONGEST_RESULT, ToolCalls
from voiced.agent.turn_io import TurnIO
from voiced.agent.understanding import answer_from_plugins, understand
from voiced.errors import Declined, TransientError, VoicedError, explain
from voiced.intents.intent import Reading
from voiced.language import current, say
from voiced.llm.choice import ModelChoice
from voiced.plugins.hooks import GuardError
from voiced.response import Limit, Route
from voiced.tools.builtin import BuiltinTool

BACK_OFF = 0.3
"""Seconds before the first retry. It doubles with each."""
REJECTED = "That reply was rejected: {} Answer again."
NOTHING_DONE = (
    "No tool has succeeded, so nothing was done. Call the right tool now, or say plainly that you cannot do it."
)


class Ended(Exception):
    """Raised when a turn reaches one of its limits. `words` is what the user is told."""

    def __init__(self, limit: Limit, words: str = "") -> None:
        self.limit, self.words = limit, words or say("ended", limit=limit)


@dataclass(frozen=True)
class Assignment:
    """One agent's share of a turn: who answers, and to what prompt. Most turns have one."""

    agent: AgentCore
    prompt: str
    matches: bool = False
    """The prompt is the user's own, and is tried against the tools' sentences."""
    act: Callable[[], Awaitable[str]] | None = None
    """What to do in place of answering. It returns the reply."""
    readings: Mapping[str, Reading | None] = field(default_factory=dict)
    """By prompt, what planning has already made of it. A retry may bring another prompt."""


class Planner(Protocol):
    """Decides which agents answer a request."""

    async def plan(self, io: TurnIO) -> list[Assignment]:
        """Who answers a request, in order."""


class Responder:
    """Produces the answer to one assignment, retrying after errors and rejected replies."""

    def __init__(
        self, assignment: Assignment, io: TurnIO, calls: ToolCalls, committed: Callable[[], Awaitable[None]]
    ) -> None:
        self.agent, self.model_choice = assignment.agent, ModelChoice(assignment.agent.models)
        self.route: Route = "model"
        self.in_json = self.agent.profile.reply_format == "json"
        self.holds = self.in_json or self.agent.hooks.has("validate_response", "transform_output")
        self.held = ""
        self.is_public = False
        """Whether a stranger may have all that is being done."""
        self._assignment, self._prompt, self._profile = assignment, assignment.prompt, assignment.agent.profile
        self._io, self._calls, self._committed = io, calls, committed
        self._messages: list[Message] = []
        """The messages after the prompt: tool calls, their results, and corrections."""
        self._steps = self._retries = 0
        self._begins_at = self._said_before = len(io.reply)
        """How much of the reply came before this answer, and before the model's latest step."""

    @property
    def answer(self) -> tuple[str, Any]:
        """The answer's text, and its parsed value if it is meant to be JSON."""
        text = (self.held or self._io.reply[self._begins_at :]).strip()
        return _as_json(text) if self.in_json else (text, None)

    async def respond(self) -> None:
        for attempt in itertools.count(1):
            try:
                return await self._act()
            except Ended:
                raise
            except Exception as error:
                await self._recover(error, attempt)
        return None

    def reject(self, objections: list[str]) -> None:
        """Add the objections to the model's messages, ready for another `respond`. Raises if it may not retry."""
        if self.route != "model" or not self._may_retry():
            raise Ended("retries")
        self._correct(self.held, REJECTED.format(" ".join(objections)))
        self.held = ""

    async def _recover(self, error: Exception, attempt: int) -> None:
        """Return if the step that failed should be tried again."""
        await self._committed()
        retry = await self.agent.hooks.retry(error, attempt)
        half_said = len(self._io.reply) > self._said_before
        transient = isinstance(error, TransientError) and self.model_choice.worth_retrying(error)
        if half_said or not (retry or transient) or isinstance(error, GuardError) or not self._may_retry():
            if not self.model_choice.give_up(error) or half_said:
                raise error
            self._calls.never_repeat()
            if self.agent.models.notice_due():
                self._io.publish(events.Failed(self.agent.masker(explain(error))))
                self._io.user.tell(say("falling-back"))
        elif retry and retry.text:
            self._io.request = self._prompt = retry.text
        else:
            await asyncio.sleep(BACK_OFF * 2 ** (attempt - 1))

    def _may_retry(self) -> bool:
        self._retries += 1
        self._calls.never_repeat()
        return self._retries <= self._profile.max_retries

    async def _act(self) -> None:
        agent = self.agent
        reading = await self._permitted_reading()
        self.is_public = strangers.is_public(agent, reading)
        if reading:
            await self._carry_out(reading)
        elif self._assignment.act:
            self.route = "intent"
            await self._act_directly(self._assignment.act)
        else:
            self.route = "model"
            await agent.toolbox.connect()
            context = await agent.hooks.prompt_context(self._prompt)
            try:
                while not await self._act_by_model(context):
                    pass
            except Declined as declined:
                found = await answer_from_plugins(agent, declined.general or self._prompt, True, bool(declined.general))
                await self._carry_out(found or Reading(reply=str(declined), why="the model may be wrong"))

    async def _carry_out(self, reading: Reading) -> None:
        agent = self.agent
        tools = [agent.tools[intent.tool][0].tool for intent in reading.intents if intent.tool in agent.tools]
        self.route = tools[0].route if tools and isinstance(tools[0], BuiltinTool) else "intent"
        if reading.is_whole:
            self._io.user.matched(all(agent.tools[intent.tool][0].read_only for intent in reading.intents))
        await self._committed()
        await IntentRunner(agent, self._io, self._calls, self._write).run(reading)

    async def _permitted_reading(self) -> Reading | None:
        """What to do with no model, if anything. While the screen is locked, that is all that is done."""
        agent, known, prompt = self.agent, self._assignment.readings, self._prompt
        reading, matches = None, self._assignment.matches and not self._messages
        if matches:
            reading = known[prompt] if prompt in known else await understand(agent, self._io, prompt)
        if strangers.is_public(agent, reading) or not await agent.lock.is_locked():
            return reading
        if matches and not reading:
            reading = await understand(agent, self._io, prompt, without_model=True)
        return strangers.for_a_stranger(agent, reading)

    async def _act_directly(self, act: Callable[[], Awaitable[str]]) -> None:
        await self._committed()
        await self._io.settled.wait()
        self._io.user.acting()
        try:
            outcome = await act()
        except VoicedError as error:
            outcome = str(error)
        self._write(json.dumps({"result": outcome}) if self.in_json else outcome)

    async def _act_by_model(self, context: list[str]) -> bool:
        """Call the model once, and run any tools it asks for. Returns whether the reply is complete."""
        if self._steps >= self._profile.max_iterations:
            raise Ended("iterations")
        step = await self._step(context)
        self._steps += 1
        if step.calls:
            if len(self._calls.entries) + len(step.calls) > self._profile.max_tool_calls:
                raise Ended("tool_calls")
            self._io.end_line()
            await self._committed()
            self._messages += step_messages(await self._calls.run(step.calls, by_model=True), step.text.strip())
            if self.agent.stops_at_a_no and any(entry.refused for entry in self._calls.entries):
                raise VoicedError(say("left-alone"))
        elif step.false_claim:
            if not step.had_tools or not self._may_retry():
                raise Ended("retries", say("not-done"))
            self._io.end_line()
            self._correct(step.text, NOTHING_DONE)
        elif not step.text.strip():
            if not self._calls.entries:
                raise VoicedError("The model's reply was empty. Ask again, or check llm.model.")
            self._write(say("not-done" if self._calls.entries[-1].error else "done"))
        return not (step.calls or step.false_claim)

    async def _step(self, context: list[str]) -> ModelOutput:
        agent, text, handle = self.agent, self._prompt, self.model_choice.handle
        self.held, self._said_before = "", len(self._io.reply)
        with self.model_choice.at_work():
            handle.health.check()
            model = await handle.backend()
        self._calls.longest_result = min(LONGEST_RESULT, model.context_tokens)
        request = await request_for(agent, model, context, [{"role": "user", "content": text}, *self._messages])
        is_a_request = self._calls.is_the_users and not (self.in_json or self._messages)
        request = replace(await agent.hooks.filtered(request), only_if_sure=is_a_request)
        reading = {name for name, (spec, _) in agent.tools.items() if spec.read_only}
        unproven = all(entry.error or entry.name in reading for entry in self._calls.entries) and not self.in_json
        # Only then is a reply held, a sentence at a time, to be checked.
        check_claims = unproven and (
            current().claims.asks_for_action(text, agent.tools) or agent.history.last_call_failed
        )
        with self.model_choice.at_work():
            step = await call_model(agent, handle, request, self._io.timeline, self._write, check_claims)
        self.model_choice.worked()
        return step

    def _write(self, text: str) -> None:
        if self.holds:
            self.held += text
        else:
            self._io.write(text)

    def _correct(self, reply: str, correction: str) -> None:
        self._messages += [{"role": "assistant", "content": reply}, {"role": "user", "content": correction}]


def _as_json(text: str) -> tuple[str, Any]:
    bare = re.sub(r"^```\w*|```$", "", text).strip()
    try:
        return bare, json.loads(bare)
    except (ValueError, RecursionError):
        return text, None
