"""Carries out a request that was understood with no model, asking first for whatever is doubtful or missing."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import pydantic_core

from voiced.agent.call_record import CallRecord
from voiced.agent.completion import Completion
from voiced.agent.core import AgentCore
from voiced.agent.recent import OpenQuestion
from voiced.agent.tool_calls import ToolCalls
from voiced.agent.turn_io import TurnIO
from voiced.backends import ToolCall
from voiced.errors import VoicedError
from voiced.intents.intent import Intent, Reading
from voiced.intents.ranking import NO_TOOL
from voiced.language import current, say
from voiced.language.detection import Detector
from voiced.language.language import DEFAULT
from voiced.tools.builtin import BuiltinTool


class IntentRunner:
    def __init__(self, agent: AgentCore, io: TurnIO, calls: ToolCalls, write: Callable[[str], None]) -> None:
        self._agent, self._io, self._calls, self._write = agent, io, calls, write
        self._in_json = agent.profile.reply_format == "json"

    async def run(self, reading: Reading) -> None:
        outcomes: list[dict[str, Any]] = []
        for number, intent in enumerate(reading.intents):
            with self._io.timeline.step("match", intent.tool, reason=intent.why, candidates=intent.rivals):
                pass
            if intent.waits and self._calls.would_overtake(intent.tool):
                intent = replace(intent, sure=False, overtakes=True)
            earlier = len(self._calls.entries)
            self._io.questions.begin_call(restartable=not (earlier or self._io.shown or intent.replaces_last))
            try:
                outcomes.append(outcome := await self._carry_out(intent))
            except asyncio.CancelledError:
                self._leave_question_open([intent, *reading.intents[number + 1 :]], self._calls.entries[earlier:])
                raise
            finally:
                self._io.questions.end_call()
            self._say(self._in_words(outcome), first=not number)
            if "error" in outcome and reading.intents[number + 1 :]:  # What follows may depend on it.
                reading = replace(reading, reply=say("left-the-rest"))
                break
        if reading.why:
            with self._io.timeline.step("match", NO_TOOL, reason=reading.why, candidates=reading.rivals):
                pass
        self._say(reading.reply, first=not outcomes)
        if self._in_json:
            outcomes += [{"error": reading.reply}] * bool(reading.reply or not outcomes)
            self._write(pydantic_core.to_json(outcomes if outcomes[1:] else outcomes[0], fallback=str).decode())

    async def _carry_out(self, intent: Intent) -> dict[str, Any]:
        """Returns its `result` or its `error`."""
        try:
            intent = await Completion(self._agent, self._io).completed(intent)
        except VoicedError as error:
            return {"error": str(error)}
        call, calls = ToolCall(intent.tool, intent.arguments), self._calls
        if not self._asks_before_it_acts(intent.tool):
            self._io.questions.rule_out_restart()
        if intent.replaces_last:
            *undone, entry = await calls.correct(call)
        else:
            *undone, entry = await calls.run([call], by_model=False, waits=intent.waits)
        if entry.fault:
            raise entry.fault
        if entry.declined and not self._in_json:
            return {"error": say("left-alone")}
        if entry.error:
            reason = await _introduced(entry.error)
            return {"error": f"{undone[0].result} {reason}" if undone else reason}
        return {"result": entry.value}

    def _in_words(self, outcome: dict[str, Any]) -> str:
        if error := outcome.get("error"):
            return str(error)
        if outcome["result"] is None:
            return "" if self._io.shown and not self._io.shown.endswith("?\n") else say("done")
        return self._calls.cut(current().sayable.sayable(outcome["result"]))

    def _say(self, text: str, first: bool) -> None:
        if text and not self._in_json:
            self._write(text if first else f" {text}")

    def _leave_question_open(self, intents: list[Intent], made: list[CallRecord]) -> None:
        """The call is made again with the answer, if that repeats no change."""
        asking, begun = self._io.questions.unanswered, any(entry.started for entry in made[-1:])
        if asking and self._agent.one_request_at_a_time and (not begun or self._asks_before_it_acts(intents[0].tool)):
            if begun:  # What it replaces has been undone.
                intents[0] = replace(intents[0], replaces_last=False)
            question = OpenQuestion(intents=intents, answers=self._io.questions.answers, **asking._asdict())
            self._agent.history.remember(question=question)

    def _asks_before_it_acts(self, tool: str) -> bool:
        """Whether the tool can be restarted at its question. One with examples promises that, unless it is ours."""
        spec, _ = self._agent.tools.get(tool) or (None, None)
        return bool(spec and spec.examples and not isinstance(spec.tool, BuiltinTool))


async def _introduced(error: str) -> str:
    """A fault of the machine or the settings is described in English, so the user's own language comes first."""
    if current().locale == DEFAULT or await Detector([current().code, DEFAULT]).of(error, current()) is current():
        return error
    return f"{say('tool-failed')} {error}"
