"""Finding the line that the user means, and saying several."""

import re
from collections.abc import Sequence

SMALL_WORDS = frozenset("a an the my our i me is are am was that it about where what when of to some any".split())


def about(subject: str, lines: Sequence[str]) -> list[str]:
    """Those that say just this, or else those that hold all of its words."""
    if not (wanted := _stems(subject)):
        return []
    return [line for line in lines if _stems(line) == wanted] or [line for line in lines if wanted <= _stems(line)]


def listed(parts: Sequence[str], joint: str = "and") -> str:
    return f" {joint} ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s") for word in set(re.findall(r"\w+", text.casefold())) - SMALL_WORDS} - {""}
