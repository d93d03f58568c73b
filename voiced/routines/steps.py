"""A routine's steps and guardrails. These only describe the work: `voiced.jobs.routines` carries it out."""

import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from voiced.errors import VoicedError

LONGEST_LABEL = 60


@dataclass(frozen=True, kw_only=True)
class Step:
    """One step of a routine, made by `do`, `run`, `call` or `say`."""

    target: str = ""
    may_fail: bool = False

    def into(self, field: str) -> Self:
        """Keep the result in this field of the state."""
        return replace(self, target=field)

    def optional(self) -> Self:
        """If it fails, leave it out, with no repair. Its tools' own questions are not put to the user."""
        return replace(self, may_fail=True)

    @property
    def label(self) -> str:
        """The step's description in progress reports."""
        raise NotImplementedError

    @property
    def names(self) -> set[str]:
        """What a guardrail's `after` may call it."""
        return {self.target}

    @property
    def templates(self) -> object:
        """The step's text or arguments, which may hold a `{field}`."""
        return None

    @property
    def tools(self) -> tuple[object, ...]:
        return ()


@dataclass(frozen=True)
class Do(Step):
    """A step that a model performs."""

    instruction: str
    given: tuple[object, ...] = ()
    shape: Any = None

    def using(self, *tools: object) -> Self:
        """The tools that the model may call: functions, `Tool`s, or the names of any plugin's. By default, none."""
        listed = [one for given in tools for one in (given if isinstance(given, list | tuple) else [given])]
        return replace(self, given=(*self.given, *listed))

    def returning(self, shape: Any) -> Self:
        """A pydantic model, or any type that one could hold. A reply that does not fit goes back to the model."""
        return replace(self, shape=shape)

    @property
    def label(self) -> str:
        return _label(self.instruction)

    @property
    def templates(self) -> object:
        return self.instruction

    @property
    def tools(self) -> tuple[object, ...]:
        return self.given


@dataclass(frozen=True)
class Code(Step):
    """A step that runs a function."""

    function: Callable[..., Any]
    untrusted: bool = False

    @property
    def label(self) -> str:
        return _label(inspect.getdoc(self.function) or _name(self.function).strip("<_>").replace("_", " "))

    @property
    def names(self) -> set[str]:
        return {self.target, _name(self.function)}


@dataclass(frozen=True)
class Call(Step):
    """A step that calls a tool, with no model."""

    tool: object
    arguments: Mapping[str, Any] = field(default_factory=dict)

    @property
    def label(self) -> str:
        return _name(self.tool).replace("_", " ")

    @property
    def names(self) -> set[str]:
        return {self.target, _name(self.tool)}

    @property
    def templates(self) -> object:
        return self.arguments

    @property
    def tools(self) -> tuple[object, ...]:
        return (self.tool,)


@dataclass(frozen=True)
class Say(Step):
    """A step that speaks."""

    text: str

    @property
    def label(self) -> str:
        return "speak"

    @property
    def templates(self) -> object:
        return self.text


@dataclass(frozen=True)
class Guardrail:
    """A condition that must not hold after a step, and the correction to make if it does."""

    condition: str
    function: Callable[..., Any] | None = None
    correction: Step | str | None = None
    steps: tuple[str, ...] = ()

    def then(self, correction: Step | str) -> Self:
        """What to do when it trips. Words have the model revise the step's result. With neither, the routine ends."""
        return replace(self, correction=correction if isinstance(correction, Step) else _words("then", correction))

    def after(self, *steps: str) -> Self:
        """Check only after these steps, each named by its `into`, its function or its tool."""
        return replace(self, steps=(*self.steps, *steps))


def do(instruction: str) -> Do:
    """A step for the model, which is shown the goals and the state."""
    return Do(_words("do", instruction))


def run(function: Callable[..., Any], *, untrusted: bool = False) -> Code:
    """A step of plain code, sync or async. It takes what it names: `state`, `context`, or the state's fields.

    Mark it `untrusted` if it brings in text from outside, as a tool would be.
    """
    if not callable(function):
        raise VoicedError("run() takes a function. For a tool's name use call(), and for words, do().")
    return Code(function, untrusted)


def call(tool: object, /, **arguments: Any) -> Call:
    """A step that calls a tool, with no model."""
    return Call(tool, arguments)


def say(text: str) -> Say:
    """A step that speaks."""
    return Say(_words("say", text))


def check(condition: str, function: Callable[..., Any] | None = None) -> Guardrail:
    """A guardrail, whose condition is what must not be so. A function returns True, a reason or a step to trip it."""
    return Guardrail(_words("check", condition), function)


def _words(taker: str, text: object) -> str:
    if not isinstance(text, str) or not text.strip():
        raise VoicedError(f"{taker}() needs some words.")
    return text


def _name(given: object) -> str:
    return given if isinstance(given, str) else getattr(given, "name", "") or getattr(given, "__name__", "")


def _label(text: str) -> str:
    first = re.split(r"[.!?:](?:\s|$)", " ".join(re.sub(r"[{}]", "", text).split()))[0]
    first = first if len(first) <= LONGEST_LABEL else first[:LONGEST_LABEL].rpartition(" ")[0]
    return first[:1].lower() + first[1:]
