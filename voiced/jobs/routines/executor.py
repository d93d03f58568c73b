"""Carries out one step of a run, and keeps account of what it did."""

import asyncio
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import Any, assert_never

from pydantic import BaseModel, ValidationError, create_model
from pydantic_core import to_jsonable_python

from voiced.agent.audience import Audience
from voiced.agent.call_record import CUT_OFF, CallRecord
from voiced.agent.core import AgentCore
from voiced.agent.history import BYTES_PER_TOKEN
from voiced.agent.internal_turn import InternalIO, Role, in_role, internal_turn
from voiced.agent.tool_calls import Precedents, ToolCalls
from voiced.agent.toolbox import Tools
from voiced.backends import ToolCall
from voiced.common.timeouts import suspended
from voiced.errors import VoicedError, explain, nearest
from voiced.jobs.job import Job
from voiced.jobs.routines import prompts
from voiced.jobs.routines.asking import SPEAKING, Unasked
from voiced.language import current, say
from voiced.llm.fallback import ModelFallback
from voiced.plugins.plugin import Plugin
from voiced.routines import template
from voiced.routines.faults import faults
from voiced.routines.steps import Call, Code, Do, Say, Step
from voiced.routines.tool import RoutineTool
from voiced.store.runs import Checkpoint, Effect
from voiced.tools.builtin import BuiltinTool
from voiced.tools.context import attended
from voiced.tools.signature import mistakes, wanted


class Halt(VoicedError):
    """Why a run must end, with no attempt at repair."""


class Refused(Halt):
    """The user or a plugin refused a call. Not even an optional step may ignore that."""


