"""Backs off from a backend that keeps failing, for a time that doubles."""

import time

from voiced.errors import VoicedError

FREE_TRIES = 3
FIRST_REST, LONGEST_REST = 0.5, 10.0
"""Seconds. A user who has just fixed the fault must not be turned away for long."""


class Health:
    """A backend's latest fault, and how long it rests before the next try."""

    def __init__(self) -> None:
        self.worked()

    @property
    def resting(self) -> bool:
        return time.monotonic() < self._until

    def check(self) -> None:
        if self.resting:
            raise VoicedError(self.fault)

    def worked(self) -> None:
        self.fault, self._failures, self._rest, self._until = "", 0, 0.0, 0.0

    def failed(self, fault: str, least_rest: float = 0) -> None:
        if self.resting:  # It was not even tried.
            return
        self.fault, self._failures = fault, self._failures + 1
        if self._failures >= FREE_TRIES:
            self._rest = min(2 * self._rest or FIRST_REST, LONGEST_REST)
        self._until = time.monotonic() + max(self._rest, least_rest)
