"""Words a message from Fluent files."""

import re
import sys
from collections.abc import Iterable, Mapping
from datetime import date, time, timedelta
from functools import cache
from importlib.resources.abc import Traversable
from typing import Any

from voiced.common.text_files import files_in, words_in
from voiced.errors import VoicedError
from voiced.language import formats
from voiced.language.language import DEFAULT, Language, current, load

FUNCTIONS: dict[str, Any] = {
    "CAPITAL": lambda text: str(text)[:1].upper() + str(text)[1:],
    "COMPOUND": lambda text: "-".join(word[0].upper() + word[1:] for word in str(text).split()),
}


class Messages:
    """The messages in some folders' `.ftl` files. Of two with one id, the first folder's is used."""

    def __init__(self, code: str, folders: Iterable[Traversable]) -> None:
        from fluent.runtime import FluentBundle, FluentResource, resolver
        from fluent.syntax.ast import Junk

        resolver.MAX_PART_LENGTH = sys.maxsize  # A value may be a whole note.
        self._bundle = FluentBundle([code], FUNCTIONS, use_isolating=False)
        self._rewrites = load(code).grammar.table.get("reply_rewrites", ())
        for file in (file for folder in folders for file in files_in(folder, ".ftl")):
            self._bundle.add_resource(resource := FluentResource(words_in(file)))
            if junk := next((entry for entry in resource.body if isinstance(entry, Junk)), None):
                raise VoicedError(f"{file} is not valid Fluent at {(junk.content or '').splitlines()[0]!r}.")

    def worded(self, message: str, values: Mapping[str, object]) -> str:
        if not self._bundle.has_message(message) or not (pattern := self._bundle.get_message(message).value):
            raise LookupError(f"There is no message {message}")
        text, errors = self._bundle.format_pattern(pattern, {name: _plain(value) for name, value in values.items()})
        if errors:
            raise LookupError(f"The message {message}: {errors[0]}")
        for written, instead in self._rewrites:  # Contractions, which depend on a value's first letters.
            text = re.sub(written, instead, str(text))
        return str(text)


def say(message: str, /, **values: object) -> str:
    """One of voiced's own messages in the turn's language, with these values worded."""
    return _of(current()).worded(message, values)


@cache
def _of(language: Language) -> Messages:
    return Messages(
        language.locale, [folder for one in (language, load(DEFAULT)) if (folder := one.folder / "messages").is_dir()]
    )


def _plain(value: object) -> object:
    """Text or a number, which are all that a message can show or choose by."""
    match value:
        case None | "":
            return "none"
        case bool():
            return "yes" if value else "no"
        case int() | float():
            return value
        case timedelta():
            return formats.duration(value.total_seconds())
        case time():
            return formats.time(value)
        case date():
            return formats.day(value)
        case list() | tuple():
            return formats.listed([str(_plain(item)) for item in value])
    return str(value)
