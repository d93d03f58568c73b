"""Turns a reply, as it is written, into the phrases to say."""

import re
from dataclasses import dataclass

from voiced.backends import Phrase
from voiced.language import current, say
from voiced.language.sentence_ends import FENCE, has_open_markup, sentence_end
from voiced.tts.markup import plain_words

LIST_ITEMS = 6
"""Items and table rows past this many are shown and not read."""
FEWEST_WORDS = 2
"""The fewest words of an unfinished sentence to say. They last until the next few arrive."""
ITEM = re.compile(r"([-*+•]|\d{1,3}[.)])\s|\|")
SPACE = re.compile(r"\s*")
SAFE_CUT = re.compile(r"(.*(?<!\S)[*_]*[^\W\d_]+(?:['’]\w+)?[*_]*[,;:]?) +(?=\S)(.*)")
"""After a plain word, nothing that follows can change how the words so far are read."""


@dataclass(frozen=True)
class Line:
    """A phrase, and its place in the written reply."""

    phrase: Phrase
    start: int
    end: int
    """The span of the written reply that this says."""


class Script:
    """Holds a reply's text as it grows, and hands out the next line to say."""

    def __init__(self, spell_out: bool = True, shorten: bool = True) -> None:
        self.text = ""
        self.finished = False
        self._spell_out, self._shorten = spell_out, shorten
        self._sentence = 0
        self._position = 0
        self._said: list[str] = []
        self._items = 0

    @classmethod
    def of(cls, text: str) -> list[Phrase]:
        """Every sentence of a text that is already whole."""
        script = cls(shorten=False)
        script.text, script.finished = text, True
        return [line.phrase for line in iter(script.take, None)]

    def take(self, hurry: bool = False) -> Line | None:
        """The next sentence, if it is whole. In a hurry, as much of it as is safe to say."""
        while (start := self._skip_space()) < len(self.text):
            end = sentence_end(self.text, start, self.finished)
            if end is None:
                return self._take_part(start) if hurry else None
            words, said = self._read_sentence(start, end).split(), self._said
            line = Line(Phrase(" ".join(words[len(said) :]), " ".join(said)), self._position, end)
            self._sentence, self._position, self._said = end, end, []
            if re.search(r"\w", line.phrase.text):
                return line
        return None

    def _skip_space(self) -> int:
        space = SPACE.match(self.text, self._sentence)
        return space.end() if space else self._sentence

    def _read_sentence(self, start: int, end: int) -> str:
        if FENCE.match(self.text, start):
            return say("code-on-screen")
        items, earlier = self._count_items(start), self._items
        self._items = items
        if self._shorten and items > LIST_ITEMS:
            return say("list-on-screen") if earlier == LIST_ITEMS else ""
        return self._speakable(self.text[start:end])

    def _count_items(self, start: int) -> int:
        """How far into a list the sentence at `start` is."""
        indent = self.text[self.text.rfind("\n", 0, start) + 1 : start]
        if not indent.strip() and ITEM.match(self.text, start):
            return self._items + 1
        return self._items if indent else 0

    def _take_part(self, start: int) -> Line | None:
        cut = SAFE_CUT.match(self.text, start)
        if not cut or self.text[start] in "`~|" or has_open_markup(cut[1]) or self._count_items(start) > LIST_ITEMS:
            return None
        words, said = self._speakable(cut[1]).split(), self._said
        if len(words) - len(said) < FEWEST_WORDS or not (after := self._speakable(cut[2])):
            return None
        line = Line(Phrase(" ".join(words[len(said) :]), " ".join(said), after), self._position, cut.end(1))
        self._position, self._said = line.end, words
        return line

    def _speakable(self, markdown: str) -> str:
        text = plain_words(markdown).strip()
        text = " ".join((current().speech.spelt_out(text) if self._spell_out else text).split())
        return re.sub(r" (?=[,.!?;:](\s|$))", "", text)
