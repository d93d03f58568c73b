"""A routine as its author wrote it. Whatever can be found wrong without running it is found here."""

import hashlib
import inspect
import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

from pydantic import BaseModel, create_model

from voiced.errors import VoicedError, nearest
from voiced.routines import template
from voiced.routines.steps import Call, Code, Do, Guardrail, Say, Step
from voiced.tools.tool import Effect, Template

MOST_STEPS = 100


class Routine:
    """A fixed series of steps over a shared state, with guardrails that check them."""

    def __init__(
        self,
        name: str,
        steps: Sequence[Step],
        *,
        description: str = "",
        sentences: Sequence[Template] = (),
        input: type[BaseModel] | None = None,
        state: type[BaseModel] | None = None,
        goals: Sequence[str] = (),
        guardrails: Sequence[Guardrail] = (),
        tools: Sequence[object] = (),
        schedule: str = "",
        background: bool = False,
        max_corrections: int = 2,
        examples: Sequence[Template] = (),
        read_only: bool = False,
        effect: Effect | None = None,
        private: bool = True,
    ) -> None:
        """
        Args:
            name: Also its tool's name, in lower case with underscores.
            steps: The happy path. The last one's result is the routine's.
            description: For the model, and `voiced routine list`.
            sentences: Templates that start it, as a tool's do. Their slots are the input's fields.
            input: What it needs to start. A field's description is its question, if it ends with "?".
            state: A subclass of the input, which the steps share. By default it has a field for each `into`.
            goals: They steer each `do`, and each repair.
            guardrails: Checked after each step.
            tools: What a repair may call, besides the tools of the step that failed.
            schedule: A cron expression, in local time.
            background: Give the floor back at once, and not after a few seconds.
            max_corrections: How often one step may be repaired, or corrected for one guardrail.
            examples: Requests in people's own words, as a tool has.
            read_only: Short for `effect="reads"`.
            effect: What a run does to the user's things, as for a tool. By default it is taken to destroy.
            private: It cannot be started while the screen is locked, except by its schedule.
        """
        self.name = routine_key(name)
        self.title = self.name.replace("_", " ")
        self.description = description or f"Run the {self.title} routine."
        self.sentences, self.goals, self.tools = _listed(sentences), _listed(goals), _listed(tools)
        self.examples, self.read_only = _listed(examples), read_only
        self.effect, self.private = effect, private
        self.guardrails: list[Guardrail] = _listed(guardrails)
        self.schedule, self.background, self.max_corrections = schedule, background, max_corrections
        self.input = input or create_model("Input")
        self._require(
            bool(re.fullmatch(r"[a-z][a-z0-9_]{0,63}", self.name)), "needs a name of ASCII letters and digits"
        )
        self.steps: list[Step] = _listed(steps)
        self._check_kinds(state)
        self.state = state or self._implied_state()
        self.steps = [self._with_target(step) for step in self.steps]
        self._check_state()
        self._check_names()

    @property
    def every_step(self) -> list[Step]:
        """The steps, and those that the guardrails use as corrections."""
        return [*self.steps, *(rail.correction for rail in self.guardrails if isinstance(rail.correction, Step))]

    @property
    def fingerprint(self) -> str:
        """A hash that changes when the steps do, as far as that can be seen from outside their functions."""
        facts = [[step.label, sorted(step.names), step.templates] for step in self.steps]
        return hashlib.sha256(json.dumps(facts, default=lambda value: type(value).__name__).encode()).hexdigest()

    def kind_of(self, field: str) -> Any:
        """The type that a field has once it is filled."""
        hint = self.state.model_fields[field].annotation
        kinds = [kind for kind in get_args(hint) if kind is not NoneType]
        return kinds[0] if get_origin(hint) in (Union, UnionType) and len(kinds) == 1 else hint

    def _implied_state(self) -> type[BaseModel]:
        fields: dict[str, Any] = {}
        for step in self.every_step:
            if step.target and step.target not in (*self.input.model_fields, *fields):
                usable = step.target.isidentifier() and step.target[0] != "_" and not hasattr(BaseModel, step.target)
                self._require(usable, f'cannot have a field called "{step.target}". Choose another word')
                kind = (step.shape or str) | None if isinstance(step, Do) else Any
                fields[step.target] = (kind, None)
        return create_model("State", __base__=self.input, **fields)

    def _with_target(self, step: Step) -> Step:
        """With no `into`, what a `do` returns goes to the field of that type."""
        if not isinstance(step, Do) or not step.shape or step.target:
            return step
        found = [name for name in self.state.model_fields if name not in self.input.model_fields]
        found = [name for name in found if self.kind_of(name) == step.shape]
        self._require(len(found) < 2, f'has several fields that fit the step "{step.label}". Choose one with .into()')
        return replace(step, target=found[0]) if found else step

    def _check_kinds(self, state: type[BaseModel] | None) -> None:
        self._require(0 < len(self.steps) <= MOST_STEPS, f"needs from 1 to {MOST_STEPS} steps")
        made_by_us = all(isinstance(step, Do | Code | Call | Say) for step in self.steps)
        self._require(made_by_us, "has a step not made by do, run, call or say")
        self._require(self.max_corrections in range(11), "needs a max_corrections from 0 to 10")
        self._require(all(isinstance(g, Guardrail) for g in self.guardrails), "has a guardrail not made by check")
        models = all(inspect.isclass(one) and issubclass(one, BaseModel) for one in (self.input, state or BaseModel))
        self._require(models, "needs pydantic models for its input and state")
        if self.schedule:
            from voiced.config.cron import checked

            try:
                checked(self.schedule)
            except ValueError as error:
                self._require(False, f"has a schedule that {error}")

    def _check_state(self) -> None:
        inputs, fields = self.input.model_fields, self.state.model_fields
        self._require(not inputs or issubclass(self.state, self.input), "needs a state that is a subclass of its input")
        for name, field in fields.items():
            self._require(name in inputs or not field.is_required(), f"needs a default for the state's field {name}")
            self._require(not field.alias and name not in ("state", "context"), f"must rename or unalias {name}")

    def _check_names(self) -> None:
        fields, steps = list(self.state.model_fields), self.every_step
        words = [[rail.condition * (not rail.function), rail.correction] for rail in self.guardrails]
        self._require_known(template.fields([words, [step.templates for step in steps]]), fields, "field")
        self._require_known((step.target for step in steps if step.target), fields, "field")
        functions = [step.function for step in steps if isinstance(step, Code)]
        for function in [*functions, *(rail.function for rail in self.guardrails if rail.function)]:
            parameters = inspect.signature(function).parameters.values()
            needed = [one.name for one in parameters if one.default is one.empty and one.kind is not one.VAR_KEYWORD]
            self._require_known(needed, [*fields, "state", "context"], "field")
        names = sorted({name for step in self.steps for name in step.names if name})
        self._require_known((name for rail in self.guardrails for name in rail.steps), names, "step")

    def _require_known(self, used: Iterable[str], known: Sequence[str], noun: str) -> None:
        if unknown := min(set(used).difference(known), default=None):
            hint = f" Did you mean {nearest(unknown, known)}?" if known else " Make it an input, or a step's `into`."
            raise VoicedError(f"The routine {self.name} has no {noun} {unknown}.{hint}")

    def _require(self, holds: bool, problem: str) -> None:
        if not holds:
            raise VoicedError(f"The routine {self.name} {problem}.")


def routine_key(name: str) -> str:
    """A routine's name in one form, whether it was said, typed or spelt in a config."""
    return "_".join(re.findall(r"[^\s_-]+", name.lower()))


def _listed(given: Any) -> list[Any]:
    return list(given) if isinstance(given, list | tuple) else [given]
