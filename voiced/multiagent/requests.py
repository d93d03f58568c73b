"""What one agent asks of another, and its carrying out. It is the same in the daemon and on a worker."""

from dataclasses import replace
from typing import Any, Literal, Self

from pydantic import BaseModel, Field

from voiced.agent.audience import Audience
from voiced.agent.core import AgentCore
from voiced.agent.history import History
from voiced.agent.internal_turn import Role, in_role, internal_turn
from voiced.agent.timeline import Timeline
from voiced.agent.tool_calls import LONGEST_RESULT, Precedents
from voiced.config.schema import Profile
from voiced.errors import VoicedError
from voiced.store.conversations import Record
from voiced.tools.builtin import BuiltinTool

MOST_DEPTH = 3
MODES = ("autonomous", "hybrid", "guided")
"""The laxest first."""
RECENT_TURNS = 2


class TaskRequest(BaseModel):
    """What an agent is asked to do, and under which rules."""

    agent: str
    prompt: str
    chain: list[str] = []
    mode: Literal["autonomous", "hybrid", "guided"] = "hybrid"
    accept_all: bool = False
    """This and the mode are the asker's. The stricter of them and the agent's own applies."""
    untrusted: bool = False
    earlier: list[tuple[str, str]] = []
    """The latest requests and replies, which the user's own words may refer to."""

    @classmethod
    def from_user(cls, agent: AgentCore, prompt: str, history: History | None = None) -> Self:
        profile, turns = agent.profile, history.records[-RECENT_TURNS:] if history else []
        return cls(
            agent=profile.id,
            prompt=prompt,
            mode=profile.mode,
            accept_all=profile.accept_all,
            untrusted=bool(history and history.untrusted),
            earlier=[(turn.request[:LONGEST_RESULT], turn.reply[:LONGEST_RESULT]) for turn in turns],
        )

    @classmethod
    def from_agent(cls, asker: AgentCore, agent: str, prompt: str, untrusted: bool) -> Self:
        chain, profile = [*asker.delegated_by, asker.profile.id], asker.profile
        if agent in chain:
            raise VoicedError(f"{agent} is already working on this, so it cannot be asked. Do it yourself.")
        if len(chain) > MOST_DEPTH:
            raise VoicedError(f"This has been handed on {MOST_DEPTH} times, which is the limit. Do it yourself.")
        rules = profile.model_dump(include={"mode", "accept_all"})
        return cls(agent=agent, prompt=prompt, chain=chain, untrusted=untrusted, **rules)


class TaskResult(BaseModel):
    """The outcome of one attempt at a task."""

    text: str = Field(max_length=LONGEST_RESULT)
    """The result, or why there is none."""
    failed: bool = False
    worth_retrying: bool = False
    """The model was down, and no tool had run."""
    untrusted: bool = False
    ephemeral: bool = False
    steps: list[dict[str, Any]] = []
    milliseconds: int = 0
    worker: str = ""
    tries: int = 1


def stricter(profile: Profile, mode: str, accept_all: bool) -> dict[str, Any]:
    return {"mode": max(profile.mode, mode, key=MODES.index), "accept_all": profile.accept_all and accept_all}


async def carry_out(agent: AgentCore, request: TaskRequest, audience: Audience) -> TaskResult:
    profile, timeline = agent.profile, Timeline.now()
    rules = stricter(profile, request.mode, request.accept_all)
    await agent.toolbox.connect()
    tools = {n: pair for n, pair in agent.tools.items() if n == "delegate" or not isinstance(pair[0].tool, BuiltinTool)}
    role = Role(agent.system_prompt, tools, hooks=["prompt_context"], settings=rules)
    worker = in_role(agent, agent.models.isolated(with_fallback=True), role)
    worker = replace(worker, delegated_by=tuple(request.chain), stops_at_a_no=False)
    for asked, reply in request.earlier:
        worker.history.add(Record("", 0, asked, [], reply))
    turn = await internal_turn(worker, request.prompt, audience, timeline, Precedents(request.untrusted))
    text = turn.failure or turn.response.text
    return TaskResult(
        text=text[:LONGEST_RESULT],
        failed=bool(turn.error or turn.response.limit),
        worth_retrying=turn.model_is_down and not any(entry.started for entry in turn.calls.entries),
        untrusted=turn.calls.untrusted,
        ephemeral=timeline.ephemeral,
        steps=[agent.traces.masked(step) for step in timeline.steps()],
        milliseconds=timeline.ms(),
    )
