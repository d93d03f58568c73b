"""Whisper on a short window. faster-whisper's `transcribe` pads every clip to 30 s, and takes five times as long."""

import logging
import math
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import ctranslate2
import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_suppressed_tokens

from voiced.common.inference import CORES
from voiced.common.samples import RATE, Samples, silence
from voiced.config.schema import Whisper
from voiced.errors import VoicedError, nearest
from voiced.stt.whisper.decoder import CTranslate2Decoder, Decoder, TokenOdds
from voiced.stt.whisper.names import model_source
from voiced.stt.whisper.onnx_decoder import OnnxDecoder
from voiced.stt.whisper.repeats import repeated_tail
from voiced.weights.cache import ctranslate2_model, whisper_halves, with_valid_alignment_heads

log = logging.getLogger(__name__)

PADDING = 2.5
"""Seconds of silence after the speech. With less, Whisper does not see that it has ended."""
WINDOW = 30 - PADDING
TOKENS_PER_SECOND = 8
"""Faster than anyone talks. The cap cuts short the loops that Whisper falls into."""
THREADS = min(CORES, 4)
WORKERS = 2
"""So that a long file, or a pass begun while the user talked, need not finish before the pass that counts begins."""
AT_ONCE = min(WORKERS, CORES // THREADS)
"""Without cores for both, they take turns: OpenMP's threads sleep at every step once they outnumber the cores."""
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
    """A loaded Whisper model. Its methods block, and are safe to call from `WORKERS` threads at once."""

    def __init__(self, settings: Whisper, languages: Sequence[str]) -> None:
        self._languages = languages
        self._folder = folder = with_valid_alignment_heads(ctranslate2_model(model_source(settings.model), "whisper"))
        if settings.device == "cuda" or (settings.device == "auto" and ctranslate2.get_cuda_device_count()):
            try:
                self._load(folder, "cuda")
                return
            except (RuntimeError, ValueError) as error:  # A missing cuBLAS shows only when the model first runs.
                log.warning("The GPU cannot run Whisper (%s), so the CPU will.", error)
        try:
            self._load(whisper_halves(folder), "cpu")
        except RuntimeError as error:
            raise VoicedError(f"Cannot load the Whisper model in {folder}: {error}. Check whisper.model.") from error

    def _load(self, folder: Path, device: str) -> None:
        precision = "int8" if device == "cpu" else "auto"
        self._model = WhisperModel(
            str(folder), device, compute_type=precision, cpu_threads=THREADS, num_workers=AT_ONCE
        )
        for language in self._languages:
            if language not in (known := self._model.supported_languages):
                raise VoicedError(
                    f'listen.languages: this model has no "{language}". Did you mean "{nearest(language, known)}"?'
                )
        multilingual = self._model.model.is_multilingual
        self._tokenizers = {
            language: Tokenizer(self._model.hf_tokenizer, multilingual, "transcribe", language)
            for language in self._languages
        }
        suppressed = get_suppressed_tokens(first := self._tokenizers[self._languages[0]], [-1])
        self._decoder: Decoder = (
            OnnxDecoder(folder, first, suppressed)
            if device == "cpu"
            else CTranslate2Decoder(self._model.model, suppressed)
        )
        self._stops = [self._model.hf_tokenizer.token_to_id(mark) for mark in ".?!"]
        self.decode(silence(RATE))

    def decode(
        self,
        audio: Samples,
        prompt: str = "",
        language: str | None = None,
        unwanted: threading.Event | None = None,
        max_tokens: int = 224,
        padded_to: float = 0,
    ) -> Hypothesis:
        """Transcribe up to `WINDOW` seconds. No tokens means no speech."""
        seconds = len(audio) / RATE
        encoded = self._encode(np.pad(audio, (0, int(max(PADDING, padded_to - seconds) * RATE))))
        if unwanted and unwanted.is_set():
            return Hypothesis([], self._tokenizers[self._languages[0]], None, seconds)
        memory = self._decoder.remember(encoded)
        tokenizer = self._tokenizers[language or self._detect_language(memory)]
        return self.reread(Hypothesis([], tokenizer, memory, seconds), prompt, unwanted, max_tokens)

    def reread(
        self, heard: Hypothesis, prompt: str, unwanted: threading.Event | None = None, max_tokens: int = 224
    ) -> Hypothesis:
        """Transcribe the same audio with another prompt. It is not encoded again."""
        tokenizer, memory, seconds = heard.tokenizer, heard.memory, heard.seconds
        nothing = Hypothesis([], tokenizer, memory, seconds)
        context = tokenizer.encode(" " + prompt.strip())[-48:] if prompt else []
        budget = min(6 + int(seconds * TOKENS_PER_SECOND), max_tokens)
        no_speech, steps = self._decoder.write(memory, self._model.get_prompt(tokenizer, context), budget)
        tokens, confidence, last_word, ending, ended_at = [], [], None, 1.0, math.inf
        for token, odds in steps:
            if unwanted and unwanted.is_set():
                return nothing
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
        return Hypothesis(tokens, tokenizer, memory, seconds, last_word, ending)

    def words(self, hypothesis: Hypothesis) -> list[Word]:
        tokenizer, tokens = hypothesis.tokenizer, hypothesis.tokens
        starts = self._decoder.align(hypothesis.memory, tokenizer.sot_sequence, tokens, hypothesis.frames).starts
        texts, groups = tokenizer.split_to_word_tokens(tokens)
        edges = [starts[edge] * TIMESTAMP_SECONDS for edge in np.cumsum([0, *map(len, groups)])]
        return list(map(Word, texts, edges, edges[1:]))

    def surprise(self, hypothesis: Hypothesis, text: str, after: str = "", prompt: str = "") -> float:
        """How unlikely it is, in nats, that the same audio opens with `after` and then `text`."""
        tokenizer, frames = hypothesis.tokenizer, hypothesis.frames
        wanted = tokenizer.encode(f" {text}")
        tokens = tokenizer.encode(after.rstrip()) + wanted
        start = [tokenizer.sot_prev, *tokenizer.encode(f" {prompt}")] * bool(prompt) + tokenizer.sot_sequence
        odds = self._decoder.align(hypothesis.memory, start, tokens, frames).odds
        return float(-np.log(np.maximum(odds[-len(wanted) :], 1e-20)).sum())

    def _encode(self, audio: Samples) -> Any:
        return self._model.encode(self._model.feature_extractor(audio)[:, :-1])

    def _detect_language(self, memory: Any) -> str:
        """Choose among the configured languages only: a short, accented request can sound like any of a hundred."""
        if len(self._languages) == 1:
            return self._languages[0]
        return next(language for language in self._decoder.languages(memory) if language in self._languages)
