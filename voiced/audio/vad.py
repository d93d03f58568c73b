"""Is someone talking? Three stages, each run only when the cheaper one before it sees something."""

import numpy as np
import webrtcvad
from faster_whisper.vad import get_vad_model

from voiced.common.samples import RATE, Samples, rms, silence, to_pcm

FRAME = 320
FRAME_SECONDS = FRAME / RATE
WINDOW = 576
"""What Silero sees at each step."""

FAINTEST = 0.0003
FLOOR_RISE = 1.004
"""Per frame. The noise floor drops at once and climbs slowly, so that speech does not lift it."""
WATCH_FRAMES = 25
"""How long Silero keeps running after the cheap stages last saw something."""
START, GO_ON, UNLIKELY = 0.5, 0.35, 0.1
DROP = 10 ** (-25 / 20)
"""Silero holds on for a while after a word. A level this far under the voice's own is quiet already."""
PEAK_DECAY = 0.98
QUIET_FRAMES = 3
SURE, SURE_LEVEL, SURE_STEP = 0.55, 0.3, 512
"""A second look: the probability that it needs, the level that it brings a sound to, and Silero's own step."""


class VoiceDetector:
    """Sets `speaking` from each frame: by its level, then by WebRTC's detector, then by Silero."""

    def __init__(self) -> None:
        self.speaking = False
        self.quiet_seconds = 0.0
        self._webrtc = webrtcvad.Vad(1)
        self._silero = get_vad_model().session
        self._memory = {name: np.zeros((1, 1, 128), np.float32) for name in "hc"}
        self._window = silence(WINDOW)
        self._noise_floor, self._peak = FAINTEST, 0.0
        self._watching, self._latest = 0, 0.0

    @property
    def resting(self) -> bool:
        """Nothing like a voice is about, though there may be noise."""
        return not self.speaking and (not self._watching or self._latest < UNLIKELY)

    def feed(self, frame: Samples, doubtful: bool = False, background: bool = False) -> None:
        """A doubtful frame can keep a voice going, but cannot start one. One of the `background` does neither."""
        level = rms(frame)
        self._window = np.concatenate([self._window[FRAME:], frame])
        self._noise_floor = max(FAINTEST, min(level, self._noise_floor * FLOOR_RISE))
        self._peak *= PEAK_DECAY
        if self.speaking or (level > 2 * self._noise_floor and self._webrtc.is_speech(to_pcm(frame), RATE)):
            self._watching = WATCH_FRAMES
        if not self._watching:
            return
        self._watching -= 1
        self._latest = self._probability()
        likely = self._latest > (GO_ON if self.speaking else START) and not background
        if likely and level > max(self._peak * DROP, 1.5 * self._noise_floor) and (self.speaking or not doubtful):
            self.speaking, self.quiet_seconds, self._peak = True, 0, max(self._peak, level)
        else:
            self.quiet_seconds += FRAME_SECONDS
            self.speaking &= round(self.quiet_seconds / FRAME_SECONDS) < QUIET_FRAMES

    def _probability(self) -> float:
        output, self._memory["h"], self._memory["c"] = self._silero.run(
            None, {"input": self._window[None], **self._memory}
        )
        return float(output.item())


def first_speech(audio: Samples) -> int | None:
    """The sample at which a voice is first noticed."""
    detector = VoiceDetector()
    for start in range(0, len(audio) - FRAME + 1, FRAME):
        detector.feed(audio[start : start + FRAME])
        if detector.speaking:
            return start
    return None


def has_speech(audio: Samples) -> bool:
    return first_speech(audio) is not None


def is_surely_speech(audio: Samples) -> bool:
    """A second look at a whole sound, for a hundredth of what Whisper costs.

    The live detector must fire on a word's first frames, so clatter passes it too. Heard whole and at one level,
    a distant voice scores far higher than a near noise.
    """
    if not (audio.any() and (loud := np.percentile(np.abs(audio), 99))):
        return False
    levelled = np.pad(audio * (SURE_LEVEL / loud), (0, -len(audio) % SURE_STEP)).astype(np.float32)
    return bool(get_vad_model()(levelled).max() > SURE)
