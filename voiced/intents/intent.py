"""What a request was taken to mean."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from voiced.language.things import Thing
from voiced.tools.context import Mention

UNDO = "undo_last_change"
"""The built-in tool that reverses the last change. Plain "undo" is left for the user's own tools."""


@dataclass(frozen=True)
class Choice:
    """An argument that the user must pick."""

    options: dict[str, Any]
    """Each value, by its name."""
    unknown: str = ""
    """What the user said in its place."""


@dataclass(frozen=True)
class Intent:
    """A tool call that a request asks for. A required argument that is absent will be asked for."""

    tool: str
    arguments: dict[str, Any] = field(default_factory=dict)
    why: str = ""
    """For the trace."""
    sure: bool = True
    """Otherwise the user is asked first."""
    replaces_last: bool = False
    """It corrects the last change, which is undone just before it runs."""
    unused: tuple[str, ...] = ()
    """Parts of the request that the call would not heed."""
    choices: dict[str, Choice] = field(default_factory=dict)
    rivals: str = ""
    """For the trace: each candidate's tool and chance."""
    values: tuple[str, ...] = ()
    """Its arguments in words, for a tool that has no question of its own."""
    guessed: bool = False
    """It rests on the request's likeness to some examples, and not on its exact words."""
    waits: bool = False
    """A "then" puts it after the call before it."""
    overtakes: bool = False
    """It `waits`, but for work in the background whose end it cannot wait for."""

    def given(self, name: str, value: Any, words: str) -> Self:
        """With one more argument."""
        return replace(self, arguments=self.arguments | {name: value}, values=(*self.values, words))


@dataclass(frozen=True)
class Reading:
    """A request that needs no model: the calls to make in order, and then anything more to say."""

    intents: Sequence[Intent] = ()
    reply: str = ""
    why: str = ""
    is_whole: bool = False
    """Sentences matched it, with no free text that could go on. Nothing is missing, nor a change's first argument."""
    refused: str = ""
    """The words that the reply says cannot be done."""
    rivals: str = ""
    near_misses: Sequence[tuple[str, Intent]] = ()
    """For a refusal: the calls that came nearest, each after its tool's most like example."""
    is_urgent: bool = False
    """The request sounds like an emergency."""


@dataclass(frozen=True)
class LastCall:
    """The call that a follow-up refers to."""

    tool: str
    arguments: dict[str, Any]
    result: str = ""
    undoable: bool = False
    answers: Sequence[str] = ()
    """What the user said to its questions."""
    mentions: Sequence[Mention] = ()
    """What it said that it was about."""

    @property
    def things(self) -> list[Thing]:
        return [one for one in self.mentions if isinstance(one, Thing)]
