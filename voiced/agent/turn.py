"""One request, from the first hook to the history.

A turn may begin as a draft. Until its `TurnIO` is committed, it calls only pure hooks and the model.
"""

import asyncio
import uuid
from dataclasses import replace

from pydantic import BaseModel, ValidationError

from voiced import events
from voiced.agent.core import AgentCore
from voiced.agent.responder import Assignment, Ended, Planner, Responder
from voiced.agent.tool_calls import Precedents, ToolCalls
from voiced.agent.turn_io import TurnIO
from voiced.errors import explain
from voiced.language import say
from voiced.llm.prompt import after_others
from voiced.response import Limit, Response
from voiced.store.conversations import Record
from voiced.tools.signature import mistakes


class Turn:
    """Answers one request, and records it in the history and the traces."""

    def __init__(
        self, agent: AgentCore, io: TurnIO, planner: Planner | None = None, precedents: Precedents | None = None
    ) -> None:
        """With a `planner`, other agents may answer."""
        self.error: Exception | None = None
        self.parsed: BaseModel | None = None
        """The reply, if the agent has a `reply_shape` and the reply fits it."""
        self.misfit = ""
        """Why the latest reply did not fit the `reply_shape`."""
        self._planner = planner
        self._agent, self._io = agent, io
        self._limit = asyncio.timeout(None)
        self.calls = ToolCalls(agent, io, self._limit, precedents)
        self._key = uuid.uuid4().hex
        self._begun: asyncio.Task[None] | None = None
        self._responder = Responder(Assignment(agent, ""), io, self.calls, self._committed)
        self._ended_by: Limit | None = None
        self._answering: asyncio.Task[None] | None = None
        self._new_request, self._turned_away = "", False
        if planner:
            io.questions.check_with(self._check_answer)
            io.questions.guard_with(self._check_lock)

    @property
    def response(self) -> Response:
        responder = self._responder
        text, data = responder.answer
        text = text if responder.held or responder.in_json else self._io.reply.strip()
        return Response(text, responder.route, self.calls.results, data, self._ended_by, responder.agent.profile.id)

    @property
    def in_json(self) -> bool:
        return self._responder.in_json

    @property
    def model_is_down(self) -> bool:
        return self.error is not None and self._responder.model_choice.is_outage(self.error)

    @property
    def failure(self) -> str:
        """The error in words, with no secrets. Empty if there was none."""
        return self._agent.masker(explain(self.error)) if self.error else ""

    def outage_notice_due(self) -> bool:
        return self._agent.models.notice_due()

    async def run(self) -> None:
        """Answer the request. A failure is left in `error`, not raised."""
        io = self._io
        self._agent.history.begin_turn()
        try:
            async with self._limit:
                self._limit.reschedule(asyncio.get_running_loop().time() + self._agent.profile.max_seconds)
                io.request = await self._agent.hooks.transform("transform_input", text=io.request)
                io.heard(io.request, io.transcript)
                self._begun = asyncio.create_task(self._before_act())
                if io.request.strip():
                    await self._answer_latest()
        except Exception as error:
            self._responder.held = ""
            if isinstance(ending := Ended("time") if self._limit.expired() else error, Ended):
                self._ended_by = ending.limit
                io.end_line()
                io.write(ending.words)
            else:
                self.error = error
                io.publish(events.Failed(self.failure))

    async def keep(self) -> None:
        """Store the turn. Call it after `run`, and before the turn is seen to end."""
        await self._io.committed.wait()
        if self._worth_remembering(record := self._record(None)):
            await self._agent.history.keep(record)

    def end(self, heard: str | None, stages: dict[str, int], withdrawn: bool = False) -> None:
        """Record and publish the outcome, once `run` is over. `heard` is what reached the user, if they cut in."""
        io, agent = self._io, self._agent
        if not self._begun:
            io.heard(io.request, io.transcript)
        elif not io.committed.is_set():
            self._begun.cancel()
        if not io.committed.is_set():
            return
        self.calls.close()
        if self._worth_remembering(record := self._record(heard), withdrawn):
            agent.history.add(record)
        else:
            agent.history.withdraw(record.key)
        if heard is not None:
            io.publish(events.Interrupted())
        text = io.shown.strip() if heard is None else heard
        io.publish(events.Replied(text, heard is not None, stages, ephemeral=io.timeline.ephemeral))
        trace = {
            "agent": self._responder.agent.profile.id,
            "transcript": io.timeline.storable_request(io.transcript) or None,
            "input": record.request,
            "reply": record.reply,
            "route": self._responder.route,
            "interrupted": heard is not None,
            "limit": self._ended_by,
            "error": io.timeline.storable(explain(self.error)) if self.error else None,
            "stages": stages,
            "steps": io.timeline.steps(),
        }
        if record.started > agent.history.deleted_at:
            agent.traces.add(io.timeline.started, trace)

    def _record(self, heard: str | None) -> Record:
        io, calls = self._io, self.calls
        reply = io.timeline.storable((io.reply or io.shown).strip() if heard is None else heard)
        started, request = io.timeline.started, io.timeline.storable_request(io.request)
        record = Record(self._key, started, request, calls.messages, reply, heard is not None, calls.untrusted)
        fixed = self._responder.route != "model" or self._ended_by is not None
        return replace(record, fixed_reply=fixed, ephemeral=io.timeline.ephemeral)

    def _worth_remembering(self, record: Record, withdrawn: bool = False) -> bool:
        understood = self._begun and record.request.strip()
        worth_it = record.steps or (understood and not withdrawn and (record.reply or not self.error))
        return bool(worth_it) and record.started > self._agent.history.deleted_at

    async def _before_act(self) -> None:
        await self._io.committed.wait()
        if self._io.request.strip():
            await self._agent.hooks.tell("before_act", text=self._io.request)

    async def _committed(self) -> None:
        assert self._begun
        await asyncio.shield(self._begun)

    async def _answer_latest(self) -> None:
        """Answer the request, or the one that the user makes in reply to a question."""
        while True:
            self._answering, self._new_request = asyncio.create_task(self._answer()), ""
            try:
                return await self._answering
            except asyncio.CancelledError:
                if not self._new_request or ((task := asyncio.current_task()) and task.cancelling()):
                    raise
            self.calls.close()
            if self._turned_away:
                self._io.end_line()
                return self._io.write(say("locked"))
            self._io.request = await self._agent.hooks.transform("transform_input", text=self._new_request)
            await self._agent.hooks.tell("before_act", text=self._io.request)

    async def _check_answer(self, answer: str) -> None:
        if await self._agent.toolbox.is_request(answer):
            self._stop_answering(answer)

    async def _check_lock(self, answer: str) -> None:
        """If the screen was locked while the question was open, a stranger may be answering."""
        if not self._responder.is_public and await self._agent.lock.is_locked():
            self._turned_away = not await self._agent.toolbox.is_request(answer)
            self._stop_answering(answer)

    def _stop_answering(self, request: str) -> None:
        if self._answering:
            self._new_request = request
            self._answering.cancel()
            raise asyncio.CancelledError

    async def _answer(self) -> None:
        io, planner = self._io, self._planner
        if io.committed.is_set():
            await self._committed()
        answers: list[tuple[str, str]] = []
        for assignment in await planner.plan(io) if planner else [Assignment(self._agent, io.request, matches=True)]:
            self._hand_to(replace(assignment, prompt=after_others(assignment.prompt, answers)))
            await self._respond()
            answers.append((assignment.agent.profile.name, self._responder.answer[0]))

    def _hand_to(self, assignment: Assignment) -> None:
        io, profile = self._io, assignment.agent.profile
        io.end_line()
        if assignment.agent is not self._responder.agent:
            io.publish(events.AgentChanged(profile.id, profile.name))
            io.user.speak_as(profile.voice)
            self._limit.reschedule(asyncio.get_running_loop().time() + profile.max_seconds)
        self.calls.agent = assignment.agent
        self._responder = Responder(assignment, io, self.calls, self._committed)

    async def _respond(self) -> None:
        responder = self._responder
        await responder.respond()
        while objections := await self._objections():
            responder.reject(objections)
            await responder.respond()
        if responder.holds:
            text, responder.held = responder.answer[0], ""
            self._io.write(await self._agent.hooks.transform("transform_output", text=text))

    async def _objections(self) -> list[str]:
        await self._committed()
        await self._agent.hooks.tell("after_response", response=(response := self.response))
        if self._responder.in_json and response.data is None:
            return ["It is not valid JSON."]
        if shape := self._agent.reply_shape:
            try:
                self.parsed = shape.model_validate_json(response.text)
            except ValidationError as error:
                self.misfit = f"{mistakes(error)}."
                return [self.misfit]
        return await self._agent.hooks.objections(response)
