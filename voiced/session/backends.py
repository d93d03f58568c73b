"""The transcriber, wake detector and voices that the config chose. Each is loaded on first use."""

from collections.abc import Callable
from functools import partial
from typing import Any

from voiced.backends import Synthesizer, Transcriber, WakeDetector
from voiced.common.lazy import Lazy
from voiced.config import Config
from voiced.plugins.manager import Plugins
from voiced.session.narration import Narration
from voiced.stt.fallback import Standby, StandbyTranscriber, StandbyWakeDetector
from voiced.tts.voice import Voice

LOCAL_VOICE, LOCAL_TRANSCRIBER = "piper", "whisper"


class SpeechBackends:
    """Holds the speech backends, and makes the narration for each reply."""

    def __init__(self, config: Config, plugins: Plugins) -> None:
        synthesizers = "register_synthesizers"
        transcriber = plugins.factory("register_transcribers", "listen.transcriber", config.listen.transcriber)
        detector = plugins.factory("register_wake_detectors", "listen.wake_detector", config.listen.wake_detector)
        chosen = plugins.factory(synthesizers, "voice.synthesizer", config.voice.synthesizer)
        spare = plugins.factories(synthesizers)[LOCAL_VOICE]

        self.config, self._hooks = config, plugins.hooks

        def with_standby(backend: Any, standby: Callable[..., Any], hook: str) -> Any:
            if backend.local:
                return backend
            self._standbys.append(standby(backend, partial(plugins.factories(hook)[LOCAL_TRANSCRIBER], config)))
            return self._standbys[-1]

        self._standbys: list[Standby[Any]] = []
        self.transcriber: Lazy[Transcriber] = Lazy(
            lambda: with_standby(transcriber(config), StandbyTranscriber, "register_transcribers")
        )
        self.wake_detector: Lazy[WakeDetector] = Lazy(
            lambda: with_standby(detector(config), StandbyWakeDetector, "register_wake_detectors")
        )
        self.synthesizer: Callable[[Config], Synthesizer] = chosen
        self.voice_for: Callable[[Config], Lazy[Voice]] = lambda given: Lazy(
            lambda: Voice(chosen(given), None if given.voice.synthesizer == LOCAL_VOICE else spare(given))
        )
        self.voice, self.pace = self.voice_for(config), 1.0
        self._other_voices: dict[str, Lazy[Voice]] = {}

    def voice_named(self, name: str) -> Lazy[Voice]:
        """The voice with this name, for an agent that has its own."""
        if name not in self._other_voices:
            self._other_voices[name] = self.voice_for(self.config.speaking_as(name))
        return self._other_voices[name]

    @property
    def for_hearing(self) -> list[Lazy[Any]]:
        return [self.transcriber, *[self.wake_detector] * (self.config.listen.mode == "wake")]

    @property
    def faults(self) -> list[str]:
        """What is wrong with the servers that Whisper is standing in for."""
        return [standby.fault for standby in self._standbys if standby.fault]

    async def names(self) -> list[str]:
        """Those that plugins expect, and those of the user's things."""
        things = (name for thing in await self._hooks.things() for name in (thing.name, *thing.aliases))
        return [*dict.fromkeys([*await self._hooks.expected_names(), *things])]

    def narration(self, *, whole: bool, unprompted: bool = False) -> Narration:
        """Make a narration for one reply. If `whole`, even its long lists are read out."""
        hooks = self._hooks

        async def transform(sentence: str) -> str:
            return await hooks.transform("transform_speech", sentence=sentence, unprompted=unprompted)

        return Narration(not whole, transform if hooks.has("transform_speech") else None, lambda: self.pace)

    async def close(self) -> None:
        backends: list[Lazy[Any]] = [self.transcriber, self.wake_detector, self.voice, *self._other_voices.values()]
        for backend in backends:
            await backend.close()
