"""Finds an example that a request repeats with another value. An odd value can lead the encoder far astray."""

from collections.abc import Iterable, Iterator

from voiced.intents.examples import Example
from voiced.language import current
from voiced.language.wording import Wording, folded
from voiced.tools.tool import MARKED_VALUE

FEWEST_WORDS, LONGEST_VALUE = 3, 3


class Frames:
    """The words around the value, for each example that marks just one."""

    def __init__(self, examples: Iterable[Example]) -> None:
        self._frames: dict[tuple[str, str], tuple[Example, str]] = {}
        for example in examples:
            if len(pieces := MARKED_VALUE.split(example.marked)) == 4:
                before, after = folded(pieces[0]), folded(pieces[3])
                if len(before + after) >= FEWEST_WORDS and not current().words["small"].issuperset(before + after):
                    self._frames.setdefault((" ".join(before), " ".join(after)), (example, pieces[1]))

    def fitting(self, text: str) -> Iterator[tuple[Example, str, str]]:
        """Each example, with its parameter and the words that the request has for that."""
        wording = Wording.of(text)
        for first, last in wording.cores:
            for start in range(first, last):
                for end in range(start + 1, min(start + LONGEST_VALUE, last) + 1):
                    frame = " ".join(wording.words[first:start]), " ".join(wording.words[end:last])
                    if frame in self._frames:
                        yield *self._frames[frame], wording.written(start, end)
