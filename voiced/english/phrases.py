"""The fixed phrases that voiced says without a model."""

import re
from collections.abc import Mapping
from typing import Any

from voiced.english.sayable import as_words, sayable
from voiced.response import Limit

ENDINGS: dict[Limit, str] = {
    "retries": "Sorry, I could not come up with a good answer.",
    "iterations": "I stopped, because that was taking too many steps.",
    "tool_calls": "I stopped, because that needed too many tools.",
    "time": "I stopped, because that was taking too long.",
}
FALLING_BACK = "My usual model is down, so the fallback is answering."
NOT_DONE = "Sorry, I was not able to do that."
LEFT_ALONE = "Okay, I won't."
APOLOGY = "Sorry, that did not work."
MODEL_DOWN = "My language model is down. Until it is back, I can only follow simple commands."
HOLD_ON = "One moment."
HOLD_ON_HEARD = re.compile(r"^One( moment\.\n?|\Z)", re.MULTILINE)
"""Finds `HOLD_ON` in what was spoken, as it is no part of the reply."""
NOTED = "Okay."
ON_SCREEN = "The reply is on screen."
CODE_NOTICE = "The code is on screen."
LIST_NOTICE = "The rest of the list is on screen."
SPEAKING_AGAIN, TEXT_ONLY = "Okay, I'll speak my replies.", "Okay, text only."


def confirmation(tool: str, arguments: Mapping[str, Any]) -> str:
    """The question asked before a tool runs. Its last words are not a yes, so that its own echo cannot confirm it."""
    given = [f"{as_words(name)} `{_literal(value)}`" for name, value in arguments.items() if value is not None]
    return f"{as_words(tool).capitalize()}{', with ' if given else ''}{', '.join(given)}. Shall I?"


def _literal(value: object) -> str:
    """The value on one line, with no backtick that could end its quoting."""
    return " ".join(sayable(value).replace("`", "'").replace("\n", " (new line) ").split()) or "nothing"