class StepExecutor:
    """Performs a routine's steps, and records their effects in its checkpoint."""

    def __init__(
        self,
        agent: AgentCore,
        routine_tool: RoutineTool,
        plugin: Plugin,
        checkpoint: Checkpoint,
        job: Job,
        seconds: float,
    ) -> None:
        """`seconds` is the most that one step may take."""
        self.routine, self.checkpoint, self.models = (
            routine_tool.routine,
            checkpoint,
            agent.models.isolated(with_fallback=True),
        )
        self._agent, self._routine_tool, self._plugin, self._job = agent, routine_tool, plugin, job
        self._seconds = seconds

    async def check_tools(self) -> None:
        """Raises if the routine needs a tool that is not there, or gives one the wrong arguments."""
        await self._agent.toolbox.connect()
        offered = {name: spec for name, (spec, _) in self._agent.tools.items()}
        for fault in faults(self._routine_tool, offered, optional_too=False):
            raise Halt(fault)

    async def perform(self, step: Step, earlier: Iterable[Effect] = (), more: Mapping[str, Any] | None = None) -> Any:
        """Returns the step's result as JSON. A call that is among the `earlier` ones is not made again."""
        audience = Unasked(self._job) if step.may_fail else self._job
        assert isinstance(step, Do | Code | Call | Say)
        match step:
            case Do():
                return await self._do(step, audience, earlier, more or {})
            case Code(function, untrusted):
                self.checkpoint.untrusted |= untrusted
                return to_jsonable_python(await self.execute(function, step.label, audience), fallback=str)
            case Call():
                return await self._call(step, audience, earlier)
            case Say(text):
                return re.sub(r"(?<=\S)  +", " ", template.filled(text, self.checkpoint.state)).strip() or None
            case _:
                assert_never(step)

    def change(self, changes: Mapping[str, Any]) -> None:
        try:
            self.checkpoint.state = self.routine.state.model_validate({**self.checkpoint.state, **changes}).model_dump(
                mode="json"
            )
        except ValidationError as error:
            raise VoicedError(f"That does not fit the routine's state. {mistakes(error)}.") from None

    def tools(self, given: Iterable[object]) -> Tools:
        found, offered = (
            {},
            {n: pair for n, pair in self._agent.tools.items() if not isinstance(pair[0].tool, BuiltinTool)},
        )
        offered |= {spec.name: (spec, self._plugin) for spec in SPEAKING}
        for one in given:
            if not isinstance(one, str):
                spec = self._routine_tool.spec_of(one)
                found[spec.name] = spec, self._plugin
            elif matching := {name: pair for name, pair in offered.items() if fnmatchcase(name, one)}:
                found |= matching
            else:
                raise Halt(f"There is no tool {one} that a routine can use. Did you mean {nearest(one, offered)}?")
        return found

    async def consult(
        self,
        role: Role,
        words: str,
        more: Mapping[str, Any],
        earlier: Iterable[Effect] = (),
        audience: Audience | None = None,
        models: ModelFallback | None = None,
    ) -> tuple[Any, list[CallRecord]]:
        """A model's answer to a task about the state, and the calls that it made."""
        models = models or self.models
        room = (await self.window(models)) * BYTES_PER_TOKEN // 2
        results = {f"Result of step {number + 1}": result for number, result in self.checkpoint.results.items()}
        text = prompts.task(words, self.checkpoint.state, results | dict(more), room)
        return await self.ask_model(
            replace(role, prompt=prompts.fitting(role.prompt, role.shape)), text, earlier, audience, models
        )

    async def ask_model(
        self, role: Role, text: str, earlier: Iterable[Effect], audience: Audience | None, models: ModelFallback
    ) -> tuple[Any, list[CallRecord]]:
        own = {"reply_format": "json" if role.shape else "text", "max_seconds": self._seconds, "max_tokens": 0}
        agent = in_role(self._agent, models, replace(role, settings={**own, **role.settings}))
        turn = await internal_turn(agent, text, audience or self._job, self._job.timeline, self._precedents(earlier))
        _raise_if_refused(turn.calls.entries)
        if turn.error:
            raise Halt(explain(turn.error))
        if (response := turn.response).limit == "retries" and role.shape:
            problem = turn.misfit or "It was not JSON."
            raise VoicedError(f"The model's answer did not have the right form. {problem} Try a larger llm.model.")
        if response.limit:
            raise VoicedError(response.text)
        return turn.parsed if role.shape else response.text, turn.calls.entries

    async def window(self, models: ModelFallback) -> int:
        try:
            return (await models.pick().backend()).context_tokens
        except Exception as error:
            raise Halt(explain(error)) from error

    async def execute(self, function: Callable[..., Any], label: str, audience: Audience | None = None) -> Any:
        """Run one of the plugin's functions. Its changes to the state count only if it returns."""
        plugin, loop, audience = self._plugin, asyncio.get_running_loop(), audience or self._job
        state, under_way = self.routine.state.model_validate(self.checkpoint.state), True

        def tell(text: str) -> None:
            loop.call_soon_threadsafe(lambda: audience.tell(text) if under_way else None)

        async def ask(question: str) -> str | None:
            with suspended(limit):
                return await audience.ask(question) if under_way else None

        offered = {**dict(state), "state": state, "context": attended(plugin.context, tell, ask)}
        try:
            async with asyncio.timeout(self._seconds) as limit:
                result = await plugin.thread.call(function, wanted(function, offered))
                await plugin.thread.call(plugin.state.save, {})
        except VoicedError:
            raise
        except Exception as error:
            if limit.expired():  # Its thread may still be at work, so it must not be run again.
                raise Halt(f"It took more than {self._seconds:g} s. Raise routines.step_seconds.") from None
            raise VoicedError(plugin.note_fault(label, error)) from error
        finally:
            under_way = False
        self.change(state.model_dump(warnings=False))
        return result

    async def _do(self, step: Do, audience: Audience, earlier: Iterable[Effect], more: Mapping[str, Any]) -> Any:
        kind: Any = step.shape or (self.routine.kind_of(step.target) if step.target else str)
        whole = isinstance(kind, type) and issubclass(kind, BaseModel)
        shape: Any = kind if whole else None if kind in (str, Any) else create_model("Answer", value=(kind, ...))
        prompt = prompts.role(self.routine, "Do the task." if shape else prompts.STEP)
        role = Role(prompt, self.tools(step.tools), shape, hooks=["prompt_context"])
        answer, calls = await self.consult(role, step.instruction, more, earlier, audience)
        if calls and all(call.error for call in calls):
            raise VoicedError(calls[-1].error)
        if shape:
            return answer.model_dump(mode="json") if whole else answer.model_dump(mode="json")["value"]
        if answer.startswith(prompts.CANNOT):
            raise VoicedError(answer.removeprefix(prompts.CANNOT).strip() or say("model-could-not"))
        return answer

    async def _call(self, step: Call, audience: Audience, earlier: Iterable[Effect]) -> Any:
        agent = in_role(self._agent, self.models, Role(tools=(tools := self.tools(step.tools))))
        spec, _ = next(iter(tools.values()))
        arguments, kinds = (
            template.arguments(step.arguments, self.checkpoint.state),
            spec.signature.schema["properties"],
        )
        sayable = current().sayable.sayable
        texts = {
            k: sayable(v) for k, v in arguments.items() if v is not None and kinds.get(k, {}).get("type") == "string"
        }
        call = ToolCall(spec.name, to_jsonable_python(arguments | texts))
        async with asyncio.timeout(None) as limit:  # The tool has its own.
            calls = ToolCalls(
                agent, InternalIO(agent, audience, "", self._job.timeline), limit, self._precedents(earlier)
            )
            try:
                # A field may hold what a page, or a model that had read one, put there.
                [entry] = await calls.run([call], by_model=bool(template.fields(step.arguments)))
            finally:
                calls.close()
        _raise_if_refused([entry])
        if entry.error:
            raise VoicedError(entry.error)
        return to_jsonable_python(entry.value if entry.started else entry.result, fallback=str)

    def _precedents(self, earlier: Iterable[Effect]) -> Precedents:
        calls = [CallRecord("", one.name, checked=one.arguments, result=one.result, error=one.error) for one in earlier]
        return Precedents(self.checkpoint.untrusted, calls, self._record_effect, scripted=True)

    def _record_effect(self, call: CallRecord, untrusted: bool) -> None:
        checkpoint, checked = self.checkpoint, call.checked or {}
        checkpoint.untrusted |= untrusted
        if call.started and (call.once or call.error in (None, CUT_OFF)):
            effect = Effect(
                step=checkpoint.position, name=call.name, arguments=checked, result=call.result, error=call.error
            )
            checkpoint.effects.append(effect)
            self._job.save()


def _raise_if_refused(entries: Iterable[CallRecord]) -> None:
    """Raise `Refused` if any call was refused, so that a repair cannot look for a way round it."""
    for entry in entries:
        if entry.declined:
            raise Refused(say("call-declined", action=current().sayable.as_words(entry.name)))
        if entry.refused:
            raise Refused(entry.error)
