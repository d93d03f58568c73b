"""Any wake phrase, with no training: Whisper is told to expect it, and its transcript is matched loosely."""

from voiced import wake_phrase
from voiced.backends import WakeDetector
from voiced.config import Config
from voiced.samples import Samples
from voiced.speech.whisper.shared import load_engine, workers


class WhisperWakeDetector(WakeDetector):
    def __init__(self, config: Config) -> None:
        self._config = config
        self._phrase = config.listen.wake_phrase

    async def start(self) -> None:
        self._engine = await load_engine(self._config)

    async def detect(self, opening: Samples) -> bool:
        heard = await workers.run(self._engine.decode, opening, f"{self._phrase.title()}.")
        return wake_phrase.opens(heard.text, self._phrase)
