"""The timed steps of one turn."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self

from voiced.errors import explain

NOT_KEPT = "(This was private, and was not kept.)"
"""Stored in place of an ephemeral turn's words, for a model and the command line to read."""
WORDS = ("text", "arguments", "result", "error")
"""The details of a step that can hold a tool's result."""


class Timeline:
    """Records when each step of a turn or a job starts and ends, for its trace."""

    def __init__(self, origin: float) -> None:
        """`origin` is the user's last word, on the monotonic clock."""
        self._origin = origin
        self._steps: list[dict[str, Any]] = []
        self.started = time.time() - (time.monotonic() - origin)
        self.ephemeral = False
        """An ephemeral tool has run. Any later words may repeat its result, so none of them may be stored."""
        self.off_the_record = False
        """Nor may the request."""

    @classmethod
    def now(cls) -> Self:
        return cls(time.monotonic())

    @classmethod
    def resumed(cls, started: float, steps: list[dict[str, Any]]) -> Self:
        timeline = cls(time.monotonic() - (time.time() - started))
        timeline._steps += steps
        return timeline

    def ms(self, moment: float | None = None) -> int:
        return round(((moment or time.monotonic()) - self._origin) * 1000)

    @contextmanager
    def step(self, kind: str, name: str, **details: Any) -> Iterator[dict[str, Any]]:
        self._steps.append(step := {"kind": kind, "name": name, "start": self.ms(), **details})
        try:
            yield step
        except Exception as error:
            step["error"] = explain(error)
            raise
        finally:
            step["end"] = self.ms()

    def join(self, kind: str, name: str, length: int, steps: list[dict[str, Any]]) -> None:
        """Add work that has just ended, with its steps, which were timed on another clock."""
        start = max(0, self.ms() - length)
        self._steps.append({"kind": kind, "name": name, "start": start, "end": self.ms()})
        for step in steps:
            moments = {key: start + step[key] for key in ("start", "end", "first_token") if key in step}
            self._steps.append(step | moments)

    def steps(self) -> list[dict[str, Any]]:
        """All the steps. One that is still under way is given the present as its end."""
        hidden = WORDS if self.ephemeral else ()
        return [{"end": self.ms(), **step} | {key: NOT_KEPT for key in hidden if step.get(key)} for step in self._steps]

    def hide(self) -> None:
        self.ephemeral = self.off_the_record = True

    def storable_request(self, text: str) -> str:
        return NOT_KEPT if text and self.off_the_record else text

    def storable(self, text: str) -> str:
        """A reply or an error, as it may be stored."""
        return NOT_KEPT if text and self.ephemeral else text

    def trace_of_work(self, agent: str, route: str, request: str, status: str, text: str) -> dict[str, Any]:
        """The trace of a routine or a task, in the same form as a turn's trace."""
        text = self.storable(text)
        return {
            "agent": agent,
            "transcript": None,
            "input": request,
            "reply": text * (status == "done"),
            "route": route,
            "interrupted": status == "cancelled",
            "limit": None,
            "error": text if status == "failed" else None,
            "stages": {},
            "steps": self.steps(),
        }
