"""Audio files, in and out."""

import io
import wave
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Self

import av
import numpy as np

from voiced.common.limits import MAX_AUDIO_SECONDS
from voiced.common.samples import RATE, Samples, from_pcm, silence, to_pcm
from voiced.errors import VoicedError

FORMATS = "wav,flac,mp3,ogg,mov,matroska,aiff,aac,amr,asf,avi,caf,w64"
"""Not playlists, which would have FFmpeg open other files."""


class Recording:
    """A file in any common format, rate and layout. Iterating gives its sound in parts, as 16 kHz mono."""

    def __init__(self, source: Path | io.BytesIO, most_seconds: int) -> None:
        self._most_seconds = most_seconds
        try:
            # Opened here, as FFmpeg would take a name such as "http:..." for an address.
            self._bytes = source.open("rb") if isinstance(source, Path) else source
        except OSError as error:
            raise VoicedError(f"Cannot read the file: {error.strerror}. Check the path.") from error

    def __enter__(self) -> Self:
        with _reading(), ExitStack() as opened:
            options = {"format_whitelist": FORMATS}
            file = opened.enter_context(self._bytes)
            self._file = opened.enter_context(av.open(file, "r", options=options, metadata_errors="ignore"))
            self.seconds = self._file.duration / av.time_base if self._file.duration else None
            """What its header says, which may be wrong."""
            self._opened = opened.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._opened.close()

    def __iter__(self) -> Iterator[Samples]:
        resampler, seconds = av.AudioResampler("s16", "mono", RATE), 0.0
        with _reading():
            for frame in self._file.decode(audio=0):
                self.check_length(seconds := seconds + frame.samples / frame.sample_rate)
                yield from (from_pcm(part.to_ndarray().tobytes()) for part in resampler.resample(frame))

    def check_length(self, seconds: float) -> None:
        if seconds > (most := self._most_seconds) + 1e-6:
            limit = f"{most // 3600} hours" if most > 3600 else f"{most // 60} minutes"
            raise VoicedError(f"The audio is longer than the limit of {limit}. Split it.")


def decode(data: bytes) -> Samples:
    with Recording(io.BytesIO(data), MAX_AUDIO_SECONDS) as recording:
        return np.concatenate([silence(0), *recording])


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (av.FFmpegError, IndexError, OSError, ValueError) as error:
        raise VoicedError("The file is not audio that can be read. Use WAV, FLAC, MP3 or Ogg.") from error


def encode_wav(samples: Samples, rate: int) -> bytes:
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(to_pcm(samples))
    return data.getvalue()
