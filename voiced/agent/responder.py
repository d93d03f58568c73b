"""One agent's answer to one prompt: by a sentence or by its model and tools, with retries."""

import asyncio
import itertools
import json
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Protocol

import pydantic_core

from voiced import events
from voiced.agent import phrasing
from voiced.agent.actor import Actor
from voiced.agent.calls import LONGEST_RESULT, Calls
from voiced.agent.casting import Casting
from voiced.agent.claims import is_an_order, only_reads
from voiced.agent.entry import DECLINED, step_messages
from voiced.agent.exchange import Exchange
from voiced.agent.history import Message
from voiced.agent.step import Step, request_for, take_step
from voiced.backends import ToolCall
from voiced.errors import TransientError, VoicedError, explain
from voiced.plugins.hooks import GuardError
from voiced.response import Limit, Route
from voiced.tools.errand import Errand
from voiced.tools.results import sayable

BACK_OFF = 0.3
"""Seconds before the first retry. It doubles with each."""
REJECTED = "That reply was rejected: {} Answer again."
NOTHING_DONE = (
    "No tool has succeeded, so nothing was done. Call the right tool now, or say plainly that you cannot do it."
)


class Ended(Exception):
    def __init__(self, limit: Limit, words: str = "") -> None:
        self.limit, self.words = limit, words or phrasing.ENDINGS[limit]


@dataclass(frozen=True)
class Part:
    """Of a turn. Most turns have one."""

    actor: Actor
    prompt: str
    matches: bool = False
    """The prompt is the user's own, and is tried against the tools' sentences."""
    act: Callable[[], Awaitable[str]] | None = None
    """What to do in place of answering. It returns the reply."""


class Planner(Protocol):
    async def plan(self, exchange: Exchange) -> list[Part]:
        """Who answers a request, in order."""


