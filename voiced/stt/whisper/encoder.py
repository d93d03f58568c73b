"""What the engine asks of Whisper's encoder, and CTranslate2's way of doing it, which serves a GPU."""

from typing import Any, Protocol

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor

from voiced.common.samples import Samples


class Encoder(Protocol):
    """Turns sound into the memory that the decoder reads."""

    def encode(self, audio: Samples, earlier: Any = None) -> Any:
        """`earlier` is the memory of a shorter start of the same sound, which may save work."""


class CTranslate2Encoder:
    """Encodes the whole 30 s window every time, which only a GPU can afford."""

    def __init__(self, model: Any, features: FeatureExtractor) -> None:
        self._model, self._features = model, features

    def encode(self, audio: Samples, earlier: Any = None) -> Any:
        spectrogram = self._features(np.pad(audio, (0, self._features.n_samples - len(audio))), padding=0)
        return self._model.encode(ctranslate2.StorageView.from_array(np.ascontiguousarray(spectrogram[None])))
