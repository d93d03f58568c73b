"""Decides what a request means in the conversation: an answer, some calls, a set reply, or work for the model."""

import asyncio
import json
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from voiced.agent.core import AgentCore
from voiced.agent.recent import Change
from voiced.agent.second_opinion import second_opinion
from voiced.agent.turn_io import TurnIO
from voiced.backends import ToolCall
from voiced.common.threads import in_thread
from voiced.errors import VoicedError
from voiced.intents.intent import UNDO, Intent, LastCall, Reading
from voiced.language import current, say
from voiced.tools.builtin import BuiltinTool

if TYPE_CHECKING:
    from voiced.answers.topics import Topic


T = TypeVar("T")

FOLLOW_UP_SECONDS = 300
ANSWER_SECONDS = 120
"""How long a question waits for the next `voiced ask`, when there is no daemon."""
LONGEST_QUESTION = 300
"""Characters."""
LIKE_A_TOOL = 1.1
"""A relevance, out of about 2."""


async def understand(agent: AgentCore, io: TurnIO, text: str, without_model: bool = False) -> Reading | None:
    """What a request means, in the light of the conversation. None leaves it to the model. It has no effects."""
    asked = agent.history.recent.question
    if asked and time.time() - asked.asked_at < ANSWER_SECONDS and asked.intents[0].tool in agent.tools:
        yes_or_no = current().basics.is_yes(text) or current().basics.is_no(text)
        if yes_or_no if asked.yes_or_no else not await agent.toolbox.is_request(text):
            io.questions.prepare(asked.answers | {asked.question: text})
            return Reading(asked.intents)
    if agent.history.last_call_failed and current().basics.is_yes(text) and not agent.models.has_tools:
        return Reading(reply=say("late-yes"), why="agrees too late")  # "Okay." would pass for done.
    reading = await read(agent, text, _last_call(agent), without_model)
    if reading and [intent.tool for intent in reading.intents] == [UNDO] and _last_order_came_to_nothing(agent):
        return replace(reading, intents=[replace(reading.intents[0], sure=False)])
    return reading


async def read(
    agent: AgentCore, text: str, last: LastCall | None = None, without_model: bool = False, ask_twice: bool = True
) -> Reading | None:
    """The tools' own sentences come first. An emergency, a risk or an answer that a plugin holds outranks any guess.

    With `ask_twice`, what would be refused goes to the large model for a second opinion.
    """
    has_tools = agent.models.has_tools and not without_model
    is_refusal = agent.hooks.has("call_off") and current().requests.is_refusal(text[:LONGEST_QUESTION])
    if is_refusal and (cancelling := await _first_usable(agent, await agent.hooks.call_off(text), has_tools)):
        return Reading(cancelling)  # "Okay, I won't" would not be true.
    reading = await agent.toolbox.read(text, last, has_tools, agent.spoken_name)
    if objection := await agent.toolbox.objection(text, last, has_tools):
        return Reading(reply=objection, why="names a time that cannot be")
    reading = await _for_another_time(agent, text, reading, has_tools) or reading
    intents = reading.intents if reading else ()
    topic, requests = None, current().requests
    if not agent.toolbox.is_fixed and all(intent.guessed for intent in intents):
        topic = await _topic(agent, text, has_tools)
        only_reads = all(agent.tools[intent.tool][0].read_only for intent in intents if intent.tool in agent.tools)
        is_urgent = topic and topic.is_urgent and (only_reads or current().moods.mood(text) != "order")
        if topic and is_urgent and not await _declines_a_tool(agent, text):
            return Reading(reply=topic.reply, why="sounds like an emergency", is_urgent=True)
        is_unanswered = not (intents or has_tools) and bool((reading and reading.refused) or (topic and topic.reply))
        if only_reads and (found := await answer_from_plugins(agent, text, is_unanswered)):
            return found
        if intents and only_reads and topic and topic.is_a_clear_risk:
            return None
    if reading and not reading.refused:
        return reading
    calls = await agent.hooks.claim(reading.refused if reading else text, bool(reading), has_tools)
    if claimed := await _first_usable(agent, calls, has_tools):
        return Reading([*intents, *claimed])
    if topic and not (intents or has_tools):
        fits = not requests.is_order(text) if topic.is_small_talk else current().moods.asks_to_know(text)
        if topic.reply and fits:
            return Reading(reply=topic.reply, why=f"is of the kind {topic.name}")
        if _is_for_the_model(agent, text, topic):
            return None
    if reading and ask_twice and not without_model and (intent := await second_opinion(agent, reading)):
        return Reading([intent])
    return reading


