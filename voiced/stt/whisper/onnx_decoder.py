"""Whisper's decoder on a CPU. CTranslate2 rearranges every weight for every token, and cannot be stopped part-way.

A step's cost is mostly that of reading the weights, so a guess at many tokens is checked in one step.
"""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from faster_whisper.tokenizer import Tokenizer

from voiced.common.inference import onnx_session
from voiced.common.samples import Samples
from voiced.stt.whisper.alignment import token_starts
from voiced.stt.whisper.decoder import TokenOdds, Written, language_tokens, softmax
from voiced.stt.whisper.onnx_encoder import Memory, Tensors, sliced
from voiced.weights.embeddings import Embeddings

LATEST_START = 50
"""The latest that the first timestamp may be, in steps of 20 ms."""
DRIFT = 3
"""How many places a token may have moved since the guess was written."""
AFTER_A_MISS = 6
"""The most tokens to guess once the guess has been wrong. Each costs a sixth of a step, and it may be wrong again."""


class OnnxDecoder:
    """Decodes with onnxruntime."""

    def __init__(self, folder: Path, tokenizer: Tokenizer, suppressed: Sequence[int]) -> None:
        self._session = onnx_session(folder / "decoder.onnx")
        self._names = [output.name for output in self._session.get_outputs()]
        self._config = config = json.loads((folder / "config.json").read_bytes())
        self._embeddings = Embeddings(folder, config["heads"] * config["depth"])
        self._tokenizer, self._suppressed = tokenizer, np.array([*suppressed, tokenizer.no_timestamps])

    def write(self, memory: Memory, prompt: list[int], budget: int, guess: Sequence[int] = ()) -> Written:
        state, guess = _begin(memory), guess[:budget]
        rows = [prompt.index(self._tokenizer.sot), *range(-1 - len(guess), 0)]
        at_start, *successors = self._advance(state, [*prompt, *guess], rows)["logits"]
        no_speech = self._tokenizer.no_timestamps - 1
        return Written(float(softmax(at_start)[no_speech]), self._steps(state, successors, budget, guess))

    def odds(self, memory: Memory, start: list[int], tokens: list[int], frames: int) -> Sequence[float]:
        eot, rows = self._tokenizer.eot, range(len(start), len(start) + len(tokens))
        logits = self._advance(_begin(memory), [*start, self._tokenizer.no_timestamps, *tokens], rows)["logits"]
        return list(softmax(logits[:, :eot])[np.arange(len(tokens)), tokens])

    def starts(self, memory: Memory, start: list[int], tokens: list[int], frames: int) -> Sequence[int]:
        text = [*start, self._tokenizer.no_timestamps, *tokens, self._tokenizer.eot]
        outputs = self._advance(_begin(memory), text, rows=[])
        scores = np.stack([outputs[f"scores{layer}"][head] for layer, head in self._config["alignment_heads"]])
        return token_starts(softmax(scores[..., : max(1, frames // 2)]), len(start))

    def languages(self, memory: Memory) -> list[str]:
        [logits] = self._advance(_begin(memory), [self._tokenizer.sot], [0])["logits"]
        tokens = language_tokens(self._tokenizer.tokenizer)
        return sorted(tokens, key=lambda language: -logits[tokens[language]])

    def _steps(
        self, state: Tensors, successors: Sequence[Samples], budget: int, guess: Sequence[int]
    ) -> Iterator[TokenOdds]:
        """`successors` has the logits after the prompt, and after each token of the guess."""
        written: list[int] = []
        guessed = list(guess)
        while True:
            for logits in successors:
                if (token := int((odds := self._allowed(logits, written)).argmax())) == self._tokenizer.eot:
                    return
                yield token, odds
                written.append(token)
                if len(written) >= budget:
                    return
                if guessed[:1] != [token]:
                    break
                del guessed[0]
            if guessed:  # These were wrong.
                own = {name: value for name, value in state.items() if name.startswith(("keys", "values"))}
                state |= sliced(own, slice(-len(guessed)))
            guessed = _rest_of(guess, written)[:AFTER_A_MISS]
            successors = list(self._advance(state, [token, *guessed], range(1 + len(guessed)))["logits"])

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

    def _advance(self, state: Tensors, tokens: list[int], rows: Sequence[int]) -> Tensors:
        earlier = state["keys0"].shape[2]
        positions = np.arange(earlier, earlier + len(tokens))
        mask = np.where(np.arange(earlier + len(tokens)) > positions[:, None], -np.inf, 0).astype(np.float32)
        inputs = {
            "embedded": self._embeddings.of(tokens),
            "mask": mask,
            "positions": positions,
            "rows": np.array(rows, np.int64),
        }
        outputs = dict(zip(self._names, self._session.run(None, state | inputs), strict=True))
        state |= {name.removeprefix("next_"): value for name, value in outputs.items() if name.startswith("next_")}
        return outputs


def _begin(memory: Memory) -> Tensors:
    """The decoder's state before its first token."""
    heard = {name: value for name, value in memory.tensors.items() if name.startswith("heard_")}
    nothing_yet = {name.removeprefix("heard_"): value for name, value in sliced(heard, slice(0)).items()}
    return heard | nothing_yet | {"bias": memory.bias}


def _rest_of(guess: Sequence[int], written: list[int]) -> list[int]:
    """What the guess has after the token that was just written, if it has that at about the same place."""
    place = len(written) - 1
    near = [index for index, token in enumerate(guess) if token == written[-1] and abs(index - place) <= DRIFT]
    return list(guess[near[0] + 1 :]) if near else []
