"""What the conversation remembers besides its turns: the changes that can be undone, and a question left open."""

import time
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field

from voiced.intents.intent import Intent
from voiced.tools.context import Mention

MOST_CHANGES, MOST_MENTIONS = 20, 20


class Change(BaseModel):
    """A call that changed something."""

    id: str
    tool: str
    arguments: dict[str, Any] = {}
    result: str = ""
    kept: Any = None
    answers: list[str] = []
    undoable: bool = False
    ephemeral: bool = False
    """Its details stay in memory."""


class OpenQuestion(BaseModel):
    """With no daemon, `voiced ask` ends at a question. The next one goes on from here."""

    intents: list[Intent]
    """The calls still to make. The first is the one that asked."""
    answers: dict[str, str]
    """To its earlier questions."""
    question: str
    yes_or_no: bool
    asked_at: float = Field(default_factory=time.time)


def _listed(mention: Any) -> Any:
    """Release 0.2 stored one text."""
    return [mention] * bool(mention) if isinstance(mention, str) else mention


class Recent(BaseModel):
    changes: list[Change] = []
    mention: tuple[str, Annotated[list[Mention], BeforeValidator(_listed)]] = ("", [])
    """A call's id, and what it said that it was about."""
    question: OpenQuestion | None = None

    @property
    def last_kept(self) -> Any:
        return self.changes[-1].kept if self.changes else None
