"""Finds the wake phrase at the start of a transcript, however the transcriber spelt or split it."""

import re
from itertools import islice

from rapidfuzz import fuzz

from voiced.language.language import current

SURE = 82
"""Likeness, out of 100, that is enough on spelling alone. "Jarvas" passes for "jarvis"; "Travis" does not."""
LIKELY = 58
"""Likeness that is enough when the sound, and not the spelling, decides whether the phrase was said."""
WORD = re.compile(r"\w+(?:['’]\w+)?")
GAP = re.compile(r"([,.!?:;…]+|\s+[-–—])?\s+(?=\S)")


def opens(transcript: str, phrase: str) -> bool:
    return _find(transcript, phrase, SURE) is not None


def lead_in(transcript: str, phrase: str) -> str | None:
    """What comes before something like the phrase, or None if the transcript opens with nothing like it."""
    span = _find(transcript, phrase, LIKELY)
    return transcript[: span.start] if span else None


def strip(transcript: str, phrase: str, *, known: bool) -> str:
    """The request after the phrase. `known` says that the phrase was said, though it may not have been written."""
    span = _find(transcript, phrase, LIKELY if known else SURE)
    span = span or (_find(transcript, phrase, SURE, after_any=True) if known else None)  # Someone else's last words.
    return transcript[span.stop :].lstrip(" ,.!?:;-…") if span else transcript


def strip_typed(text: str, phrase: str) -> str:
    """The request in a text that needed no phrase. A word that is only like it must be set off by punctuation."""
    if (span := _find(text, phrase, SURE)) and (gap := GAP.match(text, span.stop)):
        exact = WORD.findall(text[span.start : span.stop].casefold()) == WORD.findall(phrase.casefold())
        if exact or gap[1]:
            return text[gap.end() :]
    return text


def could_be(transcript: str, phrase: str) -> bool:
    """Whether there are too few words for both the phrase and a request."""
    return len(WORD.findall(transcript)) <= len(WORD.findall(phrase))


def _find(transcript: str, phrase: str, likeness: float, after_any: bool = False) -> range | None:
    wanted = WORD.findall(phrase.casefold())
    found = list(islice(WORD.finditer(transcript), len(wanted) + 3))
    best, span = 0.0, None
    for first, word in enumerate(found):
        for last in range(first, min(first + len(wanted) + 1, len(found))):
            heard = "".join(match[0] for match in found[first : last + 1]).casefold()
            score = fuzz.ratio(heard, "".join(wanted), score_cutoff=likeness)
            if score > best:
                best, span = score, range(word.start(), found[last].end())
        if not (after_any or word[0].casefold() in current().words["lead_ins"]):
            break
    return span
