"""Runs a small language model, which need not read again the tokens that it has read before."""

import json
from collections.abc import Sequence
from itertools import takewhile
from operator import eq
from pathlib import Path
from typing import NamedTuple

import numpy as np

from voiced.common.inference import onnx_session
from voiced.common.samples import Samples
from voiced.weights.embeddings import Embeddings

AT_ONCE = 32
"""Tokens in one step. A step cannot be stopped, and a request may be waiting."""


class State(NamedTuple):
    """Some tokens, each layer's keys and values for them, and the logits of the next one."""

    tokens: list[int]
    tensors: dict[str, Samples]
    logits: Samples

    def shared_with(self, tokens: Sequence[int]) -> int:
        """How many tokens it begins with in common."""
        return sum(takewhile(bool, map(eq, self.tokens, tokens)))


class Network:
    """A loaded model. Its steps block."""

    def __init__(self, folder: Path) -> None:
        self._session = onnx_session(folder / "decoder.onnx", most_threads=4, as_written=True)
        config = json.loads((folder / "config.json").read_bytes())
        self._embeddings = Embeddings(folder, config["width"])
        nothing = np.zeros((1, config["heads"], 0, config["depth"]), np.float32)
        names = [output.name.removeprefix("next_") for output in self._session.get_outputs()[1:]]
        self.blank = State([], dict.fromkeys(names, nothing), nothing)
        self.positions: int = config["positions"]
        """The most tokens that a state can hold."""

    def step(self, state: State, tokens: Sequence[int]) -> State:
        """Read on towards `tokens`, from where they part from the state's own."""
        known = state.shared_with(tokens[:-1])
        end = min(len(tokens), known + AT_ONCE)
        inputs = {name: past[:, :, :known] for name, past in state.tensors.items()} | {
            "embedded": self._embeddings.of(tokens[known:end]),
            "last": np.array([end - 1], np.int32),
            "length": np.array(end, np.int32),
        }
        [logits], *tensors = self._session.run(None, inputs)
        return State(list(tokens[:end]), dict(zip(state.tensors, tensors, strict=True)), logits)
