"""Dictation's commands, and text as a voice should say it."""

import re
from collections.abc import Iterator

from voiced.language.rules.grammar import Rules
from voiced.language.voice import Mark, Scratch


class Dictation(Rules):
    def parts(self, text: str) -> Iterator[str | Mark | Scratch]:
        marks, start = self.table.get("marks", {}), 0
        for command in self.pattern(rf"\b(?:{'|'.join([*marks, '%scratch%'])})\b(?![-'’]\w)").finditer(text):
            before, after = text[start : command.start()], text[command.end() :]
            is_inside = re.search(r"\w $", before) and re.match(r" (?-i:[^\W\dA-Z])", after)
            if not self.pattern(r"\b%mention% ?$").search(before) and not (
                is_inside and self.is_("also_ordinary", command[0])
            ):
                yield before
                yield next(
                    (Mark(mark) for said, mark in marks.items() if self.pattern(said).fullmatch(command[0])), Scratch()
                )
                start = command.end()
        yield text[start:]

    def fluent(self, text: str) -> str:
        return " ".join(self.pattern(r",? ?(?<![\w-])%fillers%(?![\w-])(?:,|\.\.\.|…)?").sub("", text).split())

    def written(self, text: str) -> str:
        def address(said: re.Match[str]) -> str:
            return self.pattern(r" %dot% ").sub(".", f"{said[1]}@{said[2]}").lower()

        label = r"[a-z0-9-]+"
        return self.pattern(rf"\b({label}(?:(?: %dot% |\.){label})*) %at% ({label}(?:(?: %dot% |\.){label})+)\b").sub(
            address, text
        )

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
        for written, said in self.table.get("spoken", ()):
            text = self.pattern(written).sub(said, text)
        return text
