"""Whisper's decoder on a CPU. CTranslate2 rearranges every weight for every token, and cannot be stopped part-way."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from faster_whisper.tokenizer import Tokenizer

from voiced.common.inference import onnx_session
from voiced.common.samples import Samples
from voiced.stt.whisper.alignment import token_starts
from voiced.stt.whisper.decoder import Aligned, TokenOdds, Written, softmax

Tensors = dict[str, Samples]

LATEST_START = 50
"""The latest that the first timestamp may be, in steps of 20 ms."""


class OnnxDecoder:
    """Decodes token by token with onnxruntime."""

    def __init__(self, folder: Path, tokenizer: Tokenizer, suppressed: Sequence[int]) -> None:
        self._memory, self._step = onnx_session(folder / "memory.onnx"), onnx_session(folder / "step.onnx")
        self._memory_names, self._step_names = (
            [output.name for output in session.get_outputs()] for session in (self._memory, self._step)
        )
        self._embeddings, self._config = folder / "embeddings.bin", json.loads((folder / "config.json").read_bytes())
        self._tokenizer, self._suppressed = tokenizer, [*suppressed, tokenizer.no_timestamps]

    def remember(self, encoded: Any) -> Tensors:
        tensors = dict(
            zip(self._memory_names, self._memory.run(None, {"encoded": np.asarray(encoded)[0]}), strict=True)
        )
        nothing_yet = {name: value[..., :0] if "keys" in name else value[:, :0] for name, value in tensors.items()}
        return tensors | {name.removeprefix("heard_"): value for name, value in nothing_yet.items()}

    def write(self, memory: Tensors, prompt: list[int], budget: int) -> Written:
        state = dict(memory)
        at_start, at_end = self._advance(state, prompt, [prompt.index(self._tokenizer.sot), -1])["logits"]
        no_speech = self._tokenizer.no_timestamps - 1
        return Written(float(softmax(at_start)[no_speech]), self._steps(state, at_end, budget))

    def align(self, memory: Tensors, start: list[int], tokens: list[int], frames: int) -> Aligned:
        eot, rows = self._tokenizer.eot, range(len(start), len(start) + len(tokens))
        outputs = self._advance(dict(memory), [*start, self._tokenizer.no_timestamps, *tokens, eot], rows)
        odds = softmax(outputs["logits"][:, :eot])[np.arange(len(tokens)), tokens]
        scores = np.stack([outputs[f"scores{layer}"][head] for layer, head in self._config["alignment_heads"]])
        return Aligned(odds.tolist(), token_starts(softmax(scores[..., : max(1, frames // 2)]), len(start)))

    def languages(self, memory: Tensors) -> list[str]:
        [logits] = self._advance(dict(memory), [self._tokenizer.sot])["logits"]
        likeliest_first = sorted(self._config["lang_ids"], key=lambda token: -logits[token])
        return [self._tokenizer.tokenizer.id_to_token(token).strip("<|>") for token in likeliest_first]

    def _steps(self, state: Tensors, logits: Samples, budget: int) -> Iterator[TokenOdds]:
        written: list[int] = []
        while (token := int((odds := self._allowed(logits, written)).argmax())) != self._tokenizer.eot:
            yield token, odds
            written.append(token)
            if len(written) >= budget:
                break
            [logits] = self._advance(state, [token])["logits"]

    def _allowed(self, logits: Samples, written: list[int]) -> Samples:
        """Whisper's rules: timestamps open and close each stretch of text, and never run backwards."""
        first = self._tokenizer.timestamp_begin
        logits[self._suppressed] = -np.inf
        if not written:
            logits[:first] = logits[first + LATEST_START + 1 :] = -np.inf
        elif written[-1] < first:
            logits[first : max(written) + 1] = -np.inf
        elif len(written) == 1 or written[-2] >= first:
            logits[first:] = -np.inf
        else:
            logits[: self._tokenizer.eot] = logits[first : written[-1]] = -np.inf
        odds = softmax(logits)
        if (timestamp := odds[first:].sum()) > odds[:first].max():
            odds[:first] = 0
            odds /= timestamp
        return odds

    def _advance(self, state: Tensors, tokens: list[int], rows: Sequence[int] = (-1,)) -> Tensors:
        heads, depth, earlier = state["keys0"].shape
        positions, width = np.arange(earlier, earlier + len(tokens)), heads * depth
        embedded = [np.fromfile(self._embeddings, np.float16, width, offset=2 * width * token) for token in tokens]
        mask = np.where(np.arange(earlier + len(tokens)) > positions[:, None], -np.inf, 0).astype(np.float32)
        inputs = {
            "embedded": np.array(embedded, np.float32),
            "mask": mask,
            "positions": positions,
            "rows": np.array(rows),
        }
        outputs = dict(zip(self._step_names, self._step.run(None, state | inputs), strict=True))
        state |= {name.removeprefix("next_"): value for name, value in outputs.items() if name.startswith("next_")}
        return outputs
