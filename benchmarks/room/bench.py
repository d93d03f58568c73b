"""What every scenario does: speak to the assistant, and note what comes back."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile as sf
from assistant import Assistant
from clips import Clip, joined, read_clips
from devices import RATE, Room
from scripted_llm import ScriptedLLM

SPELLED = {"8": "eight", "12": "twelve", "16": "sixteen", "20": "twenty", "oz": "ounce"}
"""The labels spell out what a transcriber may abbreviate."""


@dataclass
class Bench:
    """One run: the room, the assistant in it, its model, and what there is to say."""

    room: Room
    llm: ScriptedLLM
    assistant: Assistant
    data: Path
    count: int
    far: bool
    spoken: list[Clip]
    pause: float
    quiet: float

    def clips(self, folder: str = "commands") -> list[Clip]:
        return read_clips(self.data / folder)

    def addressed(self) -> list[Clip]:
        """Each request, after the wake phrase."""
        return [joined(name, clip) for name, clip in zip(self.clips("wake/jarvis"), self.clips(), strict=False)]

    def say(self, audio: np.ndarray) -> float:
        """Speak as the user; return when the first sample reached the microphone."""
        return self.room.say(self.from_afar(audio) / 2 if self.far else audio)

    def from_afar(self, audio: np.ndarray) -> np.ndarray:
        """The audio with a real room's reverberation, at the same level."""
        response = sf.read(self.data / "far.wav")[0]
        size = len(audio) + len(response)
        wet = np.fft.irfft(np.fft.rfft(audio, size) * np.fft.rfft(response, size), size)
        return wet * np.linalg.norm(audio) / np.linalg.norm(wet)

    def background(self, name: str, db: float) -> np.ndarray:
        """A recording at a level relative to the user's voice."""
        voice = np.concatenate([clip.audio[int(clip.start * RATE) : int(clip.end * RATE)] for clip in self.clips()])
        audio = sf.read(self.data / name)[0]
        return audio * voice.std() / audio.std() * 10 ** (db / 20)

    def ask(self, clip: Clip, timeout: float = 8) -> float | None:
        """Seconds from the clip's last word to the first sound: negative for a cut-in, None for no answer."""
        self.llm.heard.clear()
        began = self.say(clip.audio)
        answer = self.room.wait_for_sound(began, timeout)
        if answer is not None and answer <= began + clip.end:
            self.room.wait_for_sound(began + clip.end, timeout)  # Or the real answer would cut in on the next clip.
        return None if answer is None else answer - began - clip.end

    def understood(self, clip: Clip) -> list[bool]:
        """Which of the clip's slots are in the model's latest request."""
        heard = plain("".join(self.llm.heard[-1:]))
        return [plain(slot) in heard for slot in clip.slots]

    def warm_up(self, by_name: bool, own_model: bool) -> None:
        """Repeat a request until it is answered, so that no figure includes the loading of a model."""
        clip = self.clips()[1]
        names = self.clips("wake/jarvis")
        for attempt in range(20):
            if self.assistant.has_ended():
                break
            answer = self.ask(joined(names[attempt], clip) if by_name else clip)
            self.room.wait_for_quiet(3, timeout=15)
            if answer is not None and (own_model or self.llm.heard):
                return
        raise SystemExit("The assistant never answered: give --log a file, and read it.")


def plain(text: str) -> str:
    return " ".join(SPELLED.get(word, word) for word in re.findall(r"[a-z0-9]+", text.lower()))
