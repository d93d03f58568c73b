"""The takes, joined in one file."""

import io
import itertools
import re
import wave
from collections.abc import Sequence
from pathlib import Path

from voiced import VoicedError
from voiced_podcast.script import Script

PAUSE = 0.35
"""Seconds between two speakers."""


def save(takes: Sequence[bytes], script: Script, folder: Path) -> tuple[Path, float]:
    """Returns the file and its seconds. The script is saved beside it, and nothing is overwritten."""
    sound, seconds = _encoded(takes, script.title)
    stem = "-".join(re.findall(r"[^\W_]+", script.title.lower()))[:50].strip("-") or "podcast"
    files = (folder / f"{stem}{f'-{number}' * (number > 1)}.mp3" for number in itertools.count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        file = next(file for file in files if not file.exists() and not file.with_suffix(".txt").exists())
        file.write_bytes(sound)
        file.with_suffix(".txt").write_text("".join(f"{speaker}: {text}\n" for speaker, text in script.lines), "utf-8")
    except OSError as error:
        raise VoicedError(f"Cannot write to {folder}: {error.strerror}. Check plugins.podcast.folder.") from error
    return file, seconds


def _encoded(takes: Sequence[bytes], title: str) -> tuple[bytes, float]:
    import av

    data, seconds = io.BytesIO(), 0.0
    with av.open(data, "w", format="mp3") as file:
        file.metadata["title"] = title
        stream = file.add_stream("mp3", rate=44_100, layout="mono", bit_rate=64_000)
        for take in takes:
            with wave.open(io.BytesIO(take)) as wav:
                rate = wav.getframerate()
                pcm = wav.readframes(wav.getnframes()) + bytes(2 * int(PAUSE * rate))
            frame = av.AudioFrame("s16", "mono", len(pcm) // 2, align=1)
            frame.planes[0].update(pcm)
            frame.sample_rate, seconds = rate, seconds + frame.samples / rate
            file.mux(stream.encode(frame))
        file.mux(stream.encode(None))
    return data.getvalue(), seconds
