"""A call that a request may be asking for, and the evidence for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from voiced.intents.intent import Choice


class Source(IntEnum):
    """What proposed a candidate. A later source outranks an earlier one, as it rests on more of the exact words."""

    SECOND_OPINION = -2
    """A language model's choice among the candidates that were passed over."""
    FRAME = -1
    """An example with another value in it, where that value has led the encoder astray."""
    MEANING = 0
    """The request is like the tool's examples. Only these have a chance that is fitted, and less than 1."""
    PRONOUN_BY_MEANING = 1
    CLAIM = 2
    """A plugin's `claim_request`, which is asked only once the other sources have been passed over."""
    ANOTHER = 3
    """The last call for another value: "and bananas"."""
    SENTENCE = 4
    AMENDMENT = 5
    """The last call with a value changed: "no, ten"."""
    PRONOUN = 6
    """A sentence, once "it" is spelt out."""
    LAST_CALL = 7
    """Words that can only be about the last call: "make that ten", "cancel that"."""


@dataclass(frozen=True)
class Candidate:
    tool: str
    arguments: dict[str, Any]
    source: Source
    why: str
    evidence: Mapping[str, float] = field(default_factory=dict)
    """What the ranking weighs."""
    chance: float = 1
    """That this is the tool that was meant."""
    verbatim: bool = False
    """It is one of the tool's own sentences, with no word guessed or supplied."""
    wanted: bool = True
    """False for a question or a remark that only talks about a change."""
    doubtful: bool = False
    """Its words could as well mean something else, whatever its chance."""
    unexplained: tuple[str, ...] = ()
    """Words that are neither a value nor known from the tool's examples."""
    unused: tuple[str, ...] = ()
    """Phrases with a time, an amount, a condition, an exception or a second object, which no argument took."""
    others: tuple[dict[str, Any], ...] = ()
    """Further values that each need a call too, as the second in "at six and at seven"."""
    choices: dict[str, Choice] = field(default_factory=dict)
    named_as: dict[str, str] = field(default_factory=dict)
    """The name of each argument that is a thing."""
    replaces_last: bool = False
    waits: bool = False
    rivals: str = ""
