"""Finds the wake phrase at the start of a transcript, however the transcriber spelt or split it."""

import re

from rapidfuzz import fuzz

SURE = 82
"""Likeness, out of 100, that is enough to wake. "Jarvas" passes for "jarvis"; "Travis" and "harvest" do not."""
LIKELY = 58
"""Likeness that is enough to find a phrase that the wake detector has already heard."""
LEAD_INS = frozenset({"hey", "hi", "hello", "ok", "okay", "oh", "so", "um", "uh", "and", "well", "yo"})
WORD = re.compile(r"\w+(?:['’]\w+)?")


def opens(transcript: str, phrase: str) -> bool:
    return _end(transcript, phrase, SURE) > 0


def strip(transcript: str, phrase: str, *, known: bool) -> str:
    """The request after the phrase. `known` says that the phrase was said, though it may not have been written."""
    end = _end(transcript, phrase, LIKELY if known else SURE)
    return transcript[end:].lstrip(" ,.!?:;-…") if end else transcript


def could_be(transcript: str, phrase: str) -> bool:
    """Whether there are too few words for both the phrase and a request."""
    return len(WORD.findall(transcript)) <= len(WORD.findall(phrase))


def _end(transcript: str, phrase: str, likeness: float) -> int:
    """Where the best match ends, or 0."""
    wanted = WORD.findall(phrase.casefold())
    found = list(WORD.finditer(transcript))[: len(wanted) + 3]
    best, end = 0.0, 0
    for first, word in enumerate(found):
        for last in range(first, min(first + len(wanted) + 1, len(found))):
            heard = "".join(match[0] for match in found[first : last + 1]).casefold()
            score = fuzz.ratio(heard, "".join(wanted), score_cutoff=likeness)
            if score > best:
                best, end = score, found[last].end()
        if word[0].casefold() not in LEAD_INS:
            break
    return end
