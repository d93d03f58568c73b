"""Speech and noise, made on the spot."""

import re

import numpy as np
import soxr
from rapidfuzz import fuzz

from voiced import Config, Phrase
from voiced.common.samples import RATE, rms
from voiced.tts.piper import Piper

_voices = {}


async def steady_voice(name="en_US-ljspeech-medium"):
    """Piper without its randomness, so that every run hears the same sound."""
    if name not in _voices:
        await (piper := Piper(Config.model_validate({"piper": {"voice": name}}))).start()
        piper._voice.config.noise_scale = piper._voice.config.noise_w_scale = 0
        piper._gain = 1
        _voices[name] = piper
    return _voices[name]


async def speech(text, voice="en_US-ljspeech-medium", rate=RATE, after=""):
    piper = await steady_voice(voice)
    audio = np.concatenate([chunk async for chunk in piper.synthesize(Phrase(text, after=after))])
    return soxr.resample(audio * (0.07 / rms(audio)), piper.sample_rate, rate)


def quiet(seconds):
    return hiss(seconds, 0.0005)


def hiss(seconds, level=0.03):
    return np.random.default_rng(1).normal(0, level, int(seconds * RATE)).astype(np.float32)


def knocks(seconds, every, pitch=None, level=0.3):
    """Clicks and claps or, with a pitch, dishes and drums."""
    times = np.arange(int(seconds * RATE)) / RATE
    body = np.sin(2 * np.pi * pitch * times) if pitch else hiss(seconds, 0.5)
    return (level * body * np.exp(-(times % every) * (25 if pitch else 120))).astype(np.float32)


def joined(*parts):
    return np.concatenate(parts)


def alike(heard, said):
    """Whisper misspells a synthetic voice now and then."""
    return fuzz.ratio(plain(heard), plain(said)) >= 88


def plain(text):
    return " ".join(re.findall(r"\w+", text.lower()))
