"""Sizes past which input is refused, before any work is spent on it."""

from voiced.errors import VoicedError

MAX_TEXT_CHARACTERS = 20_000
MAX_AUDIO_SECONDS = 600
MAX_RECORDING_SECONDS = 12 * 3600
MAX_AUDIO_BYTES = 200 * 2**20
MAX_SETTINGS_BYTES = 256 * 2**10


def checked_text(text: str) -> str:
    if not text.strip():
        raise VoicedError("The text is empty. Give at least one word.")
    if len(text) > MAX_TEXT_CHARACTERS:
        raise VoicedError(
            f"The text has {len(text):,} characters and the limit is {MAX_TEXT_CHARACTERS:,}. Shorten it."
        )
    return text.strip().encode(errors="replace").decode()
