"""Writes the mean and the spread of Parakeet's voiceprints over many speakers, by which each one is standardised.

usage: fit_voices.py OTHER_TALK ROOM_RESPONSE CLIP...
Every second clip gets the other talk 6 dB under it, and every fourth is also used with the room's reverberation.
"""

import sys
from pathlib import Path

import numpy as np

from voiced.audio import speakers
from voiced.audio.files import decode
from voiced.common.samples import RATE, rms
from voiced.stt import parakeet
from voiced.stt.parakeet.encoder import Encoder
from voiced.weights.large import PARAKEET

HISS = 3e-4


def main() -> None:
    talk, room, *clips = (decode(Path(name).read_bytes()) for name in sys.argv[1:])
    chance, encoder, sounds = np.random.default_rng(0), Encoder(PARAKEET.checked_folder()), []
    for number, clip in enumerate(clip[: 4 * RATE] for clip in clips):
        other = np.convolve(np.roll(talk, chance.integers(len(talk)))[: len(clip)], room)[: len(clip)]
        sounds.append(clip + other * (number % 2) * rms(clip) / rms(other) / 2)
        if not number % 4:
            sounds.append((far := np.convolve(clip, room)[: len(clip)]) * rms(clip) / rms(far))
    sounds = [(sound + chance.normal(0, HISS, len(sound))).astype(np.float32) for sound in sounds]
    means = [speakers.mean_voice(sound, encoder.lower_frames(sound)) for sound in sounds]
    np.save(Path(parakeet.__file__).with_name("voices.npy"), np.float16([np.mean(means, 0), np.std(means, 0)]))


if __name__ == "__main__":
    main()
