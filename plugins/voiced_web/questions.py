"""The grammar of a question to look up, by the patterns in each language's `words.toml`."""

import re

from voiced import parse
from voiced_web.locale import locale

PUNCTUATION = " ¿?¡.!\u00a0\u202f"


def subject_of(question: str) -> str | None:
    """What "who is X?", "tell me about X" or a bare "X" asks about as a whole."""
    if found := re.fullmatch(locale.words["about"], question := question.strip(PUNCTUATION)):
        return found[1]
    return None if re.search(locale.words["asking"], question) else question


def with_subject(question: str, subject: str) -> str | None:
    """With the subject in place of "she" or "it". None if it has no such word, or names something itself."""
    words = locale.words
    if words["a_name"] and re.search(words["a_name"], question):
        return None
    if found := re.search(words["pronoun"], question):
        named = words["possessive"].format(subject=subject, owned=found["owned"]) if found["owned"] else subject
        return f"{question[: found.start()].rstrip()} {named}{question[found.end() :]}".strip()
    if words["no_subject"] and re.fullmatch(words["no_subject"], question.strip(PUNCTUATION)):
        return f"{question.rstrip(PUNCTUATION)} {subject}?"
    return None


def ordered_in(text: str) -> str | None:
    """What "look up ..." asks about, unless that is the user or their things."""
    found = re.fullmatch(locale.words["order"], text.strip(PUNCTUATION))
    return found[1] if found and not parse.is_personal(found[1]) else None


def asks_for_more(text: str) -> bool:
    return bool(re.fullmatch(locale.words["more"], text.strip()))
