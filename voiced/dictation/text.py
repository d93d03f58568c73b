"""The text of one dictation, as words and spoken commands build it up."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from voiced.language import current
from voiced.language.sentence_ends import sentences

SENTENCE_END = re.compile(r"[.?!][”»)\"]? ?[¿¡]?$|\n[¿¡]?$|^[¿¡]?$")
LOOSE_MARKS = re.compile(r"^(?:[.,?!;:…]*\s|\.{2,}|…)+")
"""Before the first word, and no part of it as in ".5"."""
OPENS = ("\n", "(", "“", "„", "«", "¿", "¡", "-")
"""No space comes after these."""


class DictatedText:
    """Spaces and capitalises what it is given. The last punctuation mark stays open to change."""

    def __init__(self, fixed_spellings: Collection[str] = ()) -> None:
        self.text = ""
        self._mark = ""
        """The transcriber's guess at what follows the text."""
        self._fixed = re.compile(rf"(?:{'|'.join(map(re.escape, fixed_spellings)) or '(?!)'})(?!\w)")
        self._starts: list[int] = []
        """Where "scratch that" goes back to: each pause, and each sentence's start."""
        self._kept = 0
        """How much of the text may not change."""

    @property
    def closed(self) -> str:
        """The text as it stands if no more is said."""
        text = self.text + self._mark
        return text if not text or (text.endswith((*OPENS, " ")) and not re.search("„[^„“]*“$", text)) else f"{text} "

    @contextmanager
    def keeping(self, typed: str) -> Iterator[None]:
        """What has been typed of the text stands, its last mark too, and whatever is added meanwhile follows it."""
        self.text, self._mark, self._kept = typed, self._mark if typed == self.text else "", len(typed)
        yield
        self.text, self._kept = self.text.rstrip(" "), 0

    def join(self, joint: str | None) -> None:
        """More is coming, after this punctuation. If that is not known, the grammar decides."""
        if joint is None:
            joint = "" if current().turn_cues.is_unfinished(self.text + self._mark) else self._mark
        self._set_mark(joint)

    def add_words(self, words: str) -> None:
        for sentence in sentences(LOOSE_MARKS.sub("", words)):
            if body := sentence.rstrip(".,?!;:…"):
                before = self.closed
                self._starts.append(len(before))
                self.text = before + self._cased(body, bool(SENTENCE_END.search(before.rstrip(" "))))
                self._set_mark(sentence[len(body) :])

    def add_mark(self, mark: str) -> None:
        if mark.startswith("\n"):
            self.text += self._mark + mark
        elif mark in OPENS and mark != "-" and not self._closes_a_quote(mark):
            self._mark = self._mark if mark in "¿¡" else self._mark.replace(".", "")
            self.text = self.closed + mark
        elif not self.text.endswith((mark, " ")):
            self.text += mark
        self._mark = ""

    def scratch(self) -> None:
        if self._starts and self._starts[-1] >= self._kept:
            end = len(self.text[: self._starts.pop()].rstrip(" "))
            self.text, self._mark = self.text[: max(end, self._kept)], ""

    def rewrite(self, start: int, text: str) -> None:
        """Replace everything from `start` on."""
        self._starts = [*(earlier for earlier in self._starts if earlier < start), start]
        body = text.rstrip(".,?!;: ")
        self.text, self._mark = self.closed[:start] + body, text[len(body) :].strip()

    def _closes_a_quote(self, mark: str) -> bool:
        """The mark that opens one in English closes one in German."""
        return mark == "“" and self.text.rfind("„") > self.text.rfind("“")

    def _set_mark(self, mark: str) -> None:
        """Trailing off is a pause, and is not written. What the user has punctuated needs no more."""
        wanted = re.search(r"[^ .,?!;:…\n(“-]$", self.text) and mark in (".", ",", "?", "!", ";", ":")
        self._mark = mark if wanted else ""

    def _cased(self, words: str, opens_sentence: bool) -> str:
        if self._fixed.match(words) or "@" in words.split()[0]:
            return words
        if opens_sentence:
            return words[0].upper() + words[1:] if words.split()[0].islower() else words
        return words[0].lower() + words[1:] if current().dictation.is_common(words.split()[0].rstrip(",")) else words
