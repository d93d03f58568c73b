"""A tool's schema and validation, from its signature and docstring or from a JSON Schema."""

import inspect
from collections.abc import Callable, Container, Iterator, Mapping
from typing import Annotated, Any, get_args

import docstring_parser
from pydantic import ConfigDict, Field, PydanticUserError, ValidationError, create_model
from pydantic.json_schema import GenerateJsonSchema

from voiced.errors import VoicedError
from voiced.tools.context import Context
from voiced.tools.inlining import inlined

RULES = ConfigDict(extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)


class Untitled(GenerateJsonSchema):
    """Leaves out fields' titles: they repeat the names, and a model pays for them on every request."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


class Signature:
    """A tool's parameters: their JSON Schema, and the checking of arguments against it."""

    def __init__(
        self, name: str, function: Callable[..., Any], docstring: str, schema: Mapping[str, Any] | None
    ) -> None:
        parameters = inspect.signature(function, eval_str=True).parameters.values()
        documented = docstring_parser.parse(docstring)
        self.description = " ".join((documented.description or "").split())
        self.context = next((p.name for p in parameters if _takes_context(p)), None)
        """The parameter that takes the context."""
        self.parameters = {
            p.name: p for p in parameters if p.name != self.context and p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
        }
        self.hints = {name: list(_parts(parameter.annotation)) for name, parameter in self.parameters.items()}
        """Each parameter's annotation, and all that is nested in it."""
        self._validator: Callable[[Any], Any] | None = None
        if schema is None:
            self._from_signature(name, {p.arg_name: p.description for p in documented.params})
        else:
            self._from_schema(name, schema)

    def check(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        """The arguments as the function takes them, defaults included. Raises `ValueError` with every mistake."""
        if self._validator:
            if errors := [
                f"{e.json_path.lstrip('$.') or 'arguments'}: {e.message}" for e in self._validator(arguments)
            ]:
                raise ValueError("; ".join(errors))
            return self._defaults | dict(arguments)
        try:  # Small models write null for an argument that they mean to leave out.
            checked = self._model.model_validate(
                {name: value for name, value in arguments.items() if value is not None or name not in self._defaults}
            )
        except ValidationError as error:
            raise ValueError(mistakes(error)) from None
        return dict(zip(self.parameters, dict(checked).values(), strict=True))

    @property
    def brief_schema(self) -> dict[str, Any]:
        """For a model, which pays for each token: an argument that may be left out is not also offered as null."""
        if self._validator:
            return self.schema
        return self.schema | {"properties": {name: _brief(one) for name, one in self.schema["properties"].items()}}

    def missing(self, given: Container[str]) -> list[str]:
        """The required parameters that are not among these, in order."""
        return [name for name in self.schema.get("required", ()) if name not in given]

    @property
    def _defaults(self) -> dict[str, Any]:
        return {name: p.default for name, p in self.parameters.items() if p.default is not p.empty}

    def _from_signature(self, name: str, descriptions: Mapping[str, str | None]) -> None:
        fields: dict[str, Any] = {}
        for number, parameter in enumerate(self.parameters.values()):
            hint = Any if parameter.annotation is parameter.empty else parameter.annotation
            if description := descriptions.get(parameter.name):
                hint = Annotated[hint, Field(description=description)]
            default = ... if parameter.default is parameter.empty else parameter.default
            fields[f"p{number}"] = (Annotated[hint, Field(alias=parameter.name)], default)  # Or "json" would clash.
        try:
            self._model = create_model(name, __config__=RULES, **fields)
            self.schema = inlined(self._model.model_json_schema(schema_generator=Untitled))
        except PydanticUserError as error:
            raise VoicedError(
                f"The tool {name} has a parameter that JSON cannot fill. Give it a plainer type."
            ) from error
        del self.schema["title"]

    def _from_schema(self, name: str, schema: Mapping[str, Any]) -> None:
        import jsonschema  # Few tools need it, and it takes a while.

        from voiced.tools.validation import validator

        schema = {"type": "object", "properties": {}, **schema}
        try:
            self._validator = validator(schema)
        except jsonschema.SchemaError as error:
            raise VoicedError(f"The tool {name} has an invalid JSON Schema: {error.message}.") from error
        self.schema = inlined(schema)


def _brief(parameter: dict[str, Any]) -> dict[str, Any]:
    match parameter:
        case {"anyOf": [dict(only), {"type": "null"}], "default": None, **rest}:
            return only | rest
    return parameter


def _takes_context(parameter: inspect.Parameter) -> bool:
    bare = parameter.name == "context" and parameter.annotation is parameter.empty  # As a hook takes it.
    return bare or parameter.annotation in (Context, Context | None)


def mistakes(error: ValidationError) -> str:
    """A validation error on one line, without the values, which may be secret."""
    problems = [(".".join(map(str, one["loc"])), one["msg"].removeprefix("Value error, ")) for one in error.errors()]
    return "; ".join(f"{place}: {rule}" if place else rule for place, rule in problems)


def wanted(function: Callable[..., Any], arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Those of the arguments that the function names."""
    parameters = inspect.signature(function).parameters
    takes_all = any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters.values())
    return {name: value for name, value in arguments.items() if takes_all or name in parameters}


def _parts(hint: Any) -> Iterator[Any]:
    yield hint
    for inner in get_args(hint):
        yield from _parts(inner)
