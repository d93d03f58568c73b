"""What a call must pass before it runs: its schema, its own checks, the plugins, and the user."""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import pydantic_core

from voiced import events
from voiced.agent.audience import confirm
from voiced.agent.call_record import DECLINED, CallRecord
from voiced.agent.confirmation import confirmation
from voiced.agent.core import AgentCore
from voiced.agent.proposals import proposal
from voiced.agent.turn_io import TurnIO
from voiced.backends import ToolCall
from voiced.common.timeouts import suspended
from voiced.errors import VoicedError, nearest
from voiced.language import say
from voiced.plugins.hooks import GuardError
from voiced.plugins.plugin import Plugin
from voiced.tools.signature import wanted
from voiced.tools.tool import ToolSpec


class Refusal(Exception):
    """Why a call has no result, in words for the model or the user."""


@dataclass(frozen=True)
class Approved:
    """A call whose arguments have passed their checks, with the tool that will run it."""

    entry: CallRecord
    spec: ToolSpec
    plugin: Plugin
    arguments: dict[str, Any]


class ToolApproval:
    """Checks a call's arguments, and then asks the plugins and the user whether it may run."""

    def __init__(self, agent: AgentCore, io: TurnIO, limit: asyncio.Timeout) -> None:
        self._agent, self._io, self._limit = agent, io, limit

    async def check(self, entry: CallRecord, call: ToolCall) -> Approved:
        entry.arguments = _parsed(call.arguments)
        if entry.name not in (tools := self._agent.tools):
            hint = f" Did you mean {nearest(entry.name, tools)}?" if tools else ""
            raise Refusal(f"There is no tool {entry.name}.{hint}")
        spec, plugin = tools[entry.name]
        try:
            approved = Approved(entry, spec, plugin, spec.signature.check(entry.arguments))
        except Exception as error:
            raise Refusal(say("wrong-arguments", reason=str(error))) from None
        entry.checked = pydantic_core.to_jsonable_python(approved.arguments, fallback=str)
        verdict = await self._run_option(approved, "validate")
        if verdict is False or (verdict and isinstance(verdict, str)):
            raise Refusal(verdict or say("not-allowed"))
        return approved

    async def approve(self, approved: Approved) -> None:
        entry, tool, profile = approved.entry, approved.spec.tool, self._agent.profile
        if refusals := await self._agent.hooks.refusals(ToolCall(entry.name, entry.arguments, entry.id)):
            entry.refused = True
            raise Refusal(" ".join(refusals))
        if profile.accept_all:
            return
        arguments = entry.checked or {}
        plain, may_ask = confirmation(approved.spec.title, arguments), profile.mode != "autonomous"
        wanted_by_tool = may_ask and await self._run_option(approved, "confirm")
        if wanted_by_tool and isinstance(wanted_by_tool, str):
            question = wanted_by_tool
        elif wanted_by_tool or (entry.steerable and tool.risky) or profile.mode == "guided":
            question = plain
        elif not (may_ask and entry.guessed and (question := await self._proposal(approved, plain))):
            return
        entry.error = "Not run: the user was asked, and did not say yes."
        with suspended(self._limit):
            agreed = await confirm(self._io, events.ConfirmationAsked(entry.id, entry.name, arguments, question))
        if not agreed:
            entry.once = entry.refused = entry.declined = True
            raise Refusal(DECLINED)

    async def _proposal(self, approved: Approved, plain: str) -> str:
        context = replace(approved.plugin.context, scratch=approved.entry.scratch)
        try:
            return await proposal(approved.spec, approved.plugin, approved.entry.arguments, context, plain, self._agent)
        except VoicedError as error:
            raise Refusal(str(error) or say("not-allowed")) from None

    async def _run_option(self, approved: Approved, option: str) -> Any:
        """Run a tool's `validate` or `confirm` option. If it fails, the call is refused."""
        function, plugin = getattr(approved.spec.tool, option), approved.plugin
        if not callable(function):
            return function
        context = replace(plugin.context, scratch=approved.entry.scratch, replaces=approved.entry.replaces)
        try:
            async with asyncio.timeout(approved.spec.tool.timeout):
                return await plugin.thread.call(function, wanted(function, {"context": context} | approved.arguments))
        except (ValueError, VoicedError) as error:
            raise Refusal(str(error) or say("not-allowed")) from None
        except Exception as error:
            raise GuardError(plugin.note_fault(f"{approved.entry.name}'s {option}", error)) from None


def _parsed(arguments: Any) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        parsed = json.loads(arguments.strip() or "{}") if isinstance(arguments, str) else dict(arguments)
        if isinstance(parsed, dict):
            return parsed
    raise Refusal("The call could not be read. Make it again, with one JSON object of named arguments.")
