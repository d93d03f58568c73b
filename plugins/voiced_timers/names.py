"""Which of the user's words can be a name, and which pick out something that is set."""

import re

from voiced import parse
from voiced_timers.locale import locale


def name(text: str) -> str | None:
    """A few words such as "pasta" or "school run"."""
    words = re.findall(r"[\w'’]+", text.lower())
    parts = parse.words(" ".join(words)) or [""]
    linked = [word for word in parts[1:-1] if word not in locale.words["inside_a_name"]]  # As in "pommes de terre".
    if not 0 < len(words) <= 3 or not {parts[0], *linked, parts[-1]}.isdisjoint(locale.words["never_in_a_name"]):
        return None
    timely = any(parse.number(word) is not None for word in words) or parse.duration(text)
    return None if timely else " ".join(words)


def task(text: str) -> str | None:
    """A name, or a few words such as "call my mother" or "go to the bank"."""
    words = text.split()
    inner = [word for word in words[1:-1] if word.lower() not in locale.words["inside_a_task"]]
    return name(text) if len(words) < 3 else name(" ".join([words[0], *inner, words[-1]])) and text.lower()


def clue(text: str) -> str | None:
    """A name, a task, a length or a time, any of which may tell an entry from the others."""
    return text if parse.when(text) else task(text)
