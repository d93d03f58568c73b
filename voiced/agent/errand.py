"""A tool that is voiced's own, and may outlast the turn that calls it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from voiced.agent.allowance import DAY
from voiced.response import Route
from voiced.tools.tool import Tool

if TYPE_CHECKING:
    from voiced.agent.actor import Actor
    from voiced.agent.exchange import Exchange


@dataclass
class Caller:
    actor: "Actor"
    exchange: "Exchange"
    untrusted: bool = False
    """The errand sets this if its result may hold text from outside."""


class Errand(Tool):
    """It runs on the conversation's loop, and keeps time limits of its own. `run` only gives its signature."""

    route: Route
    """Of a turn whose sentence matches it."""
    timeout = DAY
    risky = True

    async def perform(self, caller: Caller, arguments: dict[str, Any]) -> object:
        raise NotImplementedError
