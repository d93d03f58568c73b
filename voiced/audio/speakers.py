"""Tells one speaker from another by their level and, where a transcriber gives vectors for it, by their voice."""

import numpy as np

from voiced.common.samples import RATE, Samples

STEP = RATE * 80 // 1000
"""Samples to each of a voice's vectors."""
VOICED = 0.25
"""The share of a speaker's loud parts from which a step holds their voice."""
NAME, OPENING, NEAR = (round(seconds * RATE / STEP) for seconds in (1, 2.8, 0.25))
"""Steps of a recording: that surely hold the call; that show who is calling; and that are alike whoever speaks."""
CALLED_OUT = 0.8
"""The share of an opening's highest level that is taken for the wake phrase."""
STANDS_OUT = 1.3
"""How many times louder than the background's loud parts a caller must be, for level to tell the two apart."""
TOWARDS_CALLER = 0.2
"""Where a level counts for neither, between the background's loud parts and the caller's."""
OWN_SHARE, VOICE_WEIGHT, LEVEL_WEIGHT = 0.35, 2, 3
"""The first is the share of the caller's likeness to themselves at which a step counts for neither."""


def loudness(audio: Samples) -> float:
    """The level of its loud parts."""
    levels = _levels(audio)
    return float(np.percentile(levels[levels >= VOICED * levels.max()], 80))


def voiced_seconds(audio: Samples) -> float:
    return int(_is_voiced(_levels(audio)).sum()) * STEP / RATE


def mean_voice(audio: Samples, voices: Samples) -> Samples:
    levels = _levels(audio)[: len(voices)]
    return np.asarray(voices[: len(levels)][_is_voiced(levels)].mean(0))


def voiceprint(audio: Samples, voices: Samples) -> Samples:
    """A unit vector. Two of one speaker's have a high dot product."""
    return _unit(mean_voice(audio, voices))


def start_of_call(opening: Samples) -> int:
    """The sample just before the loudest voice in it begins."""
    levels = _levels(opening)
    return STEP * max(0, int(np.argmax(levels >= CALLED_OUT * levels.max())) - NEAR - 1)


def end_of_caller(audio: Samples, voices: Samples | None, background: float) -> int:
    """The sample after which only others talk, in a recording that the caller opens.

    Each step counts for the caller or against, and the end is where the running sum peaks.
    """
    if len(levels := _levels(audio)[: None if voices is None else len(voices)]) <= OPENING:
        return len(audio)
    caller = float(np.percentile(levels[:OPENING], 90))
    middle = caller**TOWARDS_CALLER * background ** (1 - TOWARDS_CALLER)
    if as_loud := caller < STANDS_OUT * background:
        middle = VOICED * caller
    peaks = np.lib.stride_tricks.sliding_window_view(np.pad(levels, (2, 1)), 4).max(1)  # Over a syllable.
    # Among talk as loud as the caller's, level shows only the silences.
    evidence = np.clip(LEVEL_WEIGHT * np.log(peaks / middle), -1, 0 if as_loud and voices is not None else 1)
    callers = np.flatnonzero(levels[:OPENING] > middle)
    if voices is not None and len(callers):
        steps = _unit(voices[: len(levels)])
        apart = abs(np.arange(len(levels))[:, None] - callers) > NEAR
        likeness = ((steps @ steps[callers].T) * apart).sum(1) / np.maximum(apart.sum(1), 1)
        if (own := likeness[callers].mean()) > 0:
            evidence += VOICE_WEIGHT * np.clip(likeness / own - OWN_SHARE, -1, 1)
    return min(len(audio), STEP * (NAME + int(np.cumsum([0, *evidence[NAME:]]).argmax())))


def _levels(audio: Samples) -> Samples:
    levels: Samples = np.pad(audio, (0, -len(audio) % STEP or STEP * (not len(audio)))).reshape(-1, STEP).std(1)
    return np.maximum(levels, 1e-6)


def _is_voiced(levels: Samples) -> np.ndarray:
    return np.asarray(levels >= VOICED * np.percentile(levels, 90))


def _unit(vectors: Samples) -> Samples:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))
