"""One request, from the first hook to the history.

A turn may begin as a draft. Until its exchange is committed it calls only pure hooks and the model.
"""

import asyncio
import uuid
from dataclasses import replace

from voiced import events
from voiced.agent.actor import Actor
from voiced.agent.calls import Calls
from voiced.agent.exchange import Exchange
from voiced.agent.prompt import after_others
from voiced.agent.responder import Ended, Part, Responder
from voiced.errors import explain
from voiced.response import Limit, Response
from voiced.store.conversations import Record


class Turn:
    def __init__(self, actor: Actor, exchange: Exchange) -> None:
        self.error: Exception | None = None
        self._actor, self._exchange = actor, exchange
        self._limit = asyncio.timeout(None)
        self.calls = Calls(actor, exchange, self._limit)
        self._key = uuid.uuid4().hex
        self._begun: asyncio.Task[None] | None = None
        self._responder = Responder(Part(actor, ""), exchange, self.calls, self._committed)
        self._ended_by: Limit | None = None

    @property
    def response(self) -> Response:
        responder = self._responder
        text, data = responder.answer
        text = text if responder.held or responder.in_json else self._exchange.reply.strip()
        return Response(text, responder.route, self.calls.results, data, self._ended_by, responder.actor.profile.id)

    @property
    def in_json(self) -> bool:
        return self._responder.in_json

    @property
    def model_is_down(self) -> bool:
        return self.error is not None and self._responder.casting.is_outage(self.error)

    async def run(self) -> None:
        """A failure is left in `error`."""
        exchange = self._exchange
        self._actor.history.begin_turn()
        try:
            async with self._limit:
                self._limit.reschedule(asyncio.get_running_loop().time() + self._actor.profile.max_seconds)
                exchange.request = await self._actor.hooks.transform("transform_input", text=exchange.request)
                exchange.heard(exchange.request, exchange.transcript)
                self._begun = asyncio.create_task(self._before_act())
                if exchange.request.strip():
                    await self._answer()
        except Exception as error:
            self._responder.held = ""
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
            "agent": self._responder.actor.profile.id,
            "transcript": exchange.transcript or None,
            "input": exchange.request,
            "reply": record.reply,
            "route": self._responder.route,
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
        exchange, team = self._exchange, self._actor.team
        if exchange.committed.is_set():
            await self._committed()
        answers: list[tuple[str, str]] = []
        for part in await team.plan(exchange) if team else [Part(self._actor, exchange.request, matches=True)]:
            self._hand_to(replace(part, prompt=after_others(part.prompt, answers)))
            await self._respond()
            answers.append((part.actor.profile.name, self._responder.answer[0]))

    def _hand_to(self, part: Part) -> None:
        exchange, profile = self._exchange, part.actor.profile
        exchange.end_line()
        if part.actor is not self._responder.actor:
            exchange.publish(events.AgentChanged(profile.id, profile.name))
            exchange.user.speak_as(profile.voice)
            self._limit.reschedule(asyncio.get_running_loop().time() + profile.max_seconds)
        self.calls.actor = part.actor
        self._responder = Responder(part, exchange, self.calls, self._committed)

    async def _respond(self) -> None:
        responder = self._responder
        await responder.respond()
        while objections := await self._objections():
            responder.reject(objections)
            await responder.respond()
        if responder.holds:
            text, responder.held = responder.answer[0], ""
            self._exchange.write(await self._actor.hooks.transform("transform_output", text=text))

    async def _objections(self) -> list[str]:
        await self._committed()
        await self._actor.hooks.tell("after_response", response=(response := self.response))
        if self._responder.in_json and response.data is None:
            return ["It is not valid JSON."]
        return await self._actor.objections(response)
