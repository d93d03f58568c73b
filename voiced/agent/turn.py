"""The act loop: one request, from the first hook to the history.

A turn may begin as a draft. Until its exchange is committed it calls only pure hooks and the model.
"""

import asyncio
import itertools
import json
import re
import uuid
from typing import Any

import pydantic_core

from voiced import events
from voiced.agent import phrasing
from voiced.agent.actor import Actor
from voiced.agent.calls import LONGEST_RESULT, Calls
from voiced.agent.casting import Casting
from voiced.agent.claims import is_an_order, only_reads
from voiced.agent.entry import DECLINED, step_messages
from voiced.agent.errand import Errand
from voiced.agent.exchange import Exchange
from voiced.agent.history import Message
from voiced.agent.step import Step, request_for, take_step
from voiced.backends import ToolCall
from voiced.errors import TransientError, VoicedError, explain
from voiced.plugins.hooks import GuardError
from voiced.response import Limit, Response, Route
from voiced.store.conversations import Record

BACK_OFF = 0.3
"""Seconds before the first retry. It doubles with each."""
REJECTED = "That reply was rejected: {} Answer again."
NOTHING_DONE = (
    "No tool has succeeded, so nothing was done. Call the right tool now, or say plainly that you cannot do it."
)


class Ended(Exception):
    def __init__(self, limit: Limit, words: str = "") -> None:
        self.limit, self.words = limit, words or phrasing.ENDINGS[limit]


