"""Finds where a sentence ends in Markdown that is still being written. The answer never depends on the chunking."""

import re

from voiced.language.language import current

LONGEST = 400
"""Characters. A longer run is broken at a space, to bound the wait for its sound."""
FENCE = re.compile(r"(```+|~~~+)(?=[^`\n]*(\n|$))")
ENDING = re.compile(r"""\n|[。！？]+(?=[^。！？])|[.!?…]+["'”’)\]*_]*[ \t]+(?=\S)""")
LAST_WORD = re.compile(r"""(?:^|[\s(\[*_"“])([\w.]+)\.$""")
LIST_NUMBER = re.compile(r"[\s>#*]*\d{1,3}\.")
BRACKET = re.compile(r"(?<![:;])(?<![:;]-)[({（]|[)}）]")
"""A bracket, but not the one in the emoticon ":("."""


def sentence_end(text: str, start: int, finished: bool) -> int | None:
    """The end of the sentence, line or code block that opens at `start`, or None if that is not known yet."""
    if fence := FENCE.match(text, start):
        closing = re.compile(rf"\n[ \t>]*{fence[1]}+[ \t\r]*\n").search(text, fence.end())
        return closing.end() if closing else len(text) if finished else None
    limit = start + LONGEST
    for ending in ENDING.finditer(text, start, limit + 1):
        if ending[0] == "\n" or _ends(text[start : ending.end()].rstrip(), text[ending.end()]):
            return ending.end()
    if len(text) > limit:
        return text.rfind(" ", start, limit) + 1 or limit
    return len(text) if finished else None


def sentences(text: str) -> list[str]:
    """Those of a whole text."""
    found, start = [], 0
    while start < len(text) and (end := sentence_end(text, start, finished=True)):
        found.append(text[start:end].strip())
        start = end
    return [sentence for sentence in found if sentence]


def last_sentence(text: str) -> str:
    """Of a transcript."""
    return re.split(r"(?<=[.!?])\s+", text.strip())[-1]


def has_open_markup(text: str) -> bool:
    return text.count("[") > text.count("]") or text.count("`") % 2 == 1 or bool(re.search(r"<\w[^>]*$", text))


def _has_open_bracket(text: str) -> bool:
    depth = 0
    for bracket in BRACKET.findall(text):
        depth = depth + 1 if bracket in "({（" else max(0, depth - 1)  # "1)" closes nothing.
    return depth > 0


def _ends(sentence: str, following: str) -> bool:
    if following.islower() or has_open_markup(sentence) or _has_open_bracket(sentence):
        return False
    return not (LIST_NUMBER.fullmatch(sentence) or _ends_abbreviated(sentence, following))


def _ends_abbreviated(sentence: str, following: str) -> bool:
    if not (found := LAST_WORD.search(sentence)):
        return False
    speech, last = current().data["speech"], found[1].rpartition(".")[2]
    if last.isdigit() and len(last) <= 2 and speech.get("ordinal_stop"):
        return True
    if len(last) == 1 and last.isupper():
        return last not in speech["one_letter_words"]
    known = speech["abbreviations"] + speech["before_a_number"] * following.isdigit()
    return found[1] in known or last in known
