"""Loads a Whisper model for the device that it runs on."""

import json
from collections.abc import Sequence
from pathlib import Path

import ctranslate2
import tokenizers
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_suppressed_tokens

from voiced.errors import VoicedError, nearest
from voiced.stt.whisper.decoder import CTranslate2Decoder, Decoder, language_tokens
from voiced.stt.whisper.encoder import CTranslate2Encoder, Encoder
from voiced.stt.whisper.onnx_decoder import OnnxDecoder
from voiced.stt.whisper.onnx_encoder import OnnxEncoder
from voiced.weights import model_bin
from voiced.weights.cache import downloaded

WORKERS = 2
"""So that a long file, or a pass begun while the user talked, need not finish before the pass that counts begins."""
MULTILINGUAL = 51_865
"""The fewest tokens that a model has if it knows more than English."""


def load_tokenizers(folder: Path, languages: Sequence[str]) -> dict[str, Tokenizer]:
    """One for each language."""
    multilingual = _sizes(folder)["tokens"] >= MULTILINGUAL
    file = folder / "tokenizer.json"
    if not file.is_file():  # CTranslate2's converter leaves it out unless it is asked.
        file = downloaded("openai/whisper-base" + ".en" * (not multilingual), "main", [file.name]) / file.name
    words = tokenizers.Tokenizer.from_file(str(file))
    known = list(language_tokens(words)) if multilingual else ["en"]
    for language in languages:
        if language not in known:
            raise VoicedError(
                f'listen.languages: this model has no "{language}". Did you mean "{nearest(language, known)}"?'
            )
    return {language: Tokenizer(words, multilingual, "transcribe", language) for language in languages}


def on_onnxruntime(folder: Path, tokenizer: Tokenizer) -> tuple[Encoder, Decoder]:
    return OnnxEncoder(folder, _features(folder)), OnnxDecoder(folder, tokenizer, _suppressed(tokenizer))


def on_ctranslate2(folder: Path, tokenizer: Tokenizer, device: str) -> tuple[Encoder, Decoder]:
    model = ctranslate2.models.Whisper(str(folder), device, compute_type="auto", inter_threads=WORKERS)
    return CTranslate2Encoder(model, _features(folder)), CTranslate2Decoder(model, _suppressed(tokenizer))


def _features(folder: Path) -> FeatureExtractor:
    return FeatureExtractor(_sizes(folder)["bands"])


def _sizes(folder: Path) -> dict[str, int]:
    if (file := folder / "model.bin").is_file():
        return model_bin.whisper_sizes(model_bin.read(file))
    return dict(json.loads((folder / "config.json").read_bytes()))


def _suppressed(tokenizer: Tokenizer) -> Sequence[int]:
    return list(get_suppressed_tokens(tokenizer, [-1]))
