"""A tool's result in words, where no model phrases it."""

import pydantic_core


def sayable(value: object) -> str:
    match value := pydantic_core.to_jsonable_python(value, fallback=str):
        case dict():
            return ", ".join(f"{as_words(name)}: {sayable(inner)}" for name, inner in value.items()) or "nothing"
        case list():
            return ", ".join(map(sayable, value)) or "nothing"
        case bool():
            return "yes" if value else "no"
        case float() if value % 1 == 0:
            return str(int(value))
    return "nothing" if value is None else str(value)


def as_words(name: str) -> str:
    return name.replace("_", " ").replace("-", " ")
