"""Decides who answers a request. With one agent, that is one look at how the request ends."""

import asyncio
from functools import partial

from voiced.agent.actor import Actor
from voiced.agent.board import Board
from voiced.agent.exchange import Exchange
from voiced.agent.responder import Part
from voiced.agent.timeline import Timeline
from voiced.plans import Instruction, Message, Selected
from voiced.team import addressing
from voiced.team.cast import Cast
from voiced.team.delegate import delegate_tool, promise
from voiced.team.orders import Order
from voiced.team.router import Router
from voiced.team.tasks import Tasks


class Team:
    def __init__(self, front: Actor, board: Board) -> None:
        self.cast = Cast(front)
        self.router = Router(self.cast)
        self.tasks = Tasks(self.cast, self.router, board)
        self._front, self._board = front, board
        self._chosen = ""
        self._offered: object = None
        front.team = self
        self._offer_delegation()

    @property
    def current(self) -> Actor:
        """The one that the user has switched to. A new conversation begins with the default agent."""
        if self._chosen and not self._front.history.records:
            self._chosen = ""
        return self.cast.agents.get(self._chosen, self._front)

    async def plan(self, exchange: Exchange) -> list[Part]:
        """It has no effects, as the turn may be a draft."""
        self._offer_delegation()
        front, current, text = self._front, self.current, exchange.request
        deferred = self._board.background and addressing.without_later(text)
        text, later = deferred or text, bool(deferred)
        if to := self._addressee(text):
            actor, prompt = to
            if not prompt:
                return [Part(actor, "", act=partial(self._switch, actor))]
            return [self._handed_off(actor, prompt) if later else Part(actor, prompt)]
        if current is front and not later and not self.router.has_a_choice:
            return [Part(front, text, matches=True)]
        if await front.match(text):
            return [Part(front, text, matches=True)]
        if later:
            return [self._handed_off(None if current is front and self.router.has_a_choice else current, text)]
        plan = await self.router.plan(self._message(text), exchange.timeline) if current is front else []
        return [Part(self.cast.on_behalf(one.agent_id), one.prompt) for one in plan] or [Part(current, text)]

    async def instructions(self, message: Message, passed_on: bool) -> list[Instruction]:
        """For an outside client. Nothing is run, and the conversation plays no part."""
        text = message.user_message
        if (to := self._addressee(text)) and to[1]:
            return [Instruction(agent_id=to[0].profile.id, action="answer", prompt=to[1])]
        actors = self.cast.among(message.mentioned_agents)
        selected = [one for one in self.cast.among([message.selected_agent.model_dump()]) if one is not self._front]
        if not (actors or selected) and (plan := await self.router.plan(message, Timeline.now(), passed_on)):
            return plan
        chosen = actors or selected or [self._front]
        return [Instruction(agent_id=actor.profile.id, action="answer", prompt=text) for actor in chosen]

    async def close(self) -> None:
        await asyncio.gather(self.tasks.close(), self.router.close(), self.cast.close())

    def _addressee(self, text: str) -> tuple[Actor, str] | None:
        if len(self.cast.agents) > 1 and (found := addressing.address(text, names := self.cast.names)):
            return names.get(found.agent, self._front), found.prompt
        return None

    async def _switch(self, actor: Actor) -> str:
        self._chosen = actor.profile.id
        return f"You are talking to {actor.profile.name}."

    def _handed_off(self, actor: Actor | None, prompt: str) -> Part:
        async def start() -> str:
            order = Order.from_user(actor or self._front, prompt, self._front.history)
            return promise(await self.tasks.start(order, routed=actor is not None))

        return Part(self.current, prompt, act=start)

    def _message(self, text: str) -> Message:
        profile, turns = self._front.profile, self._front.history.records
        return Message(
            user_message=text,
            selected_agent=Selected(id=profile.id, name=profile.name),
            universal_agent_last_message=turns[-1].reply if turns else "",
        )

    def _offer_delegation(self) -> None:
        if (agents := self.cast.agents) is not self._offered and (len(agents) > 1 or self._offered):
            self._offered = agents
            self._front.plugins.lend("voiced.team", [delegate_tool(self.cast, self.tasks)] * (len(agents) > 1))
