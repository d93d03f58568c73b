"""Which model a turn is using, and the change to the fallback when that one is down."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from voiced.backends import Model
from voiced.errors import RequestError, explain
from voiced.llm.fallback import ModelFallback


class ModelChoice:
    """Tracks the model that one answer is using, and whether an error was that model's fault."""

    def __init__(self, models: ModelFallback) -> None:
        self.handle = models.pick()
        self._models = models
        self._fault: Exception | None = None
        self._seconds = 0.0

    @contextmanager
    def at_work(self) -> Iterator[None]:
        """A fault in this block is the model's."""
        began = time.monotonic()
        try:
            yield
        except Exception as error:
            self._fault = None if isinstance(error, RequestError) else error
            self._seconds = time.monotonic() - began
            raise

    def worked(self) -> None:
        self._models.worked(self.handle)

    def is_outage(self, error: Exception) -> bool:
        return error is self._fault

    def worth_retrying(self, error: Exception) -> bool:
        return not self.is_outage(error) or self._models.worth_retrying(self.handle, self._seconds)

    def give_up(self, error: Exception) -> bool:
        """Stop retrying after this error. Returns whether the fallback has taken over."""
        fallback = self._models.failed(self.handle, explain(error), self._seconds) if self.is_outage(error) else None
        self.handle = fallback or self.handle
        return fallback is not None


def is_small(model: Model) -> bool:
    """Whether it is the starter or its like, which follows no instruction, and copies any reply that it is shown."""
    return not getattr(model, "is_large", True)


def is_large(model: Model) -> bool:
    """Whether it is the large embedded model, which can give a second opinion."""
    return bool(getattr(model, "is_large", False))
