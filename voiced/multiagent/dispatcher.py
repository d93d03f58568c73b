"""Decides who answers a request. With one agent, that is one look at how the request ends."""

from collections.abc import Callable, Sequence
from functools import partial

from voiced import language
from voiced.agent.core import AgentCore
from voiced.agent.responder import Assignment
from voiced.agent.timeline import Timeline
from voiced.agent.turn_io import TurnIO
from voiced.agent.understanding import understand
from voiced.jobs.manager import JobManager
from voiced.multiagent.delegate import delegate_tool
from voiced.multiagent.registry import AgentRegistry
from voiced.multiagent.requests import TaskRequest
from voiced.multiagent.router import Router
from voiced.multiagent.tasks import Tasks
from voiced.plans import Instruction, Message, Selected


class Dispatcher:
    """Assigns each request to an agent: the one it names, the current one, or those the router picks."""

    def __init__(
        self,
        registry: AgentRegistry,
        router: Router,
        tasks: Tasks,
        jobs: JobManager,
        offer_tools: Callable[[Sequence[object]], object],
    ) -> None:
        """`offer_tools` is given the tool for delegating, while there are several agents."""
        self._registry, self._router, self._tasks, self._jobs = registry, router, tasks, jobs
        self._default, self._offer_tools = registry.default, offer_tools
        self._chosen = ""
        self._offered: object = None
        self._offer_delegation()

    @property
    def current(self) -> AgentCore:
        """The agent that the user has switched to. A new conversation begins with the default agent."""
        if self._chosen and not self._default.history.records:
            self._chosen = ""
        return self._registry.agents.get(self._chosen, self._default)

    async def plan(self, io: TurnIO) -> list[Assignment]:
        """Decide who answers, in order. This has no effects, as the turn may be a draft."""
        self._offer_delegation()
        default, current, text = self._default, self.current, io.request
        deferred = self._jobs.background and language.current().addressing.without_later(text)
        text, later = deferred or text, bool(deferred)
        if to := self._addressee(text):
            agent, prompt = to
            if not prompt:
                return [Assignment(agent, "", act=partial(self._switch, agent))]
            return [self._handed_off(agent, prompt) if later else Assignment(agent, prompt)]
        if current is default and not later and not self._router.has_a_choice:
            return [Assignment(default, text, matches=True)]
        if (reading := await understand(default, io, text)) and reading.intents and reading.intents[0].sure:
            return [Assignment(default, text, matches=True, readings={text: reading})]
        if later:
            return [self._handed_off(None if current is default and self._router.has_a_choice else current, text)]
        plan = await self._router.plan(self._message(text), io.timeline) if current is default else []
        return [Assignment(self._registry.on_behalf(one.agent_id), one.prompt) for one in plan] or [
            Assignment(current, text, matches=current is default, readings={text: reading})
        ]

    async def instructions(self, message: Message, passed_on: bool) -> list[Instruction]:
        """Plan a request for an outside client. Nothing is run, and the conversation plays no part."""
        text = message.user_message
        if (to := self._addressee(text)) and to[1]:
            return [Instruction(agent_id=to[0].profile.id, action="answer", prompt=to[1])]
        mentioned = self._registry.among(message.mentioned_agents)
        selected = [
            one for one in self._registry.among([message.selected_agent.model_dump()]) if one is not self._default
        ]
        if not (mentioned or selected) and (plan := await self._router.plan(message, Timeline.now(), passed_on)):
            return plan
        chosen = mentioned or selected or [self._default]
        return [Instruction(agent_id=agent.profile.id, action="answer", prompt=text) for agent in chosen]

    def _addressee(self, text: str) -> tuple[AgentCore, str] | None:
        addressing = language.current().addressing
        if len(self._registry.agents) > 1 and (found := addressing.address(text, names := self._registry.names)):
            return names.get(found.agent, self._default), found.prompt
        return None

    async def _switch(self, agent: AgentCore) -> str:
        self._chosen = agent.profile.id
        return language.say("talking-to", agent=agent.profile.name)

    def _handed_off(self, agent: AgentCore | None, prompt: str) -> Assignment:
        async def start() -> str:
            request = TaskRequest.from_user(agent or self._default, prompt, self._default.history)
            return (await self._tasks.start(request, routed=agent is not None)).promise()

        return Assignment(self.current, prompt, act=start)

    def _message(self, text: str) -> Message:
        profile, turns = self._default.profile, self._default.history.records
        return Message(
            user_message=text,
            selected_agent=Selected(id=profile.id, name=profile.name),
            universal_agent_last_message=turns[-1].reply if turns else "",
        )

    def _offer_delegation(self) -> None:
        if (agents := self._registry.agents) is not self._offered and (len(agents) > 1 or self._offered):
            self._offered = agents
            self._offer_tools([delegate_tool(self._registry, self._tasks, self._jobs)] * (len(agents) > 1))
