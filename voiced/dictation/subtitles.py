"""Transcribes a recording of any length into timed lines, holding only a few seconds of it at once."""

from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from voiced.backends import Transcriber, Transcript, Word
from voiced.common.samples import RATE, Samples
from voiced.dictation.cutter import Cutter, Lull, pieces_of
from voiced.dictation.stitcher import MARKS, Heard, Stitcher

PAUSES = ((6, 1.5), (14, 0.4), (19, 0.14), (22, 0.02))
"""As the cutter's. Nobody is waiting for the words, and longer pieces are heard better."""
TAIL = 0.3
LONGEST_LINE, MOST_SECONDS, GAP = 84, 7, 1.0
"""What a subtitle holds, in characters and in seconds; and the pause that ends one."""


@dataclass(frozen=True)
class Line:
    """Its times are in seconds from the start of the recording."""

    start: float
    end: float
    text: str


async def lines_of(sound: Iterable[Samples], transcriber: Transcriber) -> AsyncIterator[Line]:
    """Reading the sound blocks the loop, so this is for a process of its own."""
    cutter, stitcher, held = Cutter(PAUSES, TAIL), Stitcher(transcriber), list[Word]()
    for piece in pieces_of(sound, cutter):
        if isinstance(piece, Lull) or not (heard := await stitcher.hear(piece)):
            continue
        if held and heard.joint is not None:
            held[-1] = replace(held[-1], text=held[-1].text.rstrip(MARKS) + heard.joint)
        *whole, held = _grouped([*held, *_timed(heard, cutter.began, len(piece) / RATE)])
        for line in whole:
            yield _line(line)
    if held:
        yield _line(held)


def lines_in(heard: Transcript, began: float, seconds: float) -> list[Line]:
    """Those of one piece, which began then and is so long."""
    return [_line(words) for words in _grouped(_timed(heard, began, seconds)) if words]


def _timed(heard: Transcript | Heard, began: float, seconds: float) -> list[Word]:
    words = heard.words or _spread(heard.text.split(), seconds)
    return [Word(one.text, began + one.start, began + one.end) for one in words]


def _spread(words: Sequence[str], seconds: float) -> list[Word]:
    """For a transcriber that gives no times: by the length of each word."""
    edges = [0, *accumulate(len(word) + 1 for word in words)]
    times = [seconds * edge / edges[-1] for edge in edges]
    return list(map(Word, words, times, times[1:]))


def _grouped(words: list[Word]) -> Iterator[list[Word]]:
    line = words[:1]
    for word in words[1:]:
        is_full = len(_line([*line, word]).text) > LONGEST_LINE or word.end - line[0].start > MOST_SECONDS
        if is_full or line[-1].text.endswith((".", "?", "!")) or word.start - line[-1].end > GAP:
            yield line
            line = []
        line.append(word)
    yield line


def _line(words: list[Word]) -> Line:
    return Line(round(words[0].start, 2), round(words[-1].end, 2), " ".join(word.text for word in words))
