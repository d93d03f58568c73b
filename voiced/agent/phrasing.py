"""The agent's own few sentences."""

from collections.abc import Mapping
from typing import Any

from voiced.response import Limit
from voiced.tools.results import as_words, sayable

ENDINGS: dict[Limit, str] = {
    "retries": "Sorry, I could not come up with a good answer.",
    "iterations": "I stopped, because that was taking too many steps.",
    "tool_calls": "I stopped, because that needed too many tools.",
    "time": "I stopped, because that was taking too long.",
}
FALLING_BACK = "My usual model is down, so the fallback is answering."
NOT_DONE = "Sorry, I was not able to do that."
LEFT_ALONE = "Okay, I won't."


def confirmation(tool: str, arguments: Mapping[str, Any]) -> str:
    """It ends in words that are not a yes, so that its own echo cannot agree with it."""
    given = [f"{as_words(name)} `{_literal(value)}`" for name, value in arguments.items() if value is not None]
    return f"{as_words(tool).capitalize()}{', with ' if given else ''}{', '.join(given)}. Shall I?"


def _literal(value: object) -> str:
    """On one line, and unable to end its own quoting."""
    return " ".join(sayable(value).replace("`", "'").replace("\n", " (new line) ").split()) or "nothing"
