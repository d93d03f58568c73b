"""The result of a turn."""

from dataclasses import dataclass
from typing import Any, Literal

Route = Literal["intent", "model", "routine"]
Limit = Literal["retries", "iterations", "tool_calls", "time"]


@dataclass(frozen=True)
class ToolResult:
    """One call of a tool, and how it ended."""

    name: str
    arguments: dict[str, Any]
    result: str | None
    error: str | None
    """Why there is no result."""


@dataclass(frozen=True)
class Response:
    """A turn's reply, and how it was reached."""

    text: str
    route: Route
    tool_calls: tuple[ToolResult, ...] = ()
    data: Any = None
    """The parsed reply, if the agent replies in JSON."""
    limit: Limit | None = None
    """The limit that ended the turn. `text` then says so."""
    agent: str = ""
    """The id of the agent that answered."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Retry:
    """From `on_error`: try again, with `text` in place of the user's if it is given."""

    text: str | None = None
