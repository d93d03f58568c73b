"""Our own backends, registered as anyone's would be. Each is imported only if it is chosen."""

from collections.abc import Callable, Mapping
from pkgutil import resolve_name
from typing import Any

from voiced import Config, Model, Synthesizer, Transcriber, WakeDetector, hookimpl


def _lazy(name: str) -> Callable[[Config], Any]:
    return lambda config: resolve_name(name)(config)


@hookimpl
def register_transcribers() -> Mapping[str, Callable[[Config], Transcriber]]:
    return {
        "auto": _lazy("voiced.stt.choice:local_transcriber"),
        "parakeet": _lazy("voiced.stt.choice:local_transcriber"),
        "whisper": _lazy("voiced.stt.whisper.transcriber:WhisperTranscriber"),
        "elevenlabs": _lazy("voiced.stt.elevenlabs:Scribe"),
    }


@hookimpl
def register_wake_detectors() -> Mapping[str, Callable[[Config], WakeDetector]]:
    return {"whisper": _lazy("voiced.stt.whisper.wake:WhisperWakeDetector")}


@hookimpl
def register_synthesizers() -> Mapping[str, Callable[[Config], Synthesizer]]:
    return {
        "piper": _lazy("voiced.tts.piper:Piper"),
        "elevenlabs": _lazy("voiced.tts.elevenlabs:ElevenLabsVoice"),
    }


@hookimpl
def register_models() -> Mapping[str, Callable[[Config], Model]]:
    return {
        "embedded": _lazy("voiced.llm.embedded.model:EmbeddedModel"),
        "litellm": _lazy("voiced.llm.remote:LiteLLMModel"),
    }
