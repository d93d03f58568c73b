"""The mute switch is a file of its own, so that a damaged database cannot open the microphone."""

from pathlib import Path

from voiced.errors import VoicedError
from voiced.paths import database_path


def is_muted() -> bool:
    return _marker().exists()


def remember_mute(on: bool) -> None:
    try:
        _marker().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        _marker().touch(0o600) if on else _marker().unlink(missing_ok=True)
    except OSError as error:
        raise VoicedError(
            f"Cannot write {_marker()}: {error.strerror}. The change will not outlast a restart. Check the disk."
        ) from error


def _marker() -> Path:
    return database_path().with_name("muted")
