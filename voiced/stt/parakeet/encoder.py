"""Turns sound into a frame for each 80 ms. It can keep an earlier pass's frames, and encode only those after them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from onnxruntime import InferenceSession, RunOptions

from voiced.common.inference import onnx_session
from voiced.common.samples import RATE, Samples
from voiced.weights.large import PARAKEET_REACH as REACH

STEP = 1280
"""Samples to a frame."""
LONGEST = (REACH - 1) * STEP
BANDS, WINDOW, FFT, HOP, EMPHASIS = 128, 400, 512, 160, 0.97
LAYERS, HEADS, WIDTH = 24, 8, 1024
BEHIND = 4
"""The earlier frames that a convolution sees."""
NONE_KEPT = {
    f"{kind}{layer}": np.zeros((0, width), np.float32)
    for layer in range(LAYERS)
    for kind, width in (("attended", 2 * WIDTH), ("convolved", WIDTH))
}


@dataclass(frozen=True)
class Encoding:
    """Each array has a row for each frame."""

    frames: Samples
    kept: Mapping[str, Samples]
    """What the next pass needs of each layer."""


NOTHING = Encoding(np.zeros((0, 640), np.float32), NONE_KEPT)


class Encoder:
    """It takes up to `LONGEST` samples."""

    def __init__(self, folder: Path) -> None:
        self._lower, self._upper = (
            onnx_session(folder / f"{name}.onnx", most_threads=4, as_written=True) for name in ("lower", "upper")
        )

    def encode(
        self, audio: Samples, earlier: Encoding = NOTHING, keep: int = 0, options: RunOptions | None = None
    ) -> Encoding:
        """The first `keep` frames are taken from `earlier`. Setting the options' `terminate` makes it raise."""
        keep = max(0, min(keep, len(earlier.frames), len(audio) // STEP - 1))
        inputs = _inputs(audio, earlier, keep)
        lower = _run(self._lower, inputs, options)
        made = lower | _run(self._upper, inputs | {"lower": lower["frames"]}, options)
        frames = np.concatenate([earlier.frames[:keep], made.pop("frames")])
        return Encoding(frames, {name: np.concatenate([earlier.kept[name][:keep], new]) for name, new in made.items()})

    def lower_frames(self, audio: Samples) -> Samples:
        """For a sixth of the work. They hold more of the voice than of the words."""
        return _run(self._lower, _inputs(audio, NOTHING, 0), None)["frames"]


def _inputs(audio: Samples, earlier: Encoding, keep: int) -> dict[str, Any]:
    bands, each = spectrogram(audio), STEP // HOP
    count = -(-len(bands) // each)
    rows, skipped = np.arange(keep, count), max(0, keep - 1)  # A frame's own bands begin within the frame before.
    distances = rows[:, None] - np.arange(count)
    inputs = {
        "spectrogram": bands[skipped * each :],
        "rows": rows - skipped,
        "distances": np.arange(distances.min(), count) + REACH,
        "pairs": np.repeat((distances - distances.min())[None], HEADS, 0),
    }
    for name, kept in earlier.kept.items():
        behind = np.pad(kept[max(0, keep - BEHIND) : keep], ((max(0, BEHIND - keep), 0), (0, 0)))
        inputs[f"earlier_{name}"] = behind if name.startswith("convolved") else kept[:keep]
    return inputs


def _run(session: InferenceSession, inputs: dict[str, Any], options: RunOptions | None) -> dict[str, Samples]:
    made = session.run(None, {given.name: inputs[given.name] for given in session.get_inputs()}, options)
    return {output.name: array for output, array in zip(session.get_outputs(), made, strict=True)}


def spectrogram(audio: Samples) -> Samples:
    """Log-mel bands for each 10 ms, each standardised over the whole sound."""
    audio = np.pad(audio, (0, max(0, 2 * STEP - len(audio))))
    emphasised = np.pad(np.append(audio[:1], audio[1:] - EMPHASIS * audio[:-1]), WINDOW // 2)
    windows = np.lib.stride_tricks.sliding_window_view(emphasised, WINDOW)[::HOP][: len(audio) // HOP]
    spectrum = np.fft.rfft(windows * np.hanning(WINDOW).astype(np.float32), FFT)
    # Not `@`, whose threads would spin beside the encoder's.
    bands = np.log(np.einsum("tf,bf->tb", spectrum.real**2 + spectrum.imag**2, _mel_filters()) + 2.0**-24)
    standardised: Samples = (bands - bands.mean(0)) / (bands.std(0, ddof=1) + 1e-5)
    return standardised.astype(np.float32)


@cache
def _mel_filters() -> Samples:
    return np.asarray(FeatureExtractor.get_mel_filters(RATE, FFT, BANDS), np.float32)
