"""Recorded speech, with its labels."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile as sf
from devices import RATE


@dataclass
class Clip:
    """`start` and `end` bound the speech, in seconds."""

    audio: np.ndarray
    start: float
    end: float
    pause_at: float | None = None
    """A point where the sentence is plainly unfinished."""
    slots: tuple[str, ...] = ()
    """The parts of the request that the model must be given, such as "soy milk"."""


def read_clips(folder: Path) -> list[Clip]:
    rows = map(json.loads, (folder / "clips.jsonl").read_text().splitlines())
    return [Clip(sf.read(folder / row.pop("file"))[0], **row) for row in rows]


def joined(first: Clip, second: Clip) -> Clip:
    audio = np.concatenate([first.audio, second.audio])
    return Clip(audio, first.start, len(first.audio) / RATE + second.end, slots=second.slots)
