"""Detects any wake phrase, with no training.

Prompted with the phrase, Whisper writes something like it however it was said, but now and then also for other
words. So a match is only a candidate. The phrase itself must then be likely to Whisper with the prompt, which a clear
sound-alike is not, and plausible without it, which a scrap of other talk is not. Under noise, Whisper may take the
prompt for what was just said, and skip the phrase. It then counts only if it is plain with no prompt.
"""

from voiced.backends import WakeDetector
from voiced.common.samples import RATE, Samples, silence
from voiced.config import Config
from voiced.language import choose, speaking, wake_phrase
from voiced.stt.whisper.shared import load_engine, workers

LIKELY, PLAUSIBLE, PLAIN = 0.3, 0.7, 0.5
"""The most surprise allowed, as a share of the phrase's surprise after silence: a rare name is always unexpected."""
SPARE_TOKENS = 4
"""Decoded beyond the phrase's own, for a timestamp and an "okay, so". Most talk is not for us, so no more is read."""


class WhisperWakeDetector(WakeDetector):
    """Looks for the wake phrase with the transcriber's own model."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._phrase = config.listen.wake_phrase.title()

    async def start(self) -> None:
        self._engine = await load_engine(self._config)
        self._usual_surprise = {
            language: await workers.run(self._after_silence, language) for language in self._config.listen.languages
        }

    async def detect(self, opening: Samples) -> bool:
        return await workers.run(self._detect, opening)

    def _detect(self, opening: Samples) -> bool:
        heard = self._engine.decode(
            opening, f"{self._phrase}.", max_tokens=SPARE_TOKENS + len(self._phrase.encode()) // 2
        )
        with speaking(choose(self._config.listen.languages, heard.language)):
            lead_in = wake_phrase.lead_in(heard.text, self._phrase)
        prompted_usually, usually = self._usual_surprise[heard.language]
        if (unprompted := self._engine.surprise(heard, self._phrase, lead_in or "")) < PLAIN * usually:
            return True
        if lead_in is None or unprompted >= PLAUSIBLE * usually:
            return False
        return self._engine.surprise(heard, self._phrase, lead_in, f"{self._phrase}.") < LIKELY * prompted_usually

    def _after_silence(self, language: str) -> list[float]:
        """The phrase's surprise, with the prompt and without."""
        nothing = self._engine.decode(silence(RATE), language=language)
        return [self._engine.surprise(nothing, self._phrase, prompt=prompt) for prompt in (f"{self._phrase}.", "")]
