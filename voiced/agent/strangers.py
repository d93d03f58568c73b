"""What may be done while the screen is locked, when whoever speaks may be a stranger."""

from itertools import takewhile

from voiced.agent.core import AgentCore
from voiced.intents.intent import UNDO, Intent, Reading
from voiced.language import say


def is_public(agent: AgentCore, reading: Reading | None) -> bool:
    """Whether it asks for some tools, and a stranger may use them all. Anyone is told to call for help."""
    calls = reading.intents if reading else ()
    return all(_is_public(agent, intent) for intent in calls) if calls else bool(reading and reading.is_urgent)


def for_a_stranger(agent: AgentCore, reading: Reading | None) -> Reading:
    """The calls up to the first private one, and then a refusal. The model is private: it knows the conversation."""
    if reading and is_public(agent, reading):
        return reading
    public = takewhile(lambda intent: _is_public(agent, intent), reading.intents if reading else ())
    return Reading(list(public), reply=say("locked"), why="the screen is locked")


def _is_public(agent: AgentCore, intent: Intent) -> bool:
    changes = agent.history.recent.changes
    name = changes[-1].tool if intent.tool == UNDO and changes else intent.tool
    return agent.lock.allows(name) or (name in agent.tools and not agent.tools[name][0].tool.private)
