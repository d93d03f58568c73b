"""Finds when each token was said, from the decoder's attention to the audio."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voiced.common.samples import Samples

SMOOTHING = 7
"""The width of the median filter, in frames."""


def token_starts(attention: Samples, skip: int) -> list[int]:
    """`attention` is by head, token and frame. The first `skip` tokens and the last are left out."""
    standard = (attention - attention.mean(1, keepdims=True)) / (attention.std(1, keepdims=True) + 1e-9)
    padded = np.pad(standard[:, skip:-1], [(0, 0), (0, 0), (SMOOTHING // 2,) * 2], "reflect")
    return _best_path(np.sort(sliding_window_view(padded, SMOOTHING, 2))[..., SMOOTHING // 2].mean(0))


def _best_path(gain: Samples) -> list[int]:
    """Dynamic time warping: the frame at which the most rewarding path, never going back, enters each row."""
    totals, entries = np.cumsum(gain[0]), []
    for row in gain[1:]:
        diagonal = np.concatenate([[-np.inf], totals[:-1]])
        sums = np.cumsum(row)
        entering = np.maximum(totals, diagonal) - (sums - row)
        entries.append((entering, diagonal > totals))
        totals = sums + np.maximum.accumulate(entering)
    starts, frame = [], gain.shape[1] - 1
    for entering, by_diagonal in reversed(entries):
        starts.append(frame := int(entering[: frame + 1].argmax()))
        frame -= int(by_diagonal[frame])
    return [0, *reversed(starts)]
