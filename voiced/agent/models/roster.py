"""The agent's model, the one that stands in for it, and whether either is down."""

import asyncio
import copy
import math
import time
from dataclasses import dataclass, field
from functools import partial
from typing import Self

from voiced.backends import Model
from voiced.config import Config
from voiced.health import Health
from voiced.lazy import Lazy
from voiced.plugins.manager import Plugins

SLOW_FAILURE = 5
"""Seconds. With a fallback at hand, a model that takes longer than this to fail is not given another try."""
LEAST_REST, MOST_REST, REST_PER_SECOND = 15, 300, 10
"""While the fallback answers, the first model rests for many times as long as its failure kept the user waiting."""
REMIND_AFTER = 600


@dataclass(frozen=True)
class Player:
    name: str
    backend: Lazy[Model]
    health: Health = field(default_factory=Health)
    """Counted by the turn, so that a turn's own retries are never refused."""


class Roster:
    def __init__(self, plugins: Plugins, given: Model | None = None, config: Config | None = None) -> None:
        config = config or plugins.config.for_agent()
        self.first = Player(type(given).__name__, Lazy(lambda: given)) if given else _player(plugins, config)
        spare = config.model_copy(update={"llm": config.llm.for_fallback()})
        self._new_fallback = partial(_player, plugins, spare)
        self.fallback = self._new_fallback() if spare.llm.model else None
        self._told_at = -math.inf

    @classmethod
    def besides(cls, plugins: Plugins, model: str, api_base: str) -> Self | None:
        """Another model, or None if that is the default agent's own."""
        config = plugins.config.for_agent()
        llm = config.llm.for_agent(model or config.llm.model, api_base)
        return None if llm == config.llm else cls(plugins, None, config.model_copy(update={"llm": llm}))

    @property
    def faults(self) -> list[str]:
        return [player.health.fault or player.backend.health.fault for player in self._players]

    def apart(self, with_fallback: bool) -> Self:
        """The same models, for work whose faults must not count against the conversation."""
        other = copy.copy(self)
        other.first = Player(self.first.name, self.first.backend)
        other.fallback = Player(self.fallback.name, self.fallback.backend) if self.fallback and with_fallback else None
        return other

    async def rehearse(self) -> None:
        """Load the fallback and let it go, so that it need not be downloaded in the middle of an outage."""
        if self.fallback:
            await (backend := self._new_fallback().backend)()
            await backend.close()

    def pick(self) -> Player:
        return self.fallback if self.fallback and self.first.health.resting else self.first

    def worth_retrying(self, player: Player, seconds: float) -> bool:
        return not (self.fallback and player is self.first and (player.health.fault or seconds > SLOW_FAILURE))

    def worked(self, player: Player) -> None:
        if player.health.fault:
            self._told_at = -math.inf
        player.health.worked()

    def failed(self, player: Player, fault: str, seconds: float) -> Player | None:
        """Returns the one to try next."""
        if not self.fallback or player is self.fallback:
            player.health.failed(fault)
            return None
        player.health.failed(fault, min(max(REST_PER_SECOND * seconds, LEAST_REST), MOST_REST))
        return self.fallback

    def notice_due(self) -> bool:
        """True once in an outage, and again for a user who comes back to it much later."""
        due = time.monotonic() - self._told_at > REMIND_AFTER
        self._told_at = time.monotonic()
        return due

    async def close(self) -> None:
        await asyncio.gather(*(player.backend.close() for player in self._players))

    @property
    def _players(self) -> list[Player]:
        return [self.first, self.fallback] if self.fallback else [self.first]


def _player(plugins: Plugins, config: Config) -> Player:
    factories = plugins.factories("register_models")
    build = factories.get(config.llm.model.partition("/")[0].lower(), factories["litellm"])
    return Player(config.llm.model, Lazy(lambda: build(config)))
