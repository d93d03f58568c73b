"""Reads a request that is for another time, and asks now whatever it would ask then."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from voiced.agent.approval import Refusal, ToolApproval
from voiced.agent.call_record import CallRecord
from voiced.agent.completion import Completion
from voiced.agent.core import AgentCore
from voiced.agent.proposals import proposal
from voiced.agent.turn_io import TurnIO
from voiced.backends import ToolCall
from voiced.errors import VoicedError
from voiced.intents.intent import UNDO, Intent
from voiced.language import current, say
from voiced.tools.errands import Errand


async def agreed(
    agent: AgentCore, io: TurnIO, limit: asyncio.Timeout, request: str | ToolCall, by_model: bool, now: bool
) -> Errand:
    """Nothing is run. A change gets a question if a model worded it."""
    intent = await _intent(agent, request)
    spec, _ = agent.tools[intent.tool]
    if spec.tool.ephemeral or intent.tool == UNDO or (spec.tool.only_now and not now):
        raise VoicedError(say("only-now"))
    intent = await Completion(agent, io).completed(intent)
    approval, entry = ToolApproval(agent, io, limit), CallRecord("", intent.tool)
    entry.guessed = by_model and not spec.read_only
    try:
        await approval.approve(await approval.check(entry, ToolCall(intent.tool, intent.arguments)))
    except Refusal as refusal:
        raise VoicedError(say("left-alone") if entry.declined else str(refusal)) from None
    return Errand(
        tool=intent.tool,
        arguments=entry.arguments,
        answers=io.questions.answers,
        language=current().code,
        undoable=bool(spec.tool.undo),
        now=now,
        target=await target_of(agent, intent.tool, entry.arguments),
    )


async def target_of(agent: AgentCore, tool: str, arguments: Mapping[str, Any]) -> str:
    """What a call would destroy at this moment, in the words of its proposal."""
    spec, plugin = agent.tools[tool]
    if spec.effect != "destroys":
        return ""
    return await proposal(spec, plugin, arguments, replace(plugin.context, scratch={}), "", agent)


async def _intent(agent: AgentCore, request: str | ToolCall) -> Intent:
    if isinstance(request, ToolCall):
        intents = await agent.toolbox.claimed(request, False) if request.name in agent.tools else []
    else:
        reading = await agent.toolbox.read(request, None, False)
        intents = [*reading.intents] if reading and not reading.reply else []
    if len(intents) != 1:
        raise VoicedError(say("one-at-a-time" if intents else "cannot-do"))
    return intents[0]
