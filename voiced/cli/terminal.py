"""Text that is safe to print, and answers from whoever is there."""

import re
import select
import sys
from collections.abc import Mapping
from typing import Any


def printable(text: str) -> str:
    """Remove control characters, so that a model's text cannot drive the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text)


def shortened(text: str, most: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most - 1]}…"


def answer_to(question: str, default: str = "") -> str:
    """Read an answer from the terminal, where a bare Enter gives the default, or a pipe. Empty without either."""
    if not sys.stdin or not (sys.stdin.isatty() or select.select([sys.stdin], [], [], 0.1)[0]):
        return ""
    if sys.stdin.isatty():
        print(printable(question), end=" ", file=sys.stderr, flush=True)
        return sys.stdin.readline().strip() or default
    return sys.stdin.readline().strip()


def progress_line(event: Mapping[str, Any]) -> str:
    """One line that says how far a routine has got."""
    doing = event["text"] if event["status"] == "running" else event["status"]
    return shortened(printable(f"{event['name']} [{event['step']}/{event['steps']}] {doing}"), 200)
