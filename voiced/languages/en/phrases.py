"""The fixed phrases that voiced says without a model."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from voiced.languages.en.sayable import as_words, sayable
from voiced.masking import SECRET_NAME
from voiced.response import Limit

ENDINGS: dict[Limit, str] = {
    "retries": "Sorry, I could not come up with a good answer.",
    "iterations": "I stopped, because that was taking too many steps.",
    "tool_calls": "I stopped, because that needed too many tools.",
    "time": "I stopped, because that was taking too long.",
}
FALLING_BACK = "My usual model is down, so the fallback is answering."
NOT_DONE = "Sorry, I was not able to do that."
NOTHING_TO_UNDO = "There is nothing to undo."
NOT_UNDERSTOOD = "I did not catch that, so I did nothing."
CANNOT_DO, CANNOT_SEE, CANNOT_SOLVE = "I can't do that.", "I can't look that up.", "I can't work that out."
HOW_TO_ADD = "A plugin could add it."
WHO_I_AM = "I am {name}a voice assistant that runs on this computer. You can talk to me, or type."
LEFT_ALONE = "Okay, I won't."
KEPT = "Okay, I have changed nothing."
ONLY_A_REMARK = "I took that as a remark, and changed nothing."
LOCKED = "The screen is locked. Until you unlock it, I can only help with things like the time, timers and music."
LEFT_THE_REST = "I left the rest of your request."
APOLOGY = "Sorry, that did not work."
MODEL_DOWN = "My language model is down. Until it is back, I can only follow simple commands."
HOLD_ON = "One moment."
HOLD_ON_HEARD = re.compile(r"^One( moment\.\n?|\Z)", re.MULTILINE)
"""Finds `HOLD_ON` in what was spoken, as it is no part of the reply."""
RINGING = "You have an alarm or a reminder. I will say more when the screen is unlocked."
NOT_KEPT = "(This was private, and was not kept.)"
NOTED = "Okay."
ON_SCREEN = "The reply is on screen."
CODE_NOTICE = "The code is on screen."
LIST_NOTICE = "The rest of the list is on screen."
SPEAKING_AGAIN, TEXT_ONLY = "Okay, I'll speak my replies.", "Okay, text only."
NOTHING_TO_CHANGE = "I am not sure what to change. Say the whole request."
REFUSALS = CANNOT_DO, CANNOT_SEE, CANNOT_SOLVE, LEFT_ALONE, NOT_DONE, NOTHING_TO_CHANGE, KEPT, ONLY_A_REMARK, LOCKED


def confirmation(tool: str, arguments: Mapping[str, Any]) -> str:
    """The question asked before a tool runs. Its last words are not a yes, so that its own echo cannot confirm it."""
    given = [
        f"the {as_words(name)}" if SECRET_NAME.search(name) else f"{as_words(name)} `{_literal(value)}`"
        for name, value in arguments.items()
        if value is not None
    ]
    return f"{as_words(tool).capitalize()}{', with ' if given else ''}{', '.join(given)}. Shall I?"


def _literal(value: object) -> str:
    """The value on one line, with no backtick that could end its quoting."""
    return " ".join(sayable(value).replace("`", "'").replace("\n", " (new line) ").split()) or "nothing"


def proposal(tool: str, values: Sequence[object]) -> str:
    """Asks whether this call is what the user meant."""
    return f"{as_words(tool).capitalize()}{': ' * bool(values)}{', '.join(map(_literal, values))}. Shall I?"


def question_for(parameter: str, description: str) -> str:
    return description if description.endswith("?") else f"What is the {as_words(parameter)}?"


def nearest_ability(example: str) -> str:
    return f'The nearest thing that you can ask is "{example.rstrip(".?")}".'


def cannot_undo(tool: str) -> str:
    return f'I can\'t undo the last thing that I did, which was "{as_words(tool)}".'


def cannot_do_the_rest(words: str) -> str:
    return f'I can\'t do the rest: "{words.rstrip(".?!")}".'
