"""The errors that are meant for people."""

from collections.abc import Iterable
from difflib import get_close_matches

STOPPED = "voiced stopped or reloaded before it got to this. Ask again."


class VoicedError(Exception):
    """A fault whose message names the cause and the fix. It is shown as it is, with no traceback."""


class ConfigError(VoicedError):
    """A mistake in the settings, which no restart would cure."""


class TransientError(VoicedError):
    """A fault that may pass, such as a server that is down. A model is asked again, and an undo can be asked again."""


class RequestError(VoicedError):
    """A model is working, but cannot take this one request."""


class Declined(RequestError):
    """A model will not answer, as it may be wrong. The message is what the user is told."""

    def __init__(self, reply: str, general: str = "") -> None:
        super().__init__(reply)
        self.general = general
        """The question, if it is one of general knowledge, with any name in place of "he" or "she"."""


def explain(error: BaseException) -> str:
    """One line for the user, whether or not the fault was foreseen."""
    return str(error) if isinstance(error, VoicedError) else f"Unexpected fault: {error!r}. Please report it."


def nearest(name: str, valid: Iterable[str]) -> str:
    return get_close_matches(name.lower(), list(valid), n=1, cutoff=0)[0]
