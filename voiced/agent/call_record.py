"""The record of one tool call. It has a result at every moment, so that an interruption leaves a valid history."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from voiced.agent.history import Message
from voiced.agent.timeline import NOT_KEPT
from voiced.tools.context import Mention

NOT_RUN = "Not run: the turn ended first."
CUT_OFF = "The turn ended while it ran. It may or may not have taken effect."
DECLINED = "Not run: the user did not agree. Do not try it again."


@dataclass
class CallRecord:
    """One tool call: its arguments, how far it got, and its result or error."""

    id: str
    name: str
    arguments: dict[str, Any] = field(default_factory=dict)
    result: str | None = None
    error: str | None = NOT_RUN
    value: Any = None
    by_model: bool = False
    fault: Exception | None = None
    """Set if a plugin's code failed, and not if the call was only refused."""
    kept: list[Any] = field(default_factory=list)
    """What the tool kept for its undo: the last value counts."""
    scratch: dict[str, Any] = field(default_factory=dict)
    """What the tool's `validate` and `confirm` hand on to it."""
    replaces: Any = None
    """In a correction, what the call that it replaces kept for its undo."""
    follows: Any = None
    """After a "then", what the same tool's call just before it kept for its undo."""
    goes_on: bool = False
    """It has left its work running in the background."""
    mentions: list[Sequence[Mention]] = field(default_factory=list)
    started: bool = False
    ended: bool = False
    checked: dict[str, Any] | None = None
    """The arguments as JSON, defaults included."""
    steerable: bool = False
    """The model that made the call has read untrusted text, which may have steered it."""
    guessed: bool = False
    """A model made the call, and its choice is not enough to go on: the user must say yes."""
    refused: bool = False
    """The user or a plugin said no."""
    declined: bool = False
    """It was the user who did not agree."""
    once: bool = False
    """The same call must not run again in this turn."""


def emptied(entry: CallRecord) -> CallRecord:
    """The call with only its name and whether it worked, for the history of an ephemeral turn."""
    return CallRecord(entry.id, entry.name, result=NOT_KEPT, error=entry.error and NOT_KEPT)


def step_messages(step: Sequence[CallRecord], text: str = "") -> list[Message]:
    calls = [
        {"id": e.id, "type": "function", "function": {"name": e.name, "arguments": json.dumps(e.arguments)}}
        for e in step
    ]
    return [
        {"role": "assistant", "content": text or None, "tool_calls": calls},
        *(
            {"role": "tool", "tool_call_id": e.id, "content": f"Error: {e.error}" if e.error else e.result}
            for e in step
        ),
    ]
