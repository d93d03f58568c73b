"""Cuts what the user said into items. "Milk and eggs" are two, and "mac and cheese" is one."""

import re
from collections.abc import Iterable

from voiced_notes.locale import locale
from voiced_notes.words import words_of


def separate(text: str, known: Iterable[str] = ()) -> list[str]:
    """`known` are the items on the user's lists. They hold together, as set phrases do."""
    phrases = [words_of(phrase) for phrase in (*locale.words["set_phrases"], *known)]
    items = []
    for part in re.split(rf"(?i)[,;]\s+(?:(?:{_joints()})\s+)?", text.strip().rstrip(".")):
        first, *rest = re.split(rf"(?i)(\s+(?:{_joints()})\s+)", part)
        items.append(first)
        for place in range(0, len(rest), 2):
            joint, piece = rest[place : place + 2]
            before, after = words_of(items[-1]), words_of("".join(rest[place + 1 :]))
            if _belong_together(before, after) or any(_spans(phrase, before, after) for phrase in phrases):
                items[-1] += joint + piece
            else:
                items.append(piece)
    return list(filter(None, items))


def pieces(text: str) -> list[str]:
    """Cut at every comma and every "and"."""
    return re.split(rf"(?i),?\s+(?:{_joints()})\s+|,\s+", text)


def _joints() -> str:
    return "|".join(map(re.escape, locale.words["joints"]))


def _belong_together(before: list[str], after: list[str]) -> bool:
    """As in "red and green peppers", "call Sam and Kim" and "wash and iron the shirts"."""
    if not before or not after:
        return True
    if before[-1] in locale.words["modifiers"] and after[0] in locale.words["modifiers"]:
        return True
    if before[1:]:
        return _is_a_task(before) and not _is_a_task(after)
    return before[0] in locale.words["verbs"]


def _is_a_task(words: list[str]) -> bool:
    """It opens with a known verb, or with a word that has an object, as "descale the kettle" does."""
    return words[0] in locale.words["verbs"] or any(word in locale.words["determiners"] for word in words[1:2])


def _spans(phrase: list[str], before: list[str], after: list[str]) -> bool:
    """Whether the phrase lies across the joint between these words."""
    joints = (place for place, word in enumerate(phrase) if word in locale.words["joints"])
    return any(
        phrase[:place] == before[len(before) - place :] and phrase[place + 1 :] == after[: len(phrase) - place - 1]
        for place in joints
    )
