"""Whisper on one clip: its words, their times, and how likely other words would be."""

import logging
import math
import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import ctranslate2
import numpy as np
from faster_whisper.tokenizer import Tokenizer

from voiced.common.samples import RATE, Samples, silence
from voiced.config.schema import Whisper
from voiced.stt.whisper import loading
from voiced.stt.whisper.decoder import TokenOdds
from voiced.stt.whisper.names import model_source
from voiced.stt.whisper.repeats import repeated_tail
from voiced.weights import DownloadError
from voiced.weights.cache import onnx_whisper, whisper_model, with_valid_alignment_heads

log = logging.getLogger(__name__)

WINDOW = 27.5
"""The longest clip, in seconds. Whisper must see silence after it, or it does not know that it has ended."""
TOKENS_PER_SECOND = 8
"""Faster than anyone talks. The cap cuts short the loops that Whisper falls into."""
FRAMES_PER_SECOND = 100
TIMESTAMP_SECONDS = 0.02
OVERRUN = 1.0
"""Words that Whisper times this far past the sound, or not at all, may be a repeat of its own making."""


class Word(NamedTuple):
    """A word, with its start and end in seconds."""

    text: str
    start: float
    end: float


@dataclass(frozen=True)
class Hypothesis:
    """What Whisper made of one clip."""

    tokens: list[int]
    tokenizer: Tokenizer
    memory: Any
    seconds: float
    last_word: TokenOdds | None = None
    """The first token of the last word, with its odds."""
    ending: float = 1
    """The probability that the sentence ended where it was given its last mark."""
    written: Sequence[int] = ()
    """A guess for the next reading: what this one wrote, less the mark and timestamp at its end."""

    @property
    def text(self) -> str:
        return str(self.tokenizer.decode(self.tokens))

    @property
    def language(self) -> str:
        return str(self.tokenizer.language_code)

    @property
    def frames(self) -> int:
        return int(self.seconds * FRAMES_PER_SECOND)


class Engine:
    """A loaded Whisper model. Its methods block, and are safe to call from several threads at once."""

    def __init__(self, settings: Whisper, languages: Sequence[str]) -> None:
        self._languages, source = languages, model_source(settings.model)
        self.resumes = False
        """Whether `decode` saves work when it is given an `earlier` reading."""
        if settings.device == "cuda" or (settings.device == "auto" and ctranslate2.get_cuda_device_count()):
            try:
                folder = with_valid_alignment_heads(whisper_model(source))
                self._encoder, self._decoder = loading.on_ctranslate2(folder, self._load_tokenizers(folder), "cuda")
                self.decode(silence(RATE))
                return
            except (RuntimeError, ValueError, DownloadError) as error:  # A missing cuBLAS shows only at the first run.
                log.warning("The GPU cannot run Whisper (%s), so the CPU will.", error)
        folder = onnx_whisper(source)
        self._encoder, self._decoder = loading.on_onnxruntime(folder, self._load_tokenizers(folder))
        self.resumes = True

    def decode(
        self,
        audio: Samples,
        prompt: str = "",
        language: str | None = None,
        unwanted: threading.Event | None = None,
        max_tokens: int = 224,
        earlier: Hypothesis | None = None,
    ) -> Hypothesis:
        """Transcribe up to `WINDOW` seconds. No tokens means no speech. `earlier` is a reading of the clip's start."""
        memory = self._encoder.encode(audio, earlier and earlier.memory)
        tokenizer = self._tokenizers[language or self._detect_language(memory)]
        heard = Hypothesis([], tokenizer, memory, len(audio) / RATE, written=earlier.written if earlier else ())
        return self.reread(heard, prompt, unwanted, max_tokens)

    def reread(
        self, heard: Hypothesis, prompt: str, unwanted: threading.Event | None = None, max_tokens: int = 224
    ) -> Hypothesis:
        """Transcribe the same audio with another prompt. It is not encoded again."""
        tokenizer, memory, seconds = heard.tokenizer, heard.memory, heard.seconds
        nothing = replace(heard, tokens=[], last_word=None)
        if unwanted and unwanted.is_set():
            return nothing
        context = tokenizer.encode(" " + prompt.strip())[-48:] if prompt else []
        start = [tokenizer.sot_prev, *context] * bool(context) + tokenizer.sot_sequence
        budget = min(6 + int(seconds * TOKENS_PER_SECOND), max_tokens)
        no_speech, steps = self._decoder.write(memory, start, budget, heard.written or [tokenizer.timestamp_begin])
        written, tokens, confidence, last_word, ending, ended_at = [], [], [], None, 1.0, math.inf
        for token, odds in steps:
            if unwanted and unwanted.is_set():
                return nothing
            written.append(token)
            if token < tokenizer.eot:
                tokens.append(token)
                confidence.append(odds[token])
                last_word = (token, odds) if tokenizer.decode([token]).startswith(" ") else last_word
                ending = odds[self._stops].sum() + odds[tokenizer.eot :].sum() if token in self._stops else 1
                ended_at = math.inf
            elif tokens and (ended_at := (token - tokenizer.timestamp_begin) * TIMESTAMP_SECONDS) > seconds - 0.5:
                break  # Whatever follows the end of the speech is a repeat.
        if ended_at > seconds + OVERRUN and 0 < (repeated := repeated_tail(context + tokens)) < len(tokens):
            del tokens[-repeated:]
        if tokens and no_speech > 0.6 and np.log(confidence).mean() < -1:
            return nothing
        return Hypothesis(tokens, tokenizer, memory, seconds, last_word, ending, written[:-2])

    def words(self, hypothesis: Hypothesis) -> list[Word]:
        tokenizer, tokens = hypothesis.tokenizer, hypothesis.tokens
        starts = self._decoder.starts(hypothesis.memory, tokenizer.sot_sequence, tokens, hypothesis.frames)
        texts, groups = tokenizer.split_to_word_tokens(tokens)
        edges = [starts[edge] * TIMESTAMP_SECONDS for edge in np.cumsum([0, *map(len, groups)])]
        return list(map(Word, texts, edges, edges[1:]))

    def surprise(self, hypothesis: Hypothesis, text: str, after: str = "", prompt: str = "") -> float:
        """How unlikely it is, in nats, that the same audio opens with `after` and then `text`."""
        tokenizer, frames = hypothesis.tokenizer, hypothesis.frames
        wanted = tokenizer.encode(f" {text}")
        tokens = tokenizer.encode(after.rstrip()) + wanted
        start = [tokenizer.sot_prev, *tokenizer.encode(f" {prompt}")] * bool(prompt) + tokenizer.sot_sequence
        odds = self._decoder.odds(hypothesis.memory, start, tokens, frames)
        return float(-np.log(np.maximum(odds[-len(wanted) :], 1e-20)).sum())

    def _load_tokenizers(self, folder: Path) -> Tokenizer:
        """Returns the first language's."""
        self._tokenizers = loading.load_tokenizers(folder, self._languages)
        tokenizer = self._tokenizers[self._languages[0]]
        self._stops = [tokenizer.tokenizer.token_to_id(mark) for mark in ".?!"]
        return tokenizer

    def _detect_language(self, memory: Any) -> str:
        """Choose among the configured languages only: a short, accented request can sound like any of a hundred."""
        if len(self._languages) == 1:
            return self._languages[0]
        return next(language for language in self._decoder.languages(memory) if language in self._languages)
