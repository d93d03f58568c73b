"""Dictation's commands, and text as a voice should say it."""

import re
from collections.abc import Iterator
from datetime import date

from voiced.language import formats
from voiced.language.rules.grammar import Rules
from voiced.language.voice import Mark, Scratch

BROKEN_OFF = re.compile(r"(?i)(?<![\w-])([^\W\d]+)[-—]+ +(?=\1)")
SAID_TWICE = re.compile(r"(?i)(?<![\w'’-])((?:[^\W\d]+ ){0,2}[^\W\d]+)(?:\.\.\.|…)? +\1(?![\w'’-])")
ISO_DATE = re.compile(r"(?<![\w/-])\d{4}-\d\d-\d\d(?![\w/-])")
ENDING = "(?:com|org|net|edu|gov)"
"""With no name before it, a domain needs one that is no ordinary word."""


class Dictation(Rules):
    def parts(self, text: str) -> Iterator[str | Mark | Scratch]:
        marks, start = self.table.get("marks", {}), 0
        for command in self.pattern(rf"\b(?:{'|'.join([*marks, '%scratch%'])})\b(?![-'’]\w)").finditer(text):
            before = text[start : command.start()]
            if self._is_meant(command[0], before, text[command.end() :]):
                yield before
                yield next(
                    (Mark(mark) for said, mark in marks.items() if self.pattern(said).fullmatch(command[0])), Scratch()
                )
                start = command.end()
        yield text[start:]

    def _is_meant(self, command: str, before: str, after: str) -> bool:
        """Not where its words are only talked about, or are ordinary words in the middle of a sentence."""
        if self.pattern(r"\b%mention% ?$").search(before) or self.pattern(r" %mention_after%\b").match(after):
            return False
        another_follows = self.pattern(rf" (?:{'|'.join(self.table.get('marks', {}))})\b").match(after)
        is_inside = re.search(r"\w $", before) and after[:1] == " " and after[1:2].islower() and not another_follows
        return not (is_inside and self.is_("also_ordinary", command))

    def fluent(self, text: str) -> str:
        """A small word that comes twice is a stumble, unless it is one of the grammar's `doubles`."""

        def once(twice: re.Match[str]) -> str:
            stumbles = self.is_common(twice[1].split()[0]) and not self.is_("doubles", twice[1])
            return twice[1] if stumbles else twice[0]

        filler = r"(?<![\w-])%fillers%(?![\w-])"
        text = self.pattern(rf"(?<=[.?!] )(?:{filler}[,.… ]*)+(\w?)").sub(lambda first: first[1].upper(), text)
        text = " ".join(self.pattern(rf",? ?{filler}(?:,|\.\.\.|…)?").sub("", text).split())
        return SAID_TWICE.sub(once, BROKEN_OFF.sub("", text))

    def written(self, text: str) -> str:
        def address(said: re.Match[str]) -> str:
            if not said[1] and self.is_common(said[2].split()[0]):
                return said[0]
            words = self.pattern(r" %dot% ").sub(".", "@".join(filter(None, said.groups())))
            return self.language.bare(self.pattern(r" %underscore% ").sub("_", words).lower())

        name, domain = r"[\w-]+(?:(?: %dot% | %underscore% |\.)[\w-]+)*", r"[a-z0-9-]+(?: %dot% |\.)"
        return self.pattern(rf"\b(?:({name}) %at% )?((?:{domain})+(?(1)[a-z]{{2,}}|{ENDING}))\b").sub(address, text)

    def goes_on(self, before: str, after: str) -> bool:
        return bool(re.search(r"\d\d \d+$", before) and re.match(r"\d", after))

    def is_common(self, word: str) -> bool:
        return word.lower() in self.language.words["small"] - self.language.words["capitalised"]

    def before_the_end(self, text: str) -> str | None:
        end = self.pattern(r"[\s,]*\b%end_dictation%(?:\W+%manners%)*\W*$").search(text)
        return text[: end.start()] if end else None


class Speech(Rules):
    def spelt_out(self, text: str) -> str:
        """A voice reads its own language's numbers, so only what it gets wrong is rewritten."""
        text = ISO_DATE.sub(_in_words, text)
        for written, said in self.table.get("spoken", ()):
            text = self.pattern(written).sub(said, text)
        return text


def _in_words(day: re.Match[str]) -> str:
    try:
        return formats.day(date.fromisoformat(day[0]), "date")
    except ValueError:
        return day[0]
