"""How English bears on sentence templates: the spellings that count alike, and what free text must not hold."""

import re
from functools import cache

from num2words import num2words

from voiced.language import current
from voiced.language.wording import folded
from voiced.languages.en import basics as english
from voiced.languages.en import quantities
from voiced.languages.en.dates import day
from voiced.languages.en.requests import ACTION_VERBS

SECOND_THOUGHT = re.compile(
    r"\b(no wait|wait no|never ?mind|(scratch|cancel|forget) that|(or|actually) (no|not|don't))$"
)
MORE_THAN_A_NAME = re.compile(r"(?i)[^\W\d]{3}[.!?:] |\bi meant?\b|, (sorry|actually|rather)\b|, (right|correct)$")
PRONOUN = re.compile(r"it|them|(this|that|these|those)( \w+)?")
"""Pronouns. Only the model knows what they stand for."""
DICTATES = frozenset("that to say saying says note type write called named".split())
"""After one of these, the rest of a sentence is the user's own text, in which "not" cancels nothing."""
ASKS = frozenset("what what's why how".split())
ASKING_FIRST = english.QUESTION_WORDS | {"can", "could", "would", "will", "if"}
CONTRACTS = r"(?i)\b(what|where|when|who|how|it|that|there)(?: is|['’]s)\b"
JOINT = re.compile(r"\b(and|then) ")
"""A word that may join two requests."""


def swallows_too_much(words: list[str], start: int, end: int, written: str, asked: bool, whole: bool) -> bool:
    """Whether free text has taken in padding, a negation, a second thought, a question, or only a pronoun."""
    held = " ".join(words[start:end])
    if SECOND_THOUGHT.search(held):
        return True
    if start > 0 and end == len(words) and words[start - 1] in DICTATES:
        return asked and whole and words[start - 1] == "that"  # "Remember that film?"
    if start > 0 and end == len(words) and words[start].partition("'")[0] in ("i", "we"):  # A clause of the user's own.
        return asked and whole
    if PRONOUN.fullmatch(held) or (asked and whole and words[start] == "that" and end == len(words) and start == 1):
        return True
    if start == 0 and (words[0] in ASKING_FIRST or not ASKS.isdisjoint(words[:end])):
        return True
    is_a_question = start > 0 and words[start].partition("'")[0] in english.QUESTION_WORDS  # As what is looked up is.
    questions = asked and not is_a_question and not english.QUESTION_WORDS.isdisjoint(words[start + 1 : end])
    padded = end == len(words) and held.endswith(tuple(f" {closing}" for closing in current().words["closings"]))
    return questions or padded or bool(english.NEGATION.search(held) or MORE_THAN_A_NAME.search(written))


def is_dictated(before: str) -> bool:
    return not DICTATES.isdisjoint(folded(before)[-1:])


def is_the_verb(value: str, request: str) -> bool:
    """Whether a slot has taken the request's own verb, as a name would in "disable alarm for three"."""
    words = value.split()
    verb = next((place for place, word in enumerate(words[:2]) if word in ACTION_VERBS), None)
    return (
        verb is not None and request.startswith(value.strip()) and not any(map(str.isdigit, value)) and len(words) < 4
    )


def opens_with_a_name(words: list[str]) -> bool:
    """Whether it opens like "hey Travis, ...", which is a misheard wake phrase."""
    match words:
        case ["hey" | "hi" | "hello", name, _, *_] if name.isalpha():
            return not (english.NEGATION.match(name) or name in ASKING_FIRST or name == "later" or day(name))
    return False


def forgiving(template: str) -> str:
    """The template, made to match contractions, "a" or "an", and numbers as digits or as words."""
    template = re.sub(CONTRACTS, r"(\1 is|\1's)", template).replace("%", " %")
    return re.sub(r"\{[^}]*\}|[^\s\[\](){}|;<>]+", lambda found: _spellings(found[0]), template)


@cache
def _spellings(word: str) -> str:
    """A template's word, normalised as a request's words are, with a number allowed as digits or as words."""
    if word.startswith("{"):
        return word
    if (words := folded(word)) in (["a"], ["an"]):
        return "(a|an)"
    if len(words) == 1 and words[0].endswith("'s"):
        return f"({words[0]}|{words[0][:-2]}s)"
    if (value := quantities.number(words)) is None or value % 1:
        return " ".join(words)
    return f"({int(value)}|{' '.join(folded(num2words(int(value))))})"
