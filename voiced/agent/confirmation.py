"""The question that reads a call back, for a tool that has none of its own."""

from collections.abc import Mapping
from typing import Any

from voiced.language import current, say
from voiced.masking import SECRET_NAME


def confirmation(title: str, arguments: Mapping[str, Any]) -> str:
    as_words = current().sayable.as_words
    given = [
        say("secret-argument" if SECRET_NAME.search(name) else "argument", name=as_words(name), value=_literal(value))
        for name, value in arguments.items()
        if value is not None
    ]
    return say("confirm-call", action=title[:1].upper() + title[1:], arguments=", ".join(given))


def _literal(value: object) -> str:
    """The value on one line, with no backtick that could end its quoting."""
    text = current().sayable.sayable(value).replace("`", "'").replace("\n", f" {say('line-break')} ")
    return " ".join(text.split()) or say("no-value")
