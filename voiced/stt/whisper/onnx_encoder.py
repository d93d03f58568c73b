"""Whisper's encoder on a CPU, for a cost that depends only on the sound that is new.

Whisper was trained on sound padded with silence to 30 s, and makes more errors with less. But frames of that silence
differ little from their neighbours, or from one clip to the next. So one frame in `STRIDE` is encoded, once, and
attention counts it for all of them. Likewise a frame hardly changes once `LOOKAHEAD` more have followed it, so a pass
over a growing utterance takes the older ones from the pass before.
"""

import json
import math
from pathlib import Path
from typing import NamedTuple

import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor

from voiced.common.inference import onnx_session
from voiced.common.samples import Samples

Tensors = dict[str, Samples]

FRAME = 320
"""Samples in one of the encoder's frames. The figures below are in frames."""
POSITIONS = 1500
STRIDE = 12
TAIL = 15
"""Silence that is encoded along with the sound, so that its last frames see it end."""
LOOKAHEAD = 75
MARGIN = 2
"""What the convolutions need on each side of a frame."""
PADDING = np.arange(STRIDE // 2, POSITIONS, STRIDE)
"""The places of the frames that stand for the silence."""


class Memory(NamedTuple):
    """Each layer's keys and values for the sound, its tail and the padding, in that order."""

    tensors: Tensors
    bias: Samples
    """For each frame, the logarithm of how many it stands for."""
    frames: int
    """How many are of the sound."""


class OnnxEncoder:
    """Encodes with onnxruntime."""

    def __init__(self, folder: Path, features: FeatureExtractor) -> None:
        self._session, self._features = onnx_session(folder / "encoder.onnx", most_threads=4), features
        self._names = [output.name.removeprefix("new_") for output in self._session.get_outputs()]
        config = json.loads((folder / "config.json").read_bytes())
        self._padding = self._encode_padding(config["heads"], config["depth"])

    def encode(self, audio: Samples, earlier: Memory | None = None) -> Memory:
        frames = len(audio) // FRAME
        first, end = max(0, min(earlier.frames, frames) - LOOKAHEAD) if earlier else 0, frames + TAIL
        passed = int(np.searchsorted(PADDING, end))
        padding = sliced(self._padding, slice(passed, None))
        kept = sliced(earlier.tensors if earlier else padding, slice(first))
        bias = _bias(end, len(PADDING) - passed)
        new = self._run(audio, np.arange(first, end), _joined(*map(_own, (kept, padding))), bias)
        return Memory(_joined(kept, new, padding), bias, frames)

    def _encode_padding(self, heads: int, depth: int) -> Tensors:
        """After a short noise, as the padding of nothing at all would tell the decoder that nobody spoke."""
        noise = np.random.default_rng(0).normal(0, 0.05, TAIL * FRAME).astype(np.float32)
        keys = np.zeros((heads, depth, 0), np.float32)
        nothing = {name: keys if "keys" in name else keys.mT for name in self._names}
        positions = np.concatenate([np.arange(2 * TAIL), PADDING])
        return sliced(self._run(noise, positions, _own(nothing), _bias(2 * TAIL, len(PADDING))), slice(2 * TAIL, None))

    def _run(self, audio: Samples, positions: np.ndarray, others: Tensors, bias: Samples) -> Tensors:
        """Encode the frames at `positions`, which attend to one another and then to the `others`."""
        skipped, silent = max(0, positions[0] - MARGIN), len(audio) // FRAME + 2 * MARGIN
        spectrogram = self._features(audio, padding=4 * MARGIN * FRAME)[None, :, 2 * skipped :]
        rows = np.minimum(positions, silent) - skipped
        inputs = {"spectrogram": spectrogram, "rows": rows, "positions": positions, "bias": bias}
        return dict(zip(self._names, self._session.run(None, others | inputs), strict=True))


def _bias(frames: int, padding: int) -> Samples:
    return np.repeat(np.array([0, math.log(STRIDE)], np.float32), [frames, padding])


def _own(tensors: Tensors) -> Tensors:
    """Without those that are for the decoder."""
    return {name: value for name, value in tensors.items() if not name.startswith("heard")}


def sliced(tensors: Tensors, which: slice) -> Tensors:
    """The keys and values of some frames, or tokens."""
    return {name: value[..., which] if "keys" in name else value[:, which] for name, value in tensors.items()}


def _joined(*parts: Tensors) -> Tensors:
    return {name: np.concatenate([part[name] for part in parts], 2 if "keys" in name else 1) for name in parts[0]}
