"""The local voice. A phrase is planned inside its sentence, so that the pieces join with one intonation."""

import json
from collections.abc import AsyncGenerator, Iterator

import numpy as np
from piper import PiperConfig, PiperVoice

from voiced.backends import Phrase, Synthesizer
from voiced.common.inference import Workers, onnx_session
from voiced.common.samples import Samples, rms
from voiced.config import Config
from voiced.errors import VoicedError
from voiced.weights.piper import piper_voice

FIRST_FRAMES = 10
"""About an eighth of a second. Each later chunk is twice as long, up to the next figure."""
MOST_FRAMES = 160
OVERLAP, FLOW_OVERLAP = 10, 12
"""Frames that the vocoder and the flow need on each side for chunks to join unheard."""
FADE = 64
LOUDNESS = 0.1
STRESS = "ˈˌ"


class Piper(Synthesizer):
    """Synthesises a phrase in growing chunks, so that its first sound comes early."""

    def __init__(self, config: Config) -> None:
        self._settings = config.piper
        self._workers = Workers("piper")
        self._gain = 1.0

    async def start(self) -> None:
        await self._workers.run(self._load)

    async def synthesize(self, phrase: Phrase) -> AsyncGenerator[Samples, None]:
        chunks = self._chunks(phrase)
        while (chunk := await self._workers.run(next, chunks, None)) is not None:
            yield chunk

    def _load(self) -> None:
        if not self._settings.voice:
            raise VoicedError("This language has no voice, so replies are written. Name one in piper.voices.")
        folder = piper_voice(self._settings.voice)
        config = PiperConfig.from_dict(json.loads((folder / "voice.json").read_bytes()))
        self._voice = PiperVoice(session=onnx_session(folder / "planner.onnx"), config=config)
        self._flow, self._vocoder = onnx_session(folder / "flow.onnx"), onnx_session(folder / "vocoder.onnx")
        self._speaker = {"sid": np.array([0])} if config.num_speakers > 1 else {}
        self.sample_rate = config.sample_rate
        # Piper levels each whole sentence. A stream cannot, so the voice is levelled once.
        self._gain = LOUDNESS / rms(np.concatenate(list(self._chunks(Phrase("1, 2, 3, 4, 5.")))))

    def _chunks(self, phrase: Phrase) -> Iterator[Samples]:
        frames, first, last = self._plan(phrase)
        start, size = first, FIRST_FRAMES
        while start < last:
            end = min(start + size, last)
            sound = self._vocode(frames, start, end)
            ramp = np.linspace(0, 1, FADE)
            if start == first:
                sound[:FADE] *= ramp
            if end == last:
                sound[-FADE:] *= ramp[::-1]
            yield sound
            start, size = end, min(2 * size, MOST_FRAMES)

    def _plan(self, phrase: Phrase) -> tuple[Samples, int, int]:
        """The frames of the phrase in its context, and the range of them that is the phrase."""
        before = " ".join(phrase.before.split()[-3:])
        phonemes = self._phonemes(f"{before} {phrase.text} {phrase.after}")
        first = _boundary(phonemes, self._phonemes(before)) if before else 0
        last = _boundary(phonemes, self._phonemes(f"{before} {phrase.text}")) if phrase.after else len(phonemes)
        ids, config = self._voice.phonemes_to_ids(phonemes), self._voice.config
        scales = [config.noise_scale, config.length_scale / (self._settings.speed * phrase.pace), config.noise_w_scale]
        inputs = {"input": np.array([ids]), "input_lengths": np.array([len(ids)]), "scales": np.array(scales, "f4")}
        frames, durations = self._voice.session.run(None, inputs | self._speaker)

        def frame_of(phoneme: int) -> int:
            if phoneme == len(phonemes):
                return int(frames.shape[2])
            return int(durations.ravel()[: len(self._voice.phonemes_to_ids(phonemes[:phoneme])) - 1].sum())

        return frames, frame_of(first) if first else 0, frame_of(last)

    def _phonemes(self, text: str) -> list[str]:
        sentences = self._voice.phonemize(text.replace("[", " ").strip())  # Double brackets would mean raw phonemes.
        return [phoneme for sentence in sentences for phoneme in (*sentence, " ")][:-1]

    def _vocode(self, frames: Samples, start: int, end: int) -> Samples:
        left = max(0, start - OVERLAP)
        window = self._refined(frames, left, end + OVERLAP)
        [sound] = self._vocoder.run(None, {self._vocoder.get_inputs()[0].name: window} | self._speaker)
        per_frame = sound.size // window.shape[2]
        return np.asarray(sound.ravel()[(start - left) * per_frame : (end - left) * per_frame] * self._gain)

    def _refined(self, frames: Samples, start: int, end: int) -> Samples:
        left = max(0, start - FLOW_OVERLAP)
        window = frames[:, :, left : end + FLOW_OVERLAP]
        rough, *masks = (given.name for given in self._flow.get_inputs())
        inputs = {rough: window} | dict.fromkeys(masks, np.ones_like(window[:, :1]))
        [refined] = self._flow.run(None, inputs | self._speaker)
        return np.asarray(refined[:, :, start - left : end - left])


def _boundary(phonemes: list[str], opening: list[str]) -> int:
    """Where `opening` ends in `phonemes`. A word sounds a little different in context, so take the nearest gap."""
    sounds = [index for index, phoneme in enumerate(phonemes) if phoneme not in STRESS + " "]
    count = sum(phoneme not in STRESS + " " for phoneme in opening)
    if count >= len(sounds):
        return len(phonemes)
    guess = sounds[count - 1] + 1 if count else 0
    gaps = [index for index, phoneme in enumerate(phonemes) if phoneme == " " and abs(index - guess) <= 2]
    return min(gaps, key=lambda index: abs(index - guess), default=guess)
