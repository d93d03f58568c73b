"""The turn that calls one of voiced's own tools."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from voiced.agent.actor import Actor
from voiced.agent.exchange import Exchange


@dataclass
class Caller:
    actor: Actor
    exchange: Exchange
    untrusted: bool = False
    """A model that has read text from outside made the call. The errand sets it if its result may hold such text."""

    async def run_routine(self, name: str, arguments: Mapping[str, Any]) -> object:
        return await self.actor.plugins.run_routine(self, name, arguments)
