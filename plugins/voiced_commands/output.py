"""Picks from a command's output the few lines that are worth saying."""

import re
from collections.abc import Callable

MOST_LINES, LONGEST_LINE = 3, 140
SIGNS = [
    re.compile(r"^(FAILED|ERROR) \S+(::|\.py)|^(FAIL|ERROR): |^--- FAIL|^not ok |\.\.\. FAILED$|^[✕✖×] |^● .* › "),
    re.compile(r"\berror\b(\[\w+\]| \w+\d)?:|^[\w.]*(Error|Exception)\b|\bfatal:|\bpanic(:|ked)", re.IGNORECASE),
    re.compile(r"\b(errors?|fail(s|ed|ures?)?|denied|not found|no such|cannot|no rule)\b", re.IGNORECASE),
]
"""Of lines that say what went wrong, the surest first: a test that failed, an error, and any complaint."""
SAYS_NOTHING = re.compile(
    r"(?i)^g?make(\[\d+\])?: (\*\*\* \[|entering|leaving)|^npm (err!|error)|\b(0|no) (errors|fail)"
)
ESCAPES = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(\x07|\x1b\\)?|[ -/]*[0-~])")
FOLDERS = re.compile(r"(?<![\w/:.-])/?(?:[\w.-]+/)+(?=[\w-]+\.\w)")
MARKUP = re.compile(r"[`*<>\[\]|~#\\]|[-=_]{3,}")
"""In a reply, which is Markdown, these could hide words or make a link."""


def failures(output: str, masked: Callable[[str], str]) -> tuple[list[str], int]:
    """The first lines that say what went wrong, and how many more there are."""
    lines = [line for line in _lines(output) if not SAYS_NOTHING.search(line)]
    for sign in SIGNS:
        if found := [*dict.fromkeys(line for line in lines if sign.search(line))]:
            return [_sayable(masked(line)) for line in found[:MOST_LINES]], len(found[MOST_LINES:])
    return [_sayable(masked(line)) for line in lines[-MOST_LINES:]], 0


def last_lines(output: str, masked: Callable[[str], str]) -> list[str]:
    return [_sayable(masked(line)) for line in _lines(output)[-MOST_LINES:]]


def _lines(output: str) -> list[str]:
    """As a terminal would leave them, where a progress bar has overwritten itself."""
    lines = (line.rstrip("\r").rpartition("\r")[2].strip()[:1000] for line in ESCAPES.sub("", output).split("\n"))
    return [line for line in lines if any(map(str.isalnum, line))]


def _sayable(line: str) -> str:
    line = "".join(letter if letter.isprintable() else " " for letter in line.replace("***", "…"))
    line = re.sub(r"^(FAILED|ERROR) \S+::", "", line)
    line = " ".join(MARKUP.sub(" ", FOLDERS.sub("", line)).split()).rstrip(".!")
    return line if len(line) <= LONGEST_LINE else f"{line[:LONGEST_LINE]}…"
