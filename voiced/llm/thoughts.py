"""Removes a reasoning model's `<think>` blocks from a stream, wherever the chunks break."""

import re

OPENING = ("<think>", "<thinking>")
CLOSING = ("</think>", "</thinking>")


class ThoughtFilter:
    """Passes on a stream's text without its `<think>` blocks."""

    def __init__(self) -> None:
        self._held = ""
        self._thinking = False

    def feed(self, chunk: str) -> str:
        text, shown = self._held + chunk, ""
        while tag := re.search("|".join(self._awaited), text, re.IGNORECASE):
            shown += "" if self._thinking else text[: tag.start()]
            text, self._thinking = text[tag.end() :], not self._thinking
        start = text.rfind("<")
        if start < 0 or not any(tag.startswith(text[start:].lower()) for tag in self._awaited):
            start = len(text)
        self._held = text[start:]
        return shown if self._thinking else shown + text[:start]

    def finish(self) -> str:
        """Any held text that looked like the start of a tag and was not."""
        return "" if self._thinking else self._held

    @property
    def _awaited(self) -> tuple[str, ...]:
        return CLOSING if self._thinking else OPENING


def without_thoughts(text: str) -> str:
    thoughts = ThoughtFilter()
    return thoughts.feed(text) + thoughts.finish()
