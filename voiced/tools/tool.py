"""A function, and what the assistant must know to use it."""

import copy
import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, Self, get_args, overload

from pydantic import AfterValidator

from voiced.errors import VoicedError
from voiced.language.language import DEFAULT, current
from voiced.tools.requests import Requests, pairs
from voiced.tools.signature import Signature


class Seconds:
    """Marks a parameter whose slot is a spoken duration."""

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> Any:
        return {"description": "In seconds.", **handler(schema)}


Duration = Annotated[float, Seconds(), AfterValidator(lambda seconds: int(seconds) if seconds % 1 == 0 else seconds)]
"""A number of seconds. In a sentence it matches "ninety seconds" or "an hour and a half"."""


@dataclass(frozen=True)
class Slot:
    """Says what a parameter's slot matches, as in `Annotated[str, Slot(read)]`."""

    read: Callable[..., Any] | None = None
    """From some of the user's words to the argument, or None if they are not one. It has no side effects.

    If it has a parameter named `settings`, that gets the plugin's own.
    """
    kind: str | tuple[str, ...] = ""
    """It takes a `Thing` of this kind, or of any of these. With `read=str` it takes any other text too."""
    whole: bool = False
    """It takes the whole request, as for a service that reads it for itself."""

    @property
    def kinds(self) -> tuple[str, ...]:
        return (self.kind,) * bool(self.kind) if isinstance(self.kind, str) else self.kind


MARKED_VALUE = re.compile(r"\{(\w+): *([^{}]+)\}")
CALLBACKS = {"confirm": (), "validate": (), "proposal": (), "undo": ("result", "kept")}
"""The options that are functions of a tool's arguments, and what else each may take."""

NO_REQUESTS = Requests()

Template = str | tuple[str, Mapping[str, Any]]
Effect = Literal["reads", "adds", "changes", "destroys"]


class Tool:
    """Use `@tool`, or subclass this with a `run` method and any of these attributes."""

    run: Callable[..., Any]
    name: str = ""
    """By default the function's, or the class's in snake case."""
    description: str = ""
    """By default from the docstring."""
    parameters: Mapping[str, Any] | None = None
    """A JSON Schema, in place of the one that the signature gives."""
    sentences: Sequence[Template] = ()
    """hassil templates that run it with no model. One may be paired with the arguments that it stands for."""
    examples: Sequence[Template] = ()
    """Requests in people's own words, so that others with the same meaning reach it. `{item: milk}` marks a value."""
    timeout: float = 30
    confirm: bool | Callable[..., Any] = False
    """Whether to ask first. A function is given the arguments that it names, and may return the question."""
    validate: Callable[..., Any] | None = None
    """Given the arguments that it names. It refuses them by returning a reason or False, or raising `ValueError`."""
    untrusted: bool = False
    """Its result holds text from outside, such as a web page or the clipboard."""
    risky: bool = False
    """It types, opens, runs, fetches or deletes something, so untrusted text must not call it unasked."""

    effect: Effect | None = None
    """What a call does to the user's things. A tool that does not say is taken to destroy."""
    read_only: bool = False
    """Short for `effect="reads"`."""
    private: bool = True
    """It is refused while the screen is locked. Set it to False if any stranger in the room may use the tool."""
    ephemeral: bool = False
    """Its result serves one turn only: it is not stored, and no later request to a model holds it."""
    only_now: bool = False
    """It cannot be planned for later, as when its yes holds only for the people who are there now."""
    background: bool = False
    """Its work goes on after it returns. Another tool's call that a "then" puts after it is asked about."""
    proposal: Callable[..., Any] | None = None
    """Given the arguments that it names. It returns the question for a doubtful call, or False for none."""
    undo: Callable[..., Any] | None = None
    """Reverses a call, and says what it reversed. It may take any of the arguments, and `context`, `result`, `kept`."""
    needs_setting: str = ""
    """A model is shown it only once this setting of its plugin has a value. Sentences and examples always reach it."""

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        return self.run(*arguments, **named)


class _Function(Tool):
    """A tool made from a plain function."""

    def __init__(self, function: Callable[..., Any], **options: Any) -> None:
        vars(self).update(options, run=function, name=options.get("name") or getattr(function, "__name__", ""))

    def __get__(self, instance: object, owner: type) -> Self:
        """Bind to the instance, so that `@tool` works on a method."""
        bound = copy.copy(self)
        bound.run = self.run.__get__(instance, owner)
        return bound


@overload
def tool(function: Callable[..., Any], /) -> Tool: ...
@overload
def tool(
    *,
    name: str = "",
    description: str = "",
    parameters: Mapping[str, Any] | None = None,
    sentences: Sequence[Template] = (),
    timeout: float = 30,
    confirm: bool | Callable[..., Any] = False,
    validate: Callable[..., Any] | None = None,
    untrusted: bool = False,
    risky: bool = False,
    examples: Sequence[Template] = (),
    read_only: bool = False,
    proposal: Callable[..., Any] | None = None,
    undo: Callable[..., Any] | None = None,
    needs_setting: str = "",
    effect: Effect | None = None,
    private: bool = True,
    ephemeral: bool = False,
    only_now: bool = False,
    background: bool = False,
) -> Callable[[Callable[..., Any]], Tool]: ...
def tool(function: Callable[..., Any] | None = None, /, **options: Any) -> Any:
    """Make a sync or async function a tool. It can still be called as it was. The options are `Tool`'s attributes."""
    if unknown := options.keys() - (known := Tool.__annotations__.keys() - {"run"}):
        raise TypeError(f"@tool has no option {min(unknown)}. It has: {', '.join(sorted(known))}")
    return _Function(function, **options) if function else lambda function: _Function(function, **options)


