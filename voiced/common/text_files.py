"""Reads the text files that users write, whichever system or editor saved them."""

import json
import re
import tomllib
import unicodedata
from importlib.resources.abc import Traversable
from typing import Any

from voiced.errors import VoicedError


def encoding_of(data: bytes) -> str:
    """UTF-8, 16 or 32, with or without a mark. An older code page could only be guessed at, so it is refused."""
    return json.detect_encoding(data)


def text_in(file: Traversable, fault: type[VoicedError] = VoicedError) -> str:
    """With a line feed at the end of each line."""
    try:
        data = file.read_bytes()
        return re.sub(r"\r\n?", "\n", data.decode(encoding_of(data)))
    except OSError as error:
        raise fault(f"Cannot read {file}: {error.strerror}. Check the path.") from error
    except UnicodeError as error:
        raise fault(f"{file} is not UTF-8 text. Save it as UTF-8.") from error


def words_in(file: Traversable) -> str:
    """The same, with each accented letter as one character, as in a request."""
    return unicodedata.normalize("NFC", text_in(file))


def toml(text: str, file: Traversable, fault: type[VoicedError] = VoicedError) -> dict[str, Any]:
    """A mistake is named, as a curly quote or a no-break space from a word processor looks right."""
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        place = re.search(r"line (\d+), column (\d+)", str(error))
        found = text.split("\n")[int(place[1]) - 1][int(place[2]) - 1 :][:1] if place else ""
        name = "" if found.isascii() else unicodedata.name(found, "stray character").lower()
        advice = name and f" There is a {name} there. Use plain quotes and spaces."
        raise fault(f"{file} is not valid TOML: {error}.{advice}") from error


def files_in(folder: Traversable, suffix: str) -> list[Traversable]:
    """By name, without the hidden ones that macOS and editors leave."""
    found = folder.iterdir() if folder.is_dir() else ()
    return sorted((one for one in found if one.name[0] != "." and one.name.lower().endswith(suffix)), key=str)
