"""The agent's model, the one that stands in for it, and whether either is down."""

import asyncio
import copy
import math
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Self

from voiced.backends import Model
from voiced.common.health import Health
from voiced.common.lazy import Lazy
from voiced.config import Config

SLOW_FAILURE = 5
"""Seconds. With a fallback at hand, a model that takes longer than this to fail is not given another try."""
LEAST_REST, MOST_REST, REST_PER_SECOND = 15, 300, 10
"""With a fallback, the first model is skipped for many times as long as its failure kept the user waiting."""
REMIND_AFTER = 600

Factories = Mapping[str, Callable[[Config], Model]]


@dataclass(frozen=True)
class ModelHandle:
    """A model's name, its lazily loaded backend, and its health."""

    name: str
    backend: Lazy[Model]
    health: Health = field(default_factory=Health)
    """Failures are counted once for each turn, so that a turn's own retries are never refused."""


class ModelFallback:
    """An agent's own model, and the one that answers while that is down."""

    def __init__(self, config: Config, factories: Factories, given: Model | None = None) -> None:
        self.first = ModelHandle(type(given).__name__, Lazy(lambda: given)) if given else _handle(factories, config)
        fallback_config = config.model_copy(update={"llm": config.llm.for_fallback()})
        self._new_fallback = partial(_handle, factories, fallback_config)
        self.fallback = self._new_fallback() if fallback_config.llm.model else None
        self._told_at = -math.inf

    @property
    def has_tools(self) -> bool:
        """Whether the model that would answer now can call tools. It need not have been loaded."""
        with suppress(Exception):  # It cannot even be made, which is reported when it is used.
            return self.pick().backend.unstarted.supports_tools
        return True

    @property
    def faults(self) -> list[str]:
        return [handle.health.fault or handle.backend.health.fault for handle in self.handles]

    def isolated(self, with_fallback: bool) -> Self:
        """The same models with their own health, for work whose faults must not count against the conversation."""
        other = copy.copy(self)
        other.first = ModelHandle(self.first.name, self.first.backend)
        other.fallback = (
            ModelHandle(self.fallback.name, self.fallback.backend) if self.fallback and with_fallback else None
        )
        return other

    async def prefetch_fallback(self) -> None:
        """Load the fallback and let it go, so that it need not be downloaded in the middle of an outage."""
        if self.fallback:
            await (backend := self._new_fallback().backend)()
            await backend.close()

    def pick(self) -> ModelHandle:
        return self.fallback if self.fallback and self.first.health.resting else self.first

    def worth_retrying(self, handle: ModelHandle, seconds: float) -> bool:
        return not (self.fallback and handle is self.first and (handle.health.fault or seconds > SLOW_FAILURE))

    def worked(self, handle: ModelHandle) -> None:
        if handle.health.fault:
            self._told_at = -math.inf
        handle.health.worked()

    def failed(self, handle: ModelHandle, fault: str, seconds: float) -> ModelHandle | None:
        """Record a failure, and return the model to try next, if there is one."""
        if not self.fallback or handle is self.fallback:
            handle.health.failed(fault)
            return None
        handle.health.failed(fault, min(max(REST_PER_SECOND * seconds, LEAST_REST), MOST_REST))
        return self.fallback

    def notice_due(self) -> bool:
        """True once in an outage, and again for a user who comes back to it much later."""
        due = time.monotonic() - self._told_at > REMIND_AFTER
        self._told_at = time.monotonic()
        return due

    async def close(self) -> None:
        await asyncio.gather(*(handle.backend.close() for handle in self.handles))

    @property
    def handles(self) -> list[ModelHandle]:
        return [self.first, self.fallback] if self.fallback else [self.first]


class ModelPool:
    """Every model in use. Agents, the router and the judge share one if they name the same."""

    def __init__(self, config: Config, factories: Factories, given: Model | None = None) -> None:
        self.default = ModelFallback(config, factories, given)
        self._config, self._factories = config, factories
        self._made = {(config.llm.model, config.llm.api_base): self.default}

    def get(self, model: str, api_base: str) -> ModelFallback:
        """An empty name means the default model."""
        llm = self._config.llm.for_agent(model or self._config.llm.model, api_base)
        if (key := (llm.model, llm.api_base)) not in self._made:
            self._made[key] = ModelFallback(self._config.model_copy(update={"llm": llm}), self._factories)
        return self._made[key]

    @property
    def remote(self) -> list[str]:
        """The names of those that are not on this machine."""
        handles = [handle for models in self._made.values() for handle in models.handles]
        return sorted({handle.name for handle in handles if not handle.backend.unstarted.local})

    async def close(self) -> None:
        await asyncio.gather(*(models.close() for models in self._made.values()))


def _handle(factories: Factories, config: Config) -> ModelHandle:
    build = factories.get(config.llm.model.partition("/")[0].lower(), factories["litellm"])
    return ModelHandle(config.llm.model, Lazy(lambda: build(config)))