class Responder:
    def __init__(self, part: Part, exchange: Exchange, calls: Calls, committed: Callable[[], Awaitable[None]]) -> None:
        self.actor, self.casting = part.actor, Casting(part.actor.models)
        self.route: Route = "model"
        self.in_json = self.actor.profile.reply_format == "json"
        self.holds = self.in_json or self.actor.hooks.has("validate_response", "transform_output")
        self.held = ""
        self._part, self._prompt, self._profile = part, part.prompt, part.actor.profile
        self._exchange, self._calls, self._committed = exchange, calls, committed
        self._working: list[Message] = []
        """What follows the prompt, corrections included."""
        self._steps = self._retries = 0
        self._begins_at = self._said_before = len(exchange.reply)
        """How much of the reply came before this answer, and before the model's latest step."""

    @property
    def answer(self) -> tuple[str, Any]:
        """And what it parses to, if it is meant to be JSON."""
        text = (self.held or self._exchange.reply[self._begins_at :]).strip()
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
        """Before `respond` is called again."""
        if self.route != "model" or not self._may_retry():
            raise Ended("retries")
        self._correct(self.held, REJECTED.format(" ".join(objections)))
        self.held = ""

    async def _recover(self, error: Exception, attempt: int) -> None:
        """Return if the step that failed should be tried again."""
        await self._committed()
        retry = await self.actor.hooks.retry(error, attempt)
        half_said = len(self._exchange.reply) > self._said_before
        passing = isinstance(error, TransientError) and self.casting.worth_retrying(error)
        if half_said or not (retry or passing) or isinstance(error, GuardError) or not self._may_retry():
            if not self.casting.give_up(error) or half_said:
                raise error
            self._calls.never_repeat()
            if self.actor.models.notice_due():
                self._exchange.publish(events.Failed(self.actor.plugins.masker(explain(error))))
                self._exchange.user.tell(phrasing.FALLING_BACK)
        elif retry and retry.text:
            self._exchange.request = self._prompt = retry.text
        else:
            await asyncio.sleep(BACK_OFF * 2 ** (attempt - 1))

    def _may_retry(self) -> bool:
        self._retries += 1
        self._calls.never_repeat()
        return self._retries <= self._profile.max_retries

    async def _act(self) -> None:
        actor = self.actor
        if self._part.act:
            self.route = "intent"
            await self._act_directly(self._part.act)
        elif self._part.matches and not self._working and (call := await actor.match(self._prompt)):
            tool = actor.tools[call.name][0].tool if call.name in actor.tools else None
            self.route = tool.route if isinstance(tool, Errand) else "intent"
            await self._act_on_intent(call)
        else:
            self.route = "model"
            await actor.plugins.connect()
            context = await actor.hooks.prompt_context(self._prompt)
            while not await self._act_by_model(context):
                pass

    async def _act_directly(self, act: Callable[[], Awaitable[str]]) -> None:
        await self._committed()
        await self._exchange.settled.wait()
        self._exchange.user.acting()
        try:
            outcome = await act()
        except VoicedError as error:
            outcome = str(error)
        self._write(json.dumps({"result": outcome}) if self.in_json else outcome)

    async def _act_on_intent(self, call: ToolCall) -> None:
        await self._committed()
        [entry] = await self._calls.run([call], by_model=False)
        if entry.fault:
            raise entry.fault
        if self.in_json:
            outcome = {"error": entry.error} if entry.error else {"result": entry.value}
            self._write(pydantic_core.to_json(outcome, fallback=str).decode())
        elif entry.error:
            self._write(phrasing.LEFT_ALONE if entry.error == DECLINED else entry.error)
        elif entry.value is None:
            self._write("" if self._exchange.shown and not self._exchange.shown.endswith("?\n") else "Done.")
        else:
            self._write(self._calls.cut(sayable(entry.value)))

    async def _act_by_model(self, context: list[str]) -> bool:
        """One step. Returns whether the reply is whole."""
        if self._steps >= self._profile.max_iterations:
            raise Ended("iterations")
        step = await self._step(context)
        self._steps += 1
        if step.calls:
            if len(self._calls.entries) + len(step.calls) > self._profile.max_tool_calls:
                raise Ended("tool_calls")
            self._exchange.end_line()
            await self._committed()
            self._working += step_messages(await self._calls.run(step.calls, by_model=True), step.text.strip())
            if self.actor.stops_at_a_no and any(entry.refused for entry in self._calls.entries):
                raise VoicedError(phrasing.LEFT_ALONE)
        elif step.false_claim:
            if not step.had_tools or not self._may_retry():
                raise Ended("retries", phrasing.NOT_DONE)
            self._exchange.end_line()
            self._correct(step.text, NOTHING_DONE)
        elif not step.text.strip():
            if not self._calls.entries:
                raise VoicedError("The model's reply was empty. Ask again, or check llm.model.")
            self._write(phrasing.NOT_DONE if self._calls.entries[-1].error else "Done.")
        return not (step.calls or step.false_claim)

    async def _step(self, context: list[str]) -> Step:
        actor, text, player = self.actor, self._prompt, self.casting.player
        self.held, self._said_before = "", len(self._exchange.reply)
        with self.casting.at_work():
            player.health.check()
            model = await player.backend()
        self._calls.longest_result = min(LONGEST_RESULT, model.context_tokens)
        request = request_for(actor, model, context, [{"role": "user", "content": text}, *self._working])
        request = await actor.hooks.filtered(request)
        unproven = all(entry.error or only_reads(entry.name) for entry in self._calls.entries) and not self.in_json
        check_claims = unproven and (is_an_order(text, actor.tools) or actor.history.last_call_failed)
        with self.casting.at_work():
            step = await take_step(actor, player, request, self._exchange.timeline, self._write, check_claims)
        self.casting.worked()
        return step

    def _write(self, text: str) -> None:
        if self.holds:
            self.held += text
        else:
            self._exchange.write(text)

    def _correct(self, reply: str, correction: str) -> None:
        self._working += [{"role": "assistant", "content": reply}, {"role": "user", "content": correction}]


def _as_json(text: str) -> tuple[str, Any]:
    bare = re.sub(r"^```\w*|```$", "", text).strip()
    try:
        return bare, json.loads(bare)
    except (ValueError, RecursionError):
        return text, None
