"""Audio files, in and out."""

import io
import wave

import av
import numpy as np

from voiced.common.limits import MAX_AUDIO_SECONDS
from voiced.common.samples import RATE, Samples, from_pcm, silence, to_pcm
from voiced.errors import VoicedError

FORMATS = "wav,flac,mp3,ogg,mov,matroska,aiff,aac"  # Not playlists, which would have FFmpeg open other files.


def decode(data: bytes) -> Samples:
    """Any common format, rate and layout, as 16 kHz mono."""
    resampler, chunks, length = av.AudioResampler("s16", "mono", RATE), [silence(0)], 0
    try:
        with av.open(io.BytesIO(data), "r", options={"format_whitelist": FORMATS}, metadata_errors="ignore") as file:
            for frame in file.decode(audio=0):
                chunks += [from_pcm(part.to_ndarray().tobytes()) for part in resampler.resample(frame)]
                if (length := length + frame.samples) > MAX_AUDIO_SECONDS * frame.sample_rate:
                    raise VoicedError(
                        f"The audio is longer than the limit of {MAX_AUDIO_SECONDS // 60} minutes. Split it."
                    )
    except (av.FFmpegError, IndexError, OSError, ValueError) as error:
        raise VoicedError("The file is not audio that can be read. Use WAV, FLAC, MP3 or Ogg.") from error
    return np.concatenate(chunks)


def encode_wav(samples: Samples, rate: int) -> bytes:
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(to_pcm(samples))
    return data.getvalue()
