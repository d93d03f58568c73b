"""Turns a sentence into a vector, so that sentences with like meanings lie close together."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from tokenizers import Tokenizer

from voiced.common.inference import onnx_session
from voiced.common.samples import Samples
from voiced.weights.cache import downloaded
from voiced.weights.pins import REVISIONS

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = REVISIONS[REPOSITORY]
MODEL = "onnx/model_quantized.onnx"
MOST_TOKENS = 64


class Encoder:
    """A sentence encoder of 23 MB. Its calls block, and may come from any thread."""

    def __init__(self) -> None:
        folder = downloaded(REPOSITORY, REVISION, [MODEL, "tokenizer.json"])
        self._session, self._tokenizer = (
            onnx_session(folder / MODEL),
            Tokenizer.from_file(str(folder / "tokenizer.json")),
        )
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)

    def encode(self, texts: Sequence[str]) -> Samples:
        """A row of length 1 for each. They go one at a time, as a quantised batch would let one sway another."""
        rows = []
        for text in texts:
            ids = np.array([self._tokenizer.encode(text).ids])
            inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
            rows.append(self._session.run(None, inputs)[0][0].mean(0))
        vectors: Samples = np.array(rows) / np.linalg.norm(rows, axis=1, keepdims=True)
        return vectors


shared_encoder = cache(Encoder)
