"""The transcriber, wake detector and voices that the config chose. Each is loaded on first use."""

from collections.abc import Callable
from functools import partial
from typing import Any

from voiced.backends import Synthesizer, Transcriber, WakeDetector
from voiced.common.lazy import Lazy
from voiced.config import Config
from voiced.language import Language, current, load
from voiced.plugins.manager import Plugins
from voiced.session.narration import Narration
from voiced.stt.fallback import Standby, StandbyTranscriber, StandbyWakeDetector
from voiced.tts.choice import in_language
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
        self._spare, self.pace = None if config.voice.synthesizer == LOCAL_VOICE else spare, 1.0
        self._voices: dict[tuple[str, str], Lazy[Voice]] = {}
        self._changed: dict[str, str] = {}
        """The voice that a plugin has chosen, by language."""

    @property
    def voice(self) -> Lazy[Voice]:
        """That of the turn's language."""
        return self.voice_named("")

    @property
    def voices(self) -> list[Lazy[Voice]]:
        """That of each of the user's languages."""
        return [self.voice_named("", load(code)) for code in self.config.listen.languages]

    def voice_config(self, name: str = "", language: Language | None = None) -> Config:
        """For a synthesiser. A Piper voice that does not speak the language gives way to one that does."""
        language = language or current()
        name = name or self._changed.get(language.code, "")
        return in_language(self.config.speaking_as(name) if name else self.config, language)

    def voice_named(self, name: str, language: Language | None = None) -> Lazy[Voice]:
        """The voice with this name, for an agent that has its own."""
        config = self.voice_config(name, language)
        if (key := (config.piper.voice, config.elevenlabs.voice)) not in self._voices:
            self._voices[key] = Lazy(lambda: Voice(self.synthesizer(config), self._spare and self._spare(config)))
        return self._voices[key]

    async def change_voice(self, name: str) -> Lazy[Voice] | None:
        """For the turn's language, once it has loaded. Returns the last one if nothing uses that now."""
        old = self.voice
        await self.voice_named(name)()
        self._changed[current().code] = name
        if old in self.voices:
            return None
        self._voices = {key: voice for key, voice in self._voices.items() if voice is not old}
        return old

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
        backends: list[Lazy[Any]] = [self.transcriber, self.wake_detector, *self._voices.values()]
        for backend in backends:
            await backend.close()
