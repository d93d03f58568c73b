"""The whole plugin contract. A plugin is a module in the `voiced` entry-point group that implements any of these.

Each hook returns factories by name. Only the factory that the config names is called.
"""

from collections.abc import Callable, Mapping

import pluggy

from voiced.backends import Model, Synthesizer, Transcriber, WakeDetector
from voiced.config import Config

hookspec = pluggy.HookspecMarker("voiced")
hookimpl = pluggy.HookimplMarker("voiced")


@hookspec
def register_transcribers() -> Mapping[str, Callable[[Config], Transcriber]]:
    """Chosen by `listen.transcriber`."""


@hookspec
def register_wake_detectors() -> Mapping[str, Callable[[Config], WakeDetector]]:
    """Chosen by `listen.wake_detector`."""


@hookspec
def register_synthesizers() -> Mapping[str, Callable[[Config], Synthesizer]]:
    """Chosen by `voice.synthesizer`."""


@hookspec
def register_models() -> Mapping[str, Callable[[Config], Model]]:
    """Chosen by `llm.model`, up to its first slash. A name that nobody registers goes to litellm."""
