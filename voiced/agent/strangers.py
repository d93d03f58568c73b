"""What may be done while the screen is locked, when whoever speaks may be a stranger."""

from collections.abc import Iterator, Sequence

from voiced.agent.core import AgentCore
from voiced.intents.intent import UNDO, Intent, Reading
from voiced.language import say


def is_public(agent: AgentCore, reading: Reading | None) -> bool:
    """Whether it asks for some tools, and a stranger may use them all. Anyone is told to call for help."""
    calls = reading.intents if reading else ()
    return len([*_public(agent, calls)]) == len(calls) if calls else bool(reading and reading.is_urgent)


def for_a_stranger(agent: AgentCore, reading: Reading | None) -> Reading:
    """The calls up to the first private one, and then a refusal. The model is private: it knows the conversation."""
    if reading and is_public(agent, reading):
        return reading
    public = _public(agent, reading.intents if reading else ())
    return Reading(list(public), reply=say("locked"), why="the screen is locked")


def _public(agent: AgentCore, intents: Sequence[Intent]) -> Iterator[Intent]:
    """Those before the first private one. An undo is as private as the change that it would reach."""
    changed = [change.tool for change in agent.history.recent.changes]
    for intent in intents:
        tools = [changed.pop()] if changed and (intent.tool == UNDO or intent.replaces_last) else []
        if intent.tool != UNDO or not tools:
            tools.append(intent.tool)
        if not all(_is_public(agent, name) for name in tools):
            return
        yield intent


def _is_public(agent: AgentCore, name: str) -> bool:
    return agent.lock.allows(name) or (name in agent.tools and not agent.tools[name][0].tool.private)