@dataclass(frozen=True)
class ToolSpec:
    """A tool that has been read and checked."""

    tool: Tool
    name: str
    signature: Signature
    schema: dict[str, Any]
    """What a model is shown."""
    requests: Mapping[str, Requests] = field(default_factory=dict)
    """From its plugin's locale folders, by language."""
    settings: Any = field(default=None, repr=False)
    """Its plugin's, for its slots."""

    @property
    def templates(self) -> list[tuple[str, Mapping[str, Any]]]:
        return [*pairs(self.spoken.sentences), *_paired(self.tool.sentences)]

    @property
    def examples(self) -> list[tuple[str, Mapping[str, Any]]]:
        return [*pairs(self.spoken.examples), *_paired(self.tool.examples)]

    @property
    def spoken(self) -> Requests:
        """In the turn's language, or else in English, if the language can match that by meaning."""
        english = self.requests.get(DEFAULT) if current().has_a_folder else None
        return self.requests.get(current().code) or english or NO_REQUESTS

    @property
    def title(self) -> str:
        return self.spoken.title or current().sayable.as_words(self.name)

    @property
    def is_foreign(self) -> bool:
        """Whether its examples may not be in the turn's language. Their words then say nothing of a request's."""
        return current().code not in (DEFAULT, *self.requests)

    @property
    def effect(self) -> Effect:
        return self.tool.effect or ("reads" if self.tool.read_only else "destroys")

    @property
    def read_only(self) -> bool:
        return self.effect == "reads"

    @property
    def is_set_up(self) -> bool:
        return not self.tool.needs_setting or bool(dict(self.settings or {}).get(self.tool.needs_setting))

    @classmethod
    def of(cls, given: object, requests: Mapping[str, Mapping[str, Requests]] | None = None) -> Self:
        """`requests` has those of the plugin's locale folders, by tool."""
        if isinstance(given, type) and issubclass(given, Tool):
            given = given()
        if not callable(given) or (isinstance(given, Tool) and not hasattr(given, "run")):
            raise VoicedError(f"{given!r} is not a tool. Give a function, or a Tool with a `run` method.")
        found = given if isinstance(given, Tool) else _Function(given)
        kind = "" if isinstance(found, _Function) else type(found).__name__
        name = found.name or re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", kind).lower()
        if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_-]{0,63}", name):
            raise VoicedError(f'"{name}" cannot name a tool. Use up to 64 ASCII letters, digits and underscores.')
        if not isinstance(found.timeout, int | float) or found.timeout <= 0:
            raise VoicedError(f"The timeout of the tool {name} must be a number of seconds above 0.")
        if found.effect not in (None, *get_args(Effect)):
            raise VoicedError(f"The effect of the tool {name} must be one of: {', '.join(get_args(Effect))}.")
        if found.read_only and found.effect not in (None, "reads"):
            raise VoicedError(f"The tool {name} is read_only, and yet it {found.effect}. Take one of them out.")
        if inspect.isgeneratorfunction(found.run) or inspect.isasyncgenfunction(found.run):
            raise VoicedError(f"The tool {name} yields. Return its result, and use `context.say` along the way.")
        docstring = inspect.getdoc(found.run) or (kind and type(found).__doc__) or ""
        signature = Signature(name, found.run, docstring, found.parameters)
        for option, extras in CALLBACKS.items() if found.parameters is None else ():
            callback = getattr(found, option)
            for key, given in inspect.signature(callback).parameters.items() if callable(callback) else ():
                plain = given.kind is given.POSITIONAL_OR_KEYWORD and given.default is given.empty
                if plain and key not in (*signature.parameters, "context", *extras):
                    raise VoicedError(f"The {option} of the tool {name} takes {key}, which the tool lacks.")
        own = (requests or {}).get(name, {})
        for example, fixed in [*_paired(found.examples), *(e for one in own.values() for e in pairs(one.examples))]:
            named = {*fixed, *(marked[1] for marked in MARKED_VALUE.finditer(example))}
            if unknown := named - signature.schema["properties"].keys():
                raise VoicedError(
                    f'The example "{example}" of the tool {name} has {min(unknown)}, which the tool lacks.'
                )
        if unknown := {key for one in own.values() for key in one.questions} - signature.schema["properties"].keys():
            raise VoicedError(f"The tool {name} has a question for {min(unknown)}, which the tool lacks.")
        description = found.description or signature.description
        function = {"name": name, "description": description, "parameters": signature.brief_schema}
        return cls(found, name, signature, {"type": "function", "function": function}, own)


def _paired(templates: Sequence[Template]) -> list[tuple[str, Mapping[str, Any]]]:
    """Each with the arguments that it stands for."""
    given = [templates] if isinstance(templates, str) else templates
    return [(one, {}) if isinstance(one, str) else one for one in given]
