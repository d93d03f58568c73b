"""What a call must pass before it runs: its schema, its own checks, the plugins, and the user."""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import pydantic_core

from voiced import english, events
from voiced.agent.actor import Actor
from voiced.agent.allowance import suspended
from voiced.agent.entry import DECLINED, NOT_ALLOWED, Entry
from voiced.agent.exchange import Exchange
from voiced.agent.phrasing import confirmation
from voiced.backends import ToolCall
from voiced.errors import VoicedError, nearest
from voiced.plugins.hooks import GuardError
from voiced.plugins.plugin import Plugin
from voiced.tools.signature import wanted
from voiced.tools.tool import Skill


class Refusal(Exception):
    """Why a call has no result, in words for the model or the user."""


@dataclass(frozen=True)
class Approved:
    entry: Entry
    skill: Skill
    plugin: Plugin
    arguments: dict[str, Any]


class Gate:
    def __init__(self, actor: Actor, exchange: Exchange, limit: asyncio.Timeout) -> None:
        self._actor, self._exchange, self._limit = actor, exchange, limit

    async def check(self, entry: Entry, call: ToolCall) -> Approved:
        entry.arguments = _parsed(call.arguments)
        if entry.name not in (tools := self._actor.tools):
            hint = f" Did you mean {nearest(entry.name, tools)}?" if tools else ""
            raise Refusal(f"There is no tool {entry.name}.{hint}")
        skill, plugin = tools[entry.name]
        try:
            approved = Approved(entry, skill, plugin, skill.signature.check(entry.arguments))
        except Exception as error:
            raise Refusal(f"The arguments are wrong. {error}") from None
        entry.checked = pydantic_core.to_jsonable_python(approved.arguments, fallback=str)
        verdict = await self._consult(approved, "validate")
        if verdict is False or (verdict and isinstance(verdict, str)):
            raise Refusal(verdict or NOT_ALLOWED)
        return approved

    async def approve(self, approved: Approved) -> None:
        entry, tool, profile = approved.entry, approved.skill.tool, self._actor.profile
        if refusals := await self._actor.plugins.hooks.refusals(ToolCall(entry.name, entry.arguments, entry.id)):
            entry.refused = True
            raise Refusal(" ".join(refusals))
        if profile.accept_all:
            return
        wish = profile.mode != "autonomous" and await self._consult(approved, "confirm")
        if not (wish or (entry.steerable and tool.risky) or profile.mode == "guided"):
            return
        arguments = entry.checked or {}
        question = wish if wish and isinstance(wish, str) else confirmation(entry.name, arguments)
        entry.error = "Not run: the user was asked, and did not say yes."
        with suspended(self._limit):
            answer = await self._exchange.ask(
                question, events.ConfirmationAsked(entry.id, entry.name, arguments, question)
            )
        if not english.is_yes(answer or ""):
            entry.once = entry.refused = True
            raise Refusal(DECLINED)

    async def _consult(self, approved: Approved, option: str) -> Any:
        """A tool's `validate` or `confirm`. If it fails, the call is refused."""
        function, plugin = getattr(approved.skill.tool, option), approved.plugin
        if not callable(function):
            return function
        try:
            async with asyncio.timeout(approved.skill.tool.timeout):
                return await plugin.lane.call(
                    function, wanted(function, {"context": plugin.context} | approved.arguments)
                )
        except (ValueError, VoicedError) as error:
            raise Refusal(str(error) or NOT_ALLOWED) from None
        except Exception as error:
            raise GuardError(plugin.note_fault(f"{approved.entry.name}'s {option}", error)) from None


def _parsed(arguments: Any) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        parsed = json.loads(arguments.strip() or "{}") if isinstance(arguments, str) else dict(arguments)
        if isinstance(parsed, dict):
            return parsed
    raise Refusal("The call could not be read. Make it again, with one JSON object of named arguments.")
