"""Finds the lines that some of the user's words mean."""

from collections.abc import Sequence

from voiced import Thing, parse
from voiced_notes.locale import locale, say


def about(subject: str, lines: Sequence[str]) -> list[str]:
    """Those that say just this, or else those that hold all of its words in some form."""
    if same := [line for line in lines if words_of(line) == words_of(subject) != []]:
        return same
    wanted = " ".join(word for word in subject.split() if word.casefold() not in locale.words["asking"])
    things = [Thing("", line, place) for place, line in enumerate(lines)]  # With no kind, "the fifth" is not a place.
    return [thing.name for thing in parse.named(wanted, things)]


def words_of(text: str) -> list[str]:
    return parse.words(text)


def is_only(text: str, kind: str) -> bool:
    """Whether all of its words are in this list of `words.toml`."""
    return {*words_of(text)} <= {*locale.words[kind]}


def quoted(texts: Sequence[str]) -> list[str]:
    return [say("quoted", text=text) for text in texts]
