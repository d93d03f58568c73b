"""Wyoming servers for speech to text, text to speech or the wake word."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any

from voiced import Config, Context, Synthesizer, Transcriber, VoicedError, WakeDetector, hookimpl, require_extra
from voiced_wyoming.settings import KINDS, SECTION, Settings

SERVERS = {
    "transcriber": ("listen.transcriber", "speech to text", 10300),
    "synthesizer": ("voice.synthesizer", "text to speech", 10200),
    "wake_detector": ("listen.wake_detector", "the wake word", 10400),
}
"""For each setting: the key that chooses its server, what that is for, and its usual port."""


def _backend(name: str) -> dict[str, Callable[[Config], Any]]:
    return {"wyoming": lambda config: resolve_name(f"voiced_wyoming.backends:{name}")(Settings.of(config), config)}


@hookimpl
def register_settings() -> type[Settings]:
    return Settings


@hookimpl
def register_transcribers() -> dict[str, Callable[[Config], Transcriber]]:
    return _backend("ServerTranscriber")


@hookimpl
def register_synthesizers() -> dict[str, Callable[[Config], Synthesizer]]:
    return _backend("ServerVoice")


@hookimpl
def register_wake_detectors() -> dict[str, Callable[[Config], WakeDetector]]:
    return _backend("ServerWakeDetector")


@hookimpl
def ask_settings(ask: Callable[..., str]) -> dict[str, Any]:
    chosen = dict[str, Any]()
    for name, (key, purpose, port) in SERVERS.items():
        warning = " It will get the start of everything said near the microphone." * (name == "wake_detector")
        if address := ask(f"The server for {purpose}, such as tcp://gpu.local:{port}.{warning} Enter skips it"):
            chosen |= {f"{SECTION}.{name}": address, key: "wyoming"}
    return chosen


@hookimpl
async def check_setup(context: Context) -> dict[str, str | Exception]:
    findings = dict[str, str | Exception]()
    for name in (name for name in SERVERS if getattr(context.settings, name)):
        from voiced_wyoming.server import Server

        try:
            require_extra("wyoming")
            findings[f"wyoming {KINDS[name]}"] = await Server(context.settings, name).description()
        except VoicedError as error:
            findings[f"wyoming {KINDS[name]}"] = error
    return findings
