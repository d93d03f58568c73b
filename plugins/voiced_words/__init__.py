"""How a word is spelt, and what it means."""

import re
from typing import Annotated

from voiced import Context, Slot, Tool, ToolCall, VoicedError, hookimpl, parse, tool
from voiced_words import dictionary
from voiced_words.locale import locale, say


def _word(text: str) -> str | None:
    word = text.strip("\"'“”‘’")
    is_one = re.fullmatch(r"[^\W\d_]{1,45}(?:['’ -][^\W\d_]{1,45}){0,2}", word)
    return word if is_one and word.casefold() not in locale.words["not_the_word"] else None


def _one_to_spell(text: str) -> str | None:
    return word if (word := _word(text)) and (" " not in word or len(parse.keywords(word)) > word.count(" ")) else None


def _one_to_define(text: str) -> str | None:
    return word if (word := _word(text)) and parse.keywords(word) and dictionary.meanings(word) else None


@tool(effect="reads", private=False)
def spell(context: Context, word: Annotated[str, Slot(_one_to_spell)]) -> str:
    """Spell a word, letter by letter."""
    right = " ".join(dictionary.spelling(part) or part for part in word.split())
    marks, is_known = locale.words["marks"], all(map(dictionary.spelling, word.split()))
    context.mention(right)
    letters = ", ".join(marks.get(letter) or letter.upper() for letter in right[:100])
    how = "unknown" if not is_known else "same" if right.casefold() == word.casefold() else "corrected"
    return say("spelt", word=right[:1].upper() + right[1:], letters=letters, how=how)


@tool(effect="reads", private=False)
def define(context: Context, word: Annotated[str, Slot(_one_to_define)]) -> str:
    """Say what a word means, from a dictionary."""
    if not (found := dictionary.meanings(word)):
        raise VoicedError(say("unknown-word", word=word))
    context.mention(word)
    base, (first, *others) = found
    return say("means", word=base[:1].upper() + base[1:], first=first, second=next(iter(others), None))


@hookimpl
def answer_question(question: str) -> ToolCall | None:
    """The dictionary is right more often than a small model, which cannot see a word's letters at all."""
    counted = re.fullmatch(locale.words["how_many_letters"], question.strip(), re.IGNORECASE)
    if counted and _one_to_spell(counted["word"]):
        return ToolCall("spell", {"word": counted["word"]})
    asked = re.fullmatch(locale.words["what_is_a"], question.strip(), re.IGNORECASE)
    return ToolCall("define", {"word": asked["word"]}) if asked and _one_to_define(asked["word"]) else None


@hookimpl
def register_tools() -> list[Tool]:
    return [spell, define]
