"""Decides conditions in plain language: by an expression where one will do, and else by a model."""

import asyncio
import hashlib
import json
from contextlib import suppress

from voiced.agent.internal_turn import Role
from voiced.errors import VoicedError
from voiced.jobs.routines import expressions, prompts
from voiced.jobs.routines.executor import Halt, StepExecutor
from voiced.language import current, say
from voiced.llm.fallback import ModelFallback
from voiced.routines import template
from voiced.routines.routine import Routine
from voiced.routines.steps import Code
from voiced.store.database import Database
from voiced.store.state import PluginState


class Judge:
    """Decides whether a guardrail's condition holds, and caches the conditions' translations into CEL."""

    def __init__(self, models: ModelFallback, database: Database) -> None:
        self._models, self._translations = models, PluginState(database, "voiced.translations")

    async def translation(self, routine: Routine, condition: str) -> str | None:
        """The condition's CEL expression, "" if a model must decide it, or None if that is not yet known."""
        if not current().conditions.may_be_mechanical(condition):
            return ""
        with suppress(VoicedError):
            return await asyncio.to_thread(self._translations.get, self._key(routine, condition))
        return None

    async def objection(self, executor: StepExecutor, condition: str) -> str | None:
        """Why the condition holds, or None if it does not."""
        routine, checkpoint = executor.routine, executor.checkpoint
        if (expression := await self.translation(routine, condition)) is None:
            expression = await self._translate(executor, condition)
        stated = template.filled(condition, checkpoint.state).rstrip(".")
        if expression:
            read = expressions.fields_in(expression, checkpoint.state)
            if any(_is_to_come(executor, name) for name in read):
                return None
            if (holds := await asyncio.to_thread(expressions.evaluate, expression, checkpoint.state)) is not None:
                return stated if holds else None
            if all(checkpoint.state[name] is not None for name in read):
                await self._keep(routine, condition, "")
        role = Role(prompts.JUDGE, shape=prompts.Verdict, settings={"temperature": 0})
        try:
            verdict, _ = await executor.consult(role, f"The statement: {condition}", {}, models=self._isolated_models)
        except VoicedError as error:
            raise Halt(f"{say('judge-undecided', condition=stated)} {error}") from error
        return f"{stated}. {verdict.reason}".strip(" .") if verdict.true else None

    @property
    def _isolated_models(self) -> ModelFallback:
        return self._models.isolated(with_fallback=False)

    async def _translate(self, executor: StepExecutor, condition: str) -> str:
        """Have a model translate the condition into CEL. It is shown the state's schema, and none of its values."""
        routine = executor.routine
        text = f"The fields: {prompts.written(routine.state.model_json_schema())}\nThe condition: {condition}"
        role = Role(f"{prompts.TRANSLATOR}\nReply in JSON.", shape=prompts.Translation, settings={"temperature": 0})
        try:
            answer, _ = await executor.ask_model(role, text, (), None, self._isolated_models)
        except Halt:  # The model is down, and may do better another time.
            return ""
        except VoicedError:
            answer = prompts.Translation(expression=None)
        expression: str = answer.expression or ""
        if not await asyncio.to_thread(expressions.is_faithful, expression, condition, routine.state.model_fields):
            expression = ""
        await self._keep(routine, condition, expression)
        return expression

    async def _keep(self, routine: Routine, condition: str, expression: str) -> None:
        with suppress(VoicedError):  # It will be translated again.
            await asyncio.to_thread(self._translations.__setitem__, self._key(routine, condition), expression)

    def _key(self, routine: Routine, condition: str) -> str:
        facts = json.dumps([condition, routine.state.model_json_schema(), self._models.first.name], default=str)
        return hashlib.sha256(facts.encode()).hexdigest()


def _is_to_come(executor: StepExecutor, field: str) -> bool:
    """Whether a later step has yet to fill the field."""
    routine, checkpoint = executor.routine, executor.checkpoint
    done, later = routine.steps[: checkpoint.position + 1], routine.steps[checkpoint.position + 1 :]
    if field in routine.input.model_fields or any(step.target == field for step in done):
        return False
    unset = checkpoint.state[field] is None
    return any(step.target == field or (unset and isinstance(step, Code)) for step in later)
