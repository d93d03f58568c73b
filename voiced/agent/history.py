"""The conversation so far, and as much of it as fits in a model's window."""

import json
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from voiced.agent.recent import Recent
from voiced.store.conversations import Record

Message = dict[str, Any]

MOST_TURNS = 200
BYTES_PER_TOKEN = 3
"""Prose has about four, and JSON fewer. Counting exactly would take each model's own tokenizer."""
DROPPED = "This result was dropped, to fit the model's window."


def tokens(value: object) -> int:
    return len(json.dumps(value, ensure_ascii=False).encode(errors="replace")) // BYTES_PER_TOKEN


@dataclass(frozen=True)
class _PastTurn:
    """A finished turn, with its messages for the model and their size in tokens."""

    record: Record
    messages: list[Message]
    size: int


class History:
    """The conversation's turns, kept in memory. The daemon uses the subclass `StoredHistory`."""

    def __init__(self) -> None:
        self.deleted_at = 0.0
        """When the conversation was last deleted. A turn that was under way then must leave no record."""
        self.recent = Recent()
        self._turns: deque[_PastTurn] = deque(maxlen=MOST_TURNS)

    @property
    def messages(self) -> list[Message]:
        return [message for turn in self._turns for message in turn.messages]

    @property
    def records(self) -> list[Record]:
        return [turn.record for turn in self._turns]

    @property
    def untrusted(self) -> bool:
        """Whether any turn read untrusted text. One outside the window counts, as later replies may repeat it."""
        return any(turn.record.untrusted for turn in self._turns)

    @property
    def last_call_failed(self) -> bool:
        """Whether the previous turn's last tool call failed. The next request may then complete that command."""
        steps = self._turns[-1].record.steps if self._turns else []
        return bool(steps) and str(steps[-1]["content"]).startswith("Error:")

    async def before(self, moment: float, count: int) -> list[Record]:
        """The last turns that began before then. With a store, those of earlier conversations too."""
        return [record for record in self.records if record.started < moment][-count:]

    def remember(self, **fields: Any) -> None:
        """Replace some fields of `recent`. An open question lapses."""
        self.recent = self.recent.model_copy(update={"question": None} | fields)

    def begin_turn(self) -> None:
        pass

    async def keep(self, record: Record) -> None:
        """Store a turn whose reply is written but not yet heard. `add` or `withdraw` follows."""

    def withdraw(self, key: str) -> None:
        pass

    def add(self, record: Record) -> None:
        # With no reply at all, the model would take a request that the user had stopped for part of the next.
        last = {"role": "assistant", "content": record.reply or "(Interrupted.)"}
        messages = [{"role": "user", "content": record.request}, *record.steps, last]
        self._turns.append(_PastTurn(record, messages, tokens(messages)))

    def clear(self) -> None:
        self._turns.clear()
        self.remember(changes=[], mention=("", ""))

    def followed_by(
        self, current: Sequence[Message], budget: int, tools: bool = True, only_talk: bool = False
    ) -> list[Message]:
        """The latest whole turns that fit the budget, then `current`. Without `tools`, tool messages are left out.

        `only_talk` stops at the last turn that a tool or a refusal answered. A small model would copy its reply.
        """
        messages = _trimmed(current, budget)
        budget -= tokens(messages)
        for turn in reversed(self._turns):
            if only_talk and (turn.record.steps or turn.record.fixed_reply):
                break
            if (budget := budget - turn.size) < 0:
                break
            messages[:0] = turn.messages
        return [dict(m) for m in messages if tools or not (m["role"] == "tool" or "tool_calls" in m)]


def _trimmed(current: Sequence[Message], budget: int) -> list[Message]:
    """Drop a turn's oldest tool results until it fits the budget."""
    messages = list(current)
    for number, message in enumerate(messages[:-1]):
        if message["role"] == "tool" and tokens(messages) > budget:
            messages[number] = message | {"content": DROPPED}
    return messages
