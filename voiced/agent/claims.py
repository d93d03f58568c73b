"""Keeps a model from saying "your timer is set" when it called nothing."""

import re

from voiced.language import current

SENTENCE_END = re.compile(r"(?<=[.!?]\s)|(?<=\n)")
FEW_WORDS = 3


class ClaimFilter:
    """Filters a streamed reply, and withholds it from the first sentence that claims an action was done."""

    def __init__(self) -> None:
        self._held, self._claimed = "", False

    def feed(self, chunk: str) -> str:
        """Whole sentences that claim nothing. A bare "Sure!" waits for the next, so that a retry cannot repeat it."""
        self._held += chunk
        ends_one = SENTENCE_END.search(self._held[-len(chunk) - 1 :])
        few = len(self._held.split(maxsplit=FEW_WORDS)) <= FEW_WORDS  # Spares a row of dots the slower count below.
        if self._claimed or not ends_one or few:
            return ""
        whole = "".join(SENTENCE_END.split(self._held)[:-1])
        if len(whole.split()) <= FEW_WORDS:
            return ""
        if _claims(whole):
            self._claimed = True
            return ""
        self._held = self._held[len(whole) :]
        return whole

    def finish(self) -> str | None:
        """The rest, or None if it says that something was done."""
        return None if _claims(self._held) else self._held


def _claims(text: str) -> bool:
    return any(map(current().claims.claims_action, SENTENCE_END.split(text)))
