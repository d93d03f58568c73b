"""What a language must provide for work with models and agents. Each protocol describes one of its modules."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Address:
    """The agent that a request names, and what it is asked."""

    agent: str
    """The key that it was called by, or "" for the default agent."""
    prompt: str
    """Empty if the user wants to switch to it."""


class Addressing(Protocol):
    """Who a request is for, and whether the user will wait."""

    def address(self, text: str, keys: Collection[str]) -> Address | None:
        """`keys` are the agents' ids and names, each normalised with `agent_key`."""

    def without_later(self, text: str) -> str | None:
        """The request without an ending like "and tell me when you're done", or None if it has no such ending."""


class Claims(Protocol):
    """Tells when a model says "your timer is set"."""

    def asks_for_action(self, request: str, tools: Iterable[str]) -> bool:
        """Whether it asks for something to be done. `tools` are the names of the agent's."""

    def claims_action(self, sentence: str) -> bool:
        """Whether this sentence of a reply says that something was done, or is being done."""


class Conditions(Protocol):
    def may_be_mechanical(self, condition: str) -> bool:
        """Whether a guardrail's condition could be decided by counting or comparing, with no judgement."""
