"""Turns a sentence into a vector, so that sentences with like meanings lie close together."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from voiced.common.inference import onnx_session
from voiced.common.samples import Samples
from voiced.errors import VoicedError
from voiced.language import current
from voiced.weights.cache import bert_model, downloaded
from voiced.weights.embeddings import Embeddings
from voiced.weights.pins import HASHES, REVISIONS
from voiced.weights.tokenizing import tokenizer_in

EXPORT = "onnx/model_quantized.onnx"
"""A repository that has this needs no converting."""
MOST_TOKENS = 64


class Encoder:
    """A sentence encoder. Its calls block, and may come from any thread."""

    def __init__(self, repository: str) -> None:
        self.revision = REVISIONS.get(repository, repository)
        self._embeddings = None
        if EXPORT in HASHES.get(repository, ()):
            file = (folder := downloaded(repository, self.revision, [EXPORT, "tokenizer.json"])) / EXPORT
        else:
            file = (folder := bert_model(repository)) / "model.onnx"
            self._embeddings = Embeddings(folder, json.loads((folder / "config.json").read_bytes())["hidden_size"])
        self._session, self._tokenizer = onnx_session(file), tokenizer_in(folder, MOST_TOKENS)

    def encode(self, texts: Sequence[str]) -> Samples:
        """A row of length 1 for each. They go one at a time, as a quantised batch would let one sway another."""
        rows = [self._tokens(np.array(self._tokenizer.encode(text).ids)).mean(0) for text in texts]
        vectors: Samples = np.array(rows) / np.linalg.norm(rows, axis=1, keepdims=True)
        return vectors

    def _tokens(self, ids: np.ndarray) -> Any:
        if self._embeddings:
            inputs = {"embedded": self._embeddings.of(ids.tolist()), "positions": np.arange(len(ids)), "parts": 0 * ids}
            return self._session.run(None, inputs)[0]
        inputs = {"input_ids": ids[None], "attention_mask": np.ones_like(ids[None]), "token_type_ids": 0 * ids[None]}
        return self._session.run(None, inputs)[0][0]


_loaded = cache(Encoder)


def shared_encoder() -> Encoder:
    """That of the turn's language."""
    if not (repository := current().data["models"]["encoder"]):
        raise VoicedError(f'The language "{current().code}" has no sentence encoder.')
    return _loaded(repository)
