"""The fixed phrases that voiced says without a model."""

from collections.abc import Sequence

from voiced.languages.en.sayable import as_words, sayable

NOT_UNDERSTOOD = "I did not catch that, so I did nothing."
CANNOT_DO, CANNOT_SEE, CANNOT_SOLVE = "I can't do that.", "I can't look that up.", "I can't work that out."
HOW_TO_ADD = "A plugin could add it."
WHO_I_AM = "I am {name}a voice assistant that runs on this computer. You can talk to me, or type."
LEFT_ALONE = "Okay, I won't."
KEPT = "Okay, I have changed nothing."
ONLY_A_REMARK = "I took that as a remark, and changed nothing."
LEFT_THE_REST = "I left the rest of your request."
NOT_KEPT = "(This was private, and was not kept.)"
NOTHING_TO_CHANGE = "I am not sure what to change. Say the whole request."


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


def cannot_do_the_rest(words: str) -> str:
    return f'I can\'t do the rest: "{words.rstrip(".?!")}".'