async def answer_from_plugins(agent: AgentCore, text: str, last_resort: bool, general: bool = False) -> Reading | None:
    if not agent.hooks.has("answer_question") or len(text) > LONGEST_QUESTION or not current().moods.asks_to_know(text):
        return None
    general = general and not current().requests.is_personal(text)
    intents = await _first_usable(agent, await agent.hooks.answers(text, last_resort, general), agent.models.has_tools)
    return Reading(intents) if intents else None


async def prepare_for_questions(agent: AgentCore) -> None:
    """Download and learn what the first question would otherwise wait for."""
    await _topic(agent, ".", agent.models.has_tools)
    if agent.hooks.has("answer_question"):
        from voiced.answers import reader

        await _in_thread(reader.download)


async def _for_another_time(agent: AgentCore, text: str, whole: Reading | None, has_tools: bool) -> Reading | None:
    """A plugin may heed a time that the request's own tool cannot."""
    if not agent.hooks.has("use_time"):
        return None
    for request, words, tool in await agent.toolbox.spare_times(text, whole):
        calls = await agent.hooks.use_time(request, words, bool(agent.tools[tool][0].tool.undo))
        if intents := await _first_usable(agent, calls, has_tools):
            return Reading(intents)
    return None


async def _declines_a_tool(agent: AgentCore, text: str) -> bool:
    """As "don't set an alarm" does. "I don't want to live" is like no tool's request."""
    if not current().requests.is_refusal(text):
        return False
    return max((await agent.toolbox.relevance(text)).values(), default=0) >= LIKE_A_TOOL


def _is_for_the_model(agent: AgentCore, text: str, topic: "Topic") -> bool:
    """Though it is like requests that need a tool: it asks for knowledge, or goes on from the model's last answer."""
    requests, last = current().requests, agent.history.records[-1:]
    if requests.is_order(text) or requests.is_sum(text) or (topic.is_clear and requests.needs_own_data(text)):
        return False
    return topic.is_for_a_model or bool(last and not last[0].fixed_reply and requests.ANOTHER.fullmatch(text))


async def _topic(agent: AgentCore, text: str, has_tools: bool) -> "Topic | None":
    """None where the sentence encoder is not in use, or cannot be had."""
    if has_tools and not any(spec.examples for spec, _ in agent.tools.values()):
        return None
    from voiced.answers.topics import topic_of

    try:
        return await _in_thread(lambda: topic_of(text))
    except VoicedError:
        return None


async def _in_thread(work: Callable[[], T]) -> T:
    return await asyncio.wrap_future(in_thread(work))


async def _first_usable(agent: AgentCore, calls: Sequence[ToolCall], has_tools: bool) -> list[Intent]:
    usable = (call for call in calls if call.name in agent.tools and not isinstance(call.arguments, str))
    return await agent.toolbox.claimed(call, has_tools) if (call := next(usable, None)) else []


def _last_order_came_to_nothing(agent: AgentCore) -> bool:
    """The user may believe that it was done, and would then lose an earlier change to "undo that"."""
    turn = next(reversed(agent.history.records), None)
    failed = turn and turn.fixed_reply and (not turn.steps or agent.history.last_call_failed)
    return bool(turn and failed and UNDO not in turn.tools and current().requests.is_order(turn.request))


def _last_call(agent: AgentCore) -> LastCall | None:
    """The last call of the last turn, whether a model made it or not, if it worked and is recent."""
    turn = next(reversed(agent.history.records), None)
    if not turn or not turn.steps or time.time() - turn.started > FOLLOW_UP_SECONDS:
        return None
    call, result = [call for step in turn.steps for call in step.get("tool_calls", ())][-1], turn.steps[-1]["content"]
    spec, _ = agent.tools.get(call["function"]["name"]) or (None, None)
    if not spec or isinstance(spec.tool, BuiltinTool) or turn.ephemeral or result.startswith("Error:"):
        return None
    if turn.untrusted and spec.tool.risky:  # Its arguments may have come from a page.
        return None
    change = next((one for one in agent.history.recent.changes[-1:] if one.id == call["id"]), Change(id="", tool=""))
    arguments = json.loads(call["function"]["arguments"])
    mentions = dict([agent.history.recent.mention]).get(call["id"], [])
    undoable = change.undoable and UNDO in agent.tools and isinstance(agent.tools[UNDO][0].tool, BuiltinTool)
    return LastCall(spec.name, arguments, result, undoable, change.answers, mentions)