class Turn:
    def __init__(self, actor: Actor, exchange: Exchange) -> None:
        self.error: Exception | None = None
        self.route: Route = "model"
        self._actor, self._exchange, self._profile = actor, exchange, actor.profile
        self._limit = asyncio.timeout(None)
        self.calls = Calls(actor, exchange, self._limit)
        self._casting = Casting(actor.models)
        self._key = uuid.uuid4().hex
        self._begun: asyncio.Task[None] | None = None
        self._working: list[Message] = []
        """What follows the request in this turn, corrections included."""
        self._steps = self._retries = 0
        self._in_json = self._profile.reply_format == "json"
        self._holds = self._in_json or actor.hooks.has("validate_response", "transform_output")
        self._held = ""
        self._said_before = 0
        """How much of the reply came before the model's latest step."""
        self._ended_by: Limit | None = None

    @property
    def response(self) -> Response:
        text = (self._held or self._exchange.reply).strip()
        text, data = _as_json(text) if self._in_json else (text, None)
        return Response(text, self.route, self.calls.results, data, self._ended_by)

    @property
    def model_is_down(self) -> bool:
        return self.error is not None and self._casting.is_outage(self.error)

    async def run(self) -> None:
        """A failure is left in `error`."""
        exchange = self._exchange
        self._actor.history.begin_turn()
        try:
            async with self._limit:
                self._limit.reschedule(asyncio.get_running_loop().time() + self._profile.max_seconds)
                exchange.request = await self._actor.hooks.transform("transform_input", text=exchange.request)
                exchange.heard(exchange.request, exchange.transcript)
                self._begun = asyncio.create_task(self._before_act())
                if exchange.request.strip():
                    await self._answer()
        except Exception as error:
            self._held = ""
            if isinstance(ending := Ended("time") if self._limit.expired() else error, Ended):
                self._ended_by = ending.limit
                exchange.end_line()
                exchange.write(ending.words)
            else:
                self.error = error
                exchange.publish(events.Failed(self._actor.plugins.masker(explain(error))))

    async def keep(self) -> None:
        """After `run`, and before the turn is seen to end."""
        await self._exchange.committed.wait()
        if self._worth_remembering(record := self._record(None)):
            await self._actor.history.keep(record)

    def end(self, heard: str | None, stages: dict[str, int], withdrawn: bool = False) -> None:
        """After `run` has returned or been cancelled. `heard` is what reached the user, if they cut in."""
        exchange, actor = self._exchange, self._actor
        if not self._begun:
            exchange.heard(exchange.request, exchange.transcript)
        elif not exchange.committed.is_set():
            self._begun.cancel()
        if not exchange.committed.is_set():
            return
        self.calls.close()
        if self._worth_remembering(record := self._record(heard), withdrawn):
            actor.history.add(record)
        else:
            actor.history.withdraw(record.key)
        if heard is not None:
            exchange.publish(events.Interrupted())
        exchange.publish(events.Replied(exchange.shown.strip() if heard is None else heard, heard is not None, stages))
        trace = {
            "agent": self._profile.id,
            "transcript": exchange.transcript or None,
            "input": exchange.request,
            "reply": record.reply,
            "route": self.route,
            "interrupted": heard is not None,
            "limit": self._ended_by,
            "error": explain(self.error) if self.error else None,
            "stages": stages,
            "steps": exchange.timeline.steps(),
        }
        if record.started > actor.history.deleted_at:
            actor.traces.add(exchange.timeline.started, trace)

    def _record(self, heard: str | None) -> Record:
        exchange, calls = self._exchange, self.calls
        reply = (exchange.reply or exchange.shown).strip() if heard is None else heard
        started = exchange.timeline.started
        return Record(self._key, started, exchange.request, calls.messages, reply, heard is not None, calls.untrusted)

    def _worth_remembering(self, record: Record, withdrawn: bool = False) -> bool:
        understood = self._begun and record.request.strip()
        worth_it = record.steps or (understood and not withdrawn and (record.reply or not self.error))
        return bool(worth_it) and record.started > self._actor.history.deleted_at

    async def _before_act(self) -> None:
        await self._exchange.committed.wait()
        if self._exchange.request.strip():
            await self._actor.hooks.tell("before_act", text=self._exchange.request)

    async def _committed(self) -> None:
        assert self._begun
        await asyncio.shield(self._begun)

    async def _answer(self) -> None:
        if self._exchange.committed.is_set():
            await self._committed()
        while objections := await self._attempt():
            if self.route != "model" or not self._may_retry():
                raise Ended("retries")
            self._correct(self._held, REJECTED.format(" ".join(objections)))
            self._held = ""
        if self._holds:
            text, self._held = self.response.text, ""
            self._exchange.write(await self._actor.hooks.transform("transform_output", text=text))

    async def _attempt(self) -> list[str]:
        """Write a reply, and return what is wrong with it."""
        hooks = self._actor.hooks
        for attempt in itertools.count(1):
            try:
                await self._act()
                break
            except Ended:
                raise
            except Exception as error:
                await self._recover(error, attempt)
        await self._committed()
        await hooks.tell("after_response", response=(response := self.response))
        if self._in_json and response.data is None:
            return ["It is not valid JSON."]
        return await self._actor.objections(response)

    async def _recover(self, error: Exception, attempt: int) -> None:
        """Return if the step that failed should be tried again."""
        await self._committed()
        retry = await self._actor.hooks.retry(error, attempt)
        half_said = len(self._exchange.reply) > self._said_before
        passing = isinstance(error, TransientError) and self._casting.worth_retrying(error)
        if half_said or not (retry or passing) or isinstance(error, GuardError) or not self._may_retry():
            if not self._casting.give_up(error) or half_said:
                raise error
            self.calls.never_repeat()
            if self._actor.models.notice_due():
                self._exchange.publish(events.Failed(self._actor.plugins.masker(explain(error))))
                self._exchange.user.tell(phrasing.FALLING_BACK)
        elif retry and retry.text:
            self._exchange.request = retry.text
        else:
            await asyncio.sleep(BACK_OFF * 2 ** (attempt - 1))

    def _may_retry(self) -> bool:
        self._retries += 1
        self.calls.never_repeat()
        return self._retries <= self._profile.max_retries

    async def _act(self) -> None:
        actor = self._actor
        if not self._working and (call := await actor.match(self._exchange.request)):
            tool = actor.tools[call.name][0].tool if call.name in actor.tools else None
            self.route = tool.route if isinstance(tool, Errand) else "intent"
            await self._act_on_intent(call)
        else:
            self.route = "model"
            await actor.plugins.connect()
            context = await actor.hooks.prompt_context(self._exchange.request)
            while not await self._act_by_model(context):
                pass

    async def _act_on_intent(self, call: ToolCall) -> None:
        await self._committed()
        [entry] = await self.calls.run([call], by_model=False)
        if entry.fault:
            raise entry.fault
        if self._in_json:
            outcome = {"error": entry.error} if entry.error else {"result": entry.value}
            self._write(pydantic_core.to_json(outcome, fallback=str).decode())
        elif entry.error:
            self._write(phrasing.LEFT_ALONE if entry.error == DECLINED else entry.error)
        elif entry.value is None:
            self._write("" if self._exchange.shown and not self._exchange.shown.endswith("?\n") else "Done.")
        else:
            self._write(self.calls.cut(phrasing.sayable(entry.value)))

    async def _act_by_model(self, context: list[str]) -> bool:
        """One step. Returns whether the reply is whole."""
        if self._steps >= self._profile.max_iterations:
            raise Ended("iterations")
        step = await self._step(context)
        self._steps += 1
        if step.calls:
            if len(self.calls.entries) + len(step.calls) > self._profile.max_tool_calls:
                raise Ended("tool_calls")
            self._exchange.end_line()
            await self._committed()
            self._working += step_messages(await self.calls.run(step.calls, by_model=True), step.text.strip())
            if self._actor.stops_at_a_no and any(entry.refused for entry in self.calls.entries):
                raise VoicedError(phrasing.LEFT_ALONE)
        elif step.false_claim:
            if not step.had_tools or not self._may_retry():
                raise Ended("retries", phrasing.NOT_DONE)
            self._exchange.end_line()
            self._correct(step.text, NOTHING_DONE)
        elif not step.text.strip():
            if not self.calls.entries:
                raise VoicedError("The model's reply was empty. Ask again, or check llm.model.")
            self._write(phrasing.NOT_DONE if self.calls.entries[-1].error else "Done.")
        return not (step.calls or step.false_claim)

    async def _step(self, context: list[str]) -> Step:
        actor, text, player = self._actor, self._exchange.request, self._casting.player
        self._held, self._said_before = "", len(self._exchange.reply)
        with self._casting.at_work():
            player.health.check()
            model = await player.backend()
        self.calls.longest_result = min(LONGEST_RESULT, model.context_tokens)
        request = request_for(actor, model, context, [{"role": "user", "content": text}, *self._working])
        request = await actor.hooks.filtered(request)
        unproven = all(entry.error or only_reads(entry.name) for entry in self.calls.entries) and not self._in_json
        check_claims = unproven and (is_an_order(text, actor.tools) or actor.history.last_call_failed)
        with self._casting.at_work():
            step = await take_step(actor, player, request, self._exchange.timeline, self._write, check_claims)
        self._casting.worked()
        return step

    def _write(self, text: str) -> None:
        if self._holds:
            self._held += text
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
