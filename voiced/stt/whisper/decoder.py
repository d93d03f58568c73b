"""What the engine asks of Whisper's decoder, and CTranslate2's way of doing it, which serves a GPU."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Protocol

import ctranslate2
import numpy as np

from voiced.common.samples import Samples

TokenOdds = tuple[int, Samples]
"""A token, and the odds of all that could have come in its place."""


class Written(NamedTuple):
    """What the decoder wrote, and the probability that there was no speech."""

    no_speech: float
    steps: Iterable[TokenOdds]


class Decoder(Protocol):
    """Turns the encoder's memory into tokens."""

    def write(self, memory: Any, prompt: list[int], budget: int, guess: Sequence[int] = ()) -> Written:
        """Decode up to `budget` tokens, greedily and with timestamps. A good `guess` only makes it quicker."""

    def odds(self, memory: Any, start: list[int], tokens: list[int], frames: int) -> Sequence[float]:
        """The probability of each of these tokens."""

    def starts(self, memory: Any, start: list[int], tokens: list[int], frames: int) -> Sequence[int]:
        """When each of these tokens was said, and when the last one ended, in the encoder's frames."""

    def languages(self, memory: Any) -> list[str]:
        """The codes of the languages, the likeliest first."""


class CTranslate2Decoder:
    """The decoder for a GPU."""

    def __init__(self, model: Any, suppressed: Sequence[int]) -> None:
        self._model, self._suppressed = model, suppressed

    def write(self, memory: Any, prompt: list[int], budget: int, guess: Sequence[int] = ()) -> Written:
        [result] = self._model.generate(
            memory,
            [prompt],
            beam_size=1,
            max_length=max(2 * budget, len(prompt) + budget),  # It decodes half of this, or what the prompt leaves.
            suppress_tokens=self._suppressed,
            return_no_speech_prob=True,
            return_logits_vocab=True,
        )
        rows = (row.to_device(ctranslate2.Device.cpu).to(ctranslate2.DataType.float32) for row in result.logits[0])
        odds = (softmax(np.asarray(row).ravel()) for row in rows)
        return Written(result.no_speech_prob, zip(result.sequences_ids[0], odds, strict=False))

    def odds(self, memory: Any, start: list[int], tokens: list[int], frames: int) -> Sequence[float]:
        return list(self._model.align(memory, start, [tokens], frames)[0].text_token_probs)

    def starts(self, memory: Any, start: list[int], tokens: list[int], frames: int) -> Sequence[int]:
        return sorted(dict(reversed(self._model.align(memory, start, [tokens], frames)[0].alignments)).values())

    def languages(self, memory: Any) -> list[str]:
        return [token.strip("<|>") for token, _ in self._model.detect_language(memory)[0]]


def softmax(logits: Samples) -> Samples:
    odds: Samples = np.exp(logits - logits.max(-1, keepdims=True))
    odds /= odds.sum(-1, keepdims=True)
    return odds


def language_tokens(words: Any) -> dict[str, int]:
    """By each language's code, from a tokenizer. A fine-tuned model's config may not list them."""
    tokens = range(words.token_to_id("<|startoftranscript|>") + 1, words.token_to_id("<|translate|>"))
    return {words.id_to_token(token).strip("<|>"): token for token in tokens}
