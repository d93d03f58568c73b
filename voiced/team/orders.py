"""What one agent asks of another, and its carrying out. It is the same in the daemon and on a worker."""

from collections.abc import Sequence
from typing import Any, Literal, Self

from pydantic import BaseModel, Field

from voiced.agent.actor import Actor
from voiced.agent.aside import Aside, Audience, Backstage, Brief
from voiced.agent.calls import LONGEST_RESULT
from voiced.agent.history import History
from voiced.agent.timeline import Timeline
from voiced.agent.turn import Turn
from voiced.config.schema import Profile
from voiced.errors import VoicedError, explain
from voiced.store.conversations import Record
from voiced.tools.errand import Errand

MOST_DEPTH = 3
MODES = ("autonomous", "hybrid", "guided")
"""The laxest first."""
RECENT_TURNS = 2
KEPT_FAILING = "It was begun {} times, and cut off each time."


class Order(BaseModel):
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
    def from_user(cls, actor: Actor, prompt: str, history: History | None = None) -> Self:
        profile, turns = actor.profile, history.records[-RECENT_TURNS:] if history else []
        return cls(
            agent=profile.id,
            prompt=prompt,
            mode=profile.mode,
            accept_all=profile.accept_all,
            untrusted=bool(history and history.untrusted),
            earlier=[(turn.request[:LONGEST_RESULT], turn.reply[:LONGEST_RESULT]) for turn in turns],
        )

    @classmethod
    def from_agent(cls, asker: Actor, agent: str, prompt: str, untrusted: bool) -> Self:
        chain, profile = [*asker.chain, asker.profile.id], asker.profile
        if agent in chain:
            raise VoicedError(f"{agent} is already working on this, so it cannot be asked. Do it yourself.")
        if len(chain) > MOST_DEPTH:
            raise VoicedError(f"This has been handed on {MOST_DEPTH} times, which is the limit. Do it yourself.")
        rules = profile.model_dump(include={"mode", "accept_all"})
        return cls(agent=agent, prompt=prompt, chain=chain, untrusted=untrusted, **rules)


class Outcome(BaseModel):
    text: str = Field(max_length=LONGEST_RESULT)
    """The result, or why there is none."""
    failed: bool = False
    worth_retrying: bool = False
    """The model was down, and no tool had run."""
    untrusted: bool = False
    steps: list[dict[str, Any]] = []
    milliseconds: int = 0
    worker: str = ""
    tries: int = 1


def stricter(profile: Profile, mode: str, accept_all: bool) -> dict[str, Any]:
    return {"mode": max(profile.mode, mode, key=MODES.index), "accept_all": profile.accept_all and accept_all}


async def carry_out(actor: Actor, order: Order, audience: Audience) -> Outcome:
    profile, timeline = actor.profile, Timeline.now()
    rules = stricter(profile, order.mode, order.accept_all)
    await actor.plugins.connect()
    tools = {n: pair for n, pair in actor.tools.items() if n == "delegate" or not isinstance(pair[0].tool, Errand)}
    brief = Brief(actor.system_prompt, tools, hooks=["prompt_context"], settings=rules, stops_at_a_no=False)
    aside = Aside(actor, actor.models.apart(with_fallback=True), brief)
    aside.chain = tuple(order.chain)
    _remember(aside.history, order.earlier)
    turn = Turn(aside, Backstage(aside, audience, order.prompt, timeline))
    turn.calls.untrusted = order.untrusted
    try:
        await turn.run()
    finally:
        turn.calls.close()
    text = actor.plugins.masker(explain(turn.error)) if turn.error else turn.response.text
    return Outcome(
        text=text[:LONGEST_RESULT],
        failed=bool(turn.error or turn.response.limit),
        worth_retrying=turn.model_is_down and not any(entry.started for entry in turn.calls.entries),
        untrusted=turn.calls.untrusted,
        steps=[actor.traces.masked(step) for step in timeline.steps()],
        milliseconds=timeline.ms(),
    )


def _remember(history: History, turns: Sequence[tuple[str, str]]) -> None:
    for request, reply in turns:
        history.add(Record("", 0, request, [], reply))
