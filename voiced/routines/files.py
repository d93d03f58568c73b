"""A routine written in TOML."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, create_model, model_validator

from voiced import parse
from voiced.common.text_files import toml
from voiced.config.loading import read_text
from voiced.config.schema import AnyCase
from voiced.errors import VoicedError, nearest
from voiced.routines import steps
from voiced.routines.routine import Routine
from voiced.tools.tool import Duration, Effect

KINDS = {"text": str, "number": float, "duration": Duration, "yes_or_no": bool}

Texts = Annotated[list[str], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class Table(BaseModel):
    """A TOML table whose keys may be in any case, and must be known."""

    model_config = ConfigDict(frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, table: Any) -> Any:
        if not isinstance(table, dict):
            raise ValueError("should be a table")
        known = [field.alias or name for name, field in cls.model_fields.items()]
        if unknown := [key for key in table if key.lower() not in known]:
            astray = unknown[0].lower() in File.model_fields
            fix = "Move it above the first table" if astray else f"Did you mean {nearest(unknown[0], known)}?"
            raise ValueError(f"has no key {unknown[0]}. {fix}")
        return {key.lower(): value for key, value in table.items()}


class Input(Table):
    """One entry of `[input]`."""

    question: str = ""
    type: Annotated[Literal["text", "number", "duration", "yes_or_no"], AnyCase] = "text"
    default: Any = None

    def built(self) -> tuple[Any, Any]:
        default = self.default
        if self.type == "duration" and isinstance(default, str):
            default = parse.duration(default) or default
        question = self.question and f"{self.question.rstrip('?. ')}?"
        return KINDS[self.type], Field(... if default is None else default, description=question, validate_default=True)


class StepTable(Table):
    """One `[[steps]]` table."""

    call: str = ""
    do: str = ""
    say: str = ""
    arguments: dict[str, Any] = Field({}, alias="with")
    using: Texts = []
    into: str = ""
    optional: bool = False

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if len(list(filter(str.strip, (self.call, self.do, self.say)))) != 1:
            raise ValueError("should have one of call, do and say. Begin each step with [[steps]]")
        if (self.arguments and not self.call) or (self.using and not self.do):
            raise ValueError("can have `with` only beside call, and `using` only beside do")
        return self

    def built(self) -> steps.Step:
        step: steps.Step = steps.Say(self.say) if self.say else steps.Do(self.do, tuple(self.using))
        step = (steps.Call(self.call, self.arguments) if self.call else step).into(self.into)
        return step.optional() if self.optional else step


class GuardrailTable(Table):
    """One `[[guardrails]]` table."""

    check: str
    then: str = ""
    after: Texts = []


class File(Table):
    """A routine's whole file."""

    name: str = ""
    description: str = ""
    sentences: Texts = []
    examples: Texts = []
    schedule: str = ""
    background: bool = False
    read_only: bool = False
    effect: Annotated[Effect, AnyCase] | None = None
    private: bool = True
    goals: Texts = []
    tools: Texts = []
    max_corrections: int = Field(2, ge=0, le=10)
    input: dict[str, Annotated[Input, BeforeValidator(lambda v: {"question": v} if isinstance(v, str) else v)]] = {}
    steps: list[StepTable]
    guardrails: list[GuardrailTable] = []

    def built(self, name: str) -> Routine:
        for key in self.input:
            if not key.isidentifier() or key[0] == "_" or hasattr(BaseModel, key):
                raise VoicedError(f'"{key}" cannot name an input. Choose another word.')
        fields: dict[str, Any] = {key: given.built() for key, given in self.input.items()}
        rails = [steps.check(given.check).after(*given.after) for given in self.guardrails]
        return Routine(
            self.name or name,
            [step.built() for step in self.steps],
            input=create_model("Input", **fields),
            guardrails=[r.then(g.then) if g.then else r for r, g in zip(rails, self.guardrails, strict=True)],
            **self.model_dump(exclude={"name", "steps", "input", "guardrails"}),
        )


def read_routine(file: Path) -> Routine:
    try:
        return File.model_validate(toml(read_text(file), file)).built(file.stem)
    except ValidationError as error:
        problem = error.errors()[0]
        place = " ".join(str(part + 1 if isinstance(part, int) else part) for part in problem["loc"]) or "the file"
        rule = (
            problem["msg"].replace("Field required", "is missing").removeprefix("Value error, ").removeprefix("Input ")
        )
        if problem["type"] == "list_type" and place in ("steps", "guardrails"):
            rule = f"needs double brackets: [[{place}]]"
        raise VoicedError(f"{file}: {place} {rule}") from None
