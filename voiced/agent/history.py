"""The conversation so far."""

from collections import deque

MOST_CHARACTERS = 12_000
"""About 3,000 tokens, which leaves room for a reply in the smallest usual window."""


class History:
    def __init__(self) -> None:
        self._turns: deque[tuple[str, str]] = deque()

    def add(self, request: str, reply: str) -> None:
        """`reply` is what reached the user: empty if they cut in before its first word."""
        self._turns.append((request, reply))
        while len(self._turns) > 1 and sum(len(a) + len(b) for a, b in self._turns) > MOST_CHARACTERS:
            self._turns.popleft()

    def followed_by(self, text: str) -> list[dict[str, str]]:
        """Roles alternate, as many chat templates demand: a request with no reply joins the next."""
        messages, unanswered = [], []
        for request, reply in self._turns:
            unanswered.append(request)
            if reply:
                messages += [
                    {"role": "user", "content": "\n".join(unanswered)},
                    {"role": "assistant", "content": reply},
                ]
                unanswered.clear()
        return [*messages, {"role": "user", "content": "\n".join([*unanswered, text])}]
