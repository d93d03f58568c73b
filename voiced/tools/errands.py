"""A request that has been agreed to now, so that a plugin can have it carried out with nobody there to ask."""

from typing import Any, Protocol

from pydantic import BaseModel


class Errand(BaseModel):
    """Keep `model_dump()` in `context.state`, and get it back with `Errand(**kept)`."""

    tool: str
    arguments: dict[str, Any]
    answers: dict[str, str]
    """The user's, by question. If it asks another by the time that it runs, it does not run."""
    language: str
    undoable: bool
    now: bool = False
    """It is run at once, and its plugin undoes it. Any other is left for the user's "undo that"."""
    target: str = ""
    """For one that destroys: its proposal, which names what would go. It runs only while that is the same."""
    result: str = ""
    """Once it has run: its reply."""
    change: dict[str, Any] | None = None
    """Once it has run: what its undo needs. None if it changed nothing."""


class Errands(Protocol):
    async def run(self, errand: Errand) -> Errand: ...

    async def undo(self, errand: Errand) -> str: ...
