"""The files that commands are given."""

from pathlib import Path

from voiced.common.limits import MAX_AUDIO_BYTES
from voiced.errors import VoicedError


def read_audio(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            data = opened.read(MAX_AUDIO_BYTES + 1)
    except OSError as error:
        raise VoicedError(f"Cannot read {file}: {error.strerror}. Check the path.") from error
    if len(data) > MAX_AUDIO_BYTES:
        raise VoicedError(f"{file} is larger than the limit of {MAX_AUDIO_BYTES >> 20} MB. Split or compress it.")
    return data


def write(file: Path, data: bytes, private: bool = False) -> None:
    try:
        if private and (file.is_file() or not file.exists()):
            file.touch(0o600)
            file.chmod(0o600)
        file.write_bytes(data)
    except OSError as error:
        raise VoicedError(f"Cannot write {file}: {error.strerror}. Check the path.") from error
