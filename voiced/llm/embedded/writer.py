"""A loaded model that writes replies. It keeps what it has read, so that only the new part of a prompt costs time."""

from collections.abc import Generator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tokenizers.decoders import DecodeStream

from voiced.backends import Usage
from voiced.common.samples import Samples
from voiced.errors import RequestError
from voiced.llm.embedded.chat import Chat, Message
from voiced.llm.embedded.network import Network, State

REQUEST_TOKENS, REPLY_TOKENS, HISTORY_TOKENS = 2000, 256, 200
TOP_TOKENS, REPETITION_PENALTY = 40, 1.05
KEPT = 4
"""How many prompts are kept: one of each kind."""


class Piece(NamedTuple):
    """A token's text, and the chance that the model gave it."""

    text: str
    chance: float = 1
    rivals: tuple[tuple[str, float], ...] = ()
    """For a reply's first token, the next likeliest."""


class Writer:
    """Its work blocks, and yields after every step, so that it can be dropped at any."""

    def __init__(self, folder: Path, read: State | None = None) -> None:
        """It can carry on from what the same model has `read` before."""
        self.chat, self._network = Chat(folder), Network(folder)
        self._states = [read] if read else []
        self.usage = Usage(0, 0)
        """Of the reply that last took a step."""

    def read(self, tokens: list[int]) -> Generator[Piece, None, State]:
        """Carries on from whichever kept prompt begins most like this one."""
        state = max([self._network.blank, *self._states], key=lambda one: one.shared_with(tokens))
        try:
            while state.tokens != tokens:
                state = self._network.step(state, tokens)
                yield Piece("")
        finally:
            self._keep(state)
        return state

    def write(
        self, messages: Sequence[Message], most: int | None = None, temperature: float | None = None
    ) -> Generator[Piece, None, None]:
        if len(self.chat.encode(str(messages[-1]["content"]))) > REQUEST_TOKENS:
            raise RequestError("That is too long for the embedded model. Shorten it, or choose a larger llm.model.")
        prompt, decoder, written = self.chat.prompt(messages), DecodeStream(skip_special_tokens=True), list[int]()
        state = yield from self.read(prompt)
        try:
            while len(written) < min(most or REPLY_TOKENS, self._network.positions - len(prompt)):
                state = self._network.step(state, prompt + written) if written else state
                if (token := _chosen(state.logits, written, temperature)) in self.chat.ends:
                    break
                written.append(token)
                self.usage = Usage(len(prompt), len(written))
                shares, tokenizer = chances(state.logits), self.chat.tokenizer
                others = [] if written[1:] else [int(one) for one in np.argpartition(shares, -5)[-5:] if one != token]
                rivals = tuple((tokenizer.decode([one]), float(shares[one])) for one in others)
                yield Piece(decoder.step(tokenizer, token) or "", float(shares[token]), rivals)
        finally:
            self._keep(state)

    def recent(self, history: Sequence[Message]) -> list[Message]:
        """As many of its last exchanges as can be read in a moment, and always the last."""
        kept = list(history)
        while kept[2:] and sum(len(self.chat.encode(str(one["content"]))) for one in kept) > HISTORY_TOKENS:
            del kept[:2]
        return kept

    def _keep(self, state: State) -> None:
        """It takes the place of any that it goes on from, and if there are too many, of the most alike."""
        others = [one for one in self._states if one.shared_with(state.tokens) < len(one.tokens)]
        if not any(one.shared_with(state.tokens) == len(state.tokens) for one in others):
            if others[KEPT - 1 :]:
                others.remove(max(others, key=lambda one: one.shared_with(state.tokens)))
            self._states = [*others, state]


def chances(logits: Samples) -> Samples:
    odds = np.exp(logits - logits.max())
    shares: Samples = odds / odds.sum()
    return shares


def _chosen(logits: Samples, written: list[int], temperature: float | None) -> int:
    logits = logits.copy()
    logits[written] /= REPETITION_PENALTY ** np.sign(logits[written])
    if not temperature:
        return int(logits.argmax())
    top = np.argpartition(logits, -TOP_TOKENS)[-TOP_TOKENS:]
    return int(top[(logits[top] / temperature + np.random.default_rng().gumbel(size=TOP_TOKENS)).argmax()])
