"""`voiced transcribe`. It runs in its own process, so that a long file does not hold the assistant up."""

import asyncio
import json
import sys
import textwrap
from collections.abc import AsyncIterator, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Literal

from rich.console import Console
from rich.markup import escape
from rich.progress import Progress

from voiced.audio.files import Recording
from voiced.backends import Transcriber
from voiced.cli.terminal import printable
from voiced.common.limits import MAX_RECORDING_SECONDS
from voiced.common.samples import RATE, Samples
from voiced.config import Config
from voiced.dictation.subtitles import LONGEST_LINE, Line, lines_of
from voiced.errors import VoicedError
from voiced.runtime import Runtime

Format = Literal["text", "srt", "json"]


async def transcribe(config: Config, files: list[Path], style: Format) -> bool:
    """Whether every file could be read. One that cannot is reported, and the rest go on."""
    runtime, faults = await asyncio.to_thread(Runtime, config), 0
    try:
        for file in files:
            try:
                with Recording(file, MAX_RECORDING_SECONDS) as recording:
                    recording.check_length(recording.seconds or 0)
                    lines = _with_progress(file, recording, await runtime.speech.transcriber())
                    if style == "text" and files[1:]:
                        print(printable(f"==> {file} <=="))
                    await _print(lines, file, style)
            except VoicedError as error:
                print(printable(runtime.masker(f"{file}: {error}")), file=sys.stderr)
                faults += 1
    finally:
        await runtime.close()
    return not faults


async def _with_progress(file: Path, recording: Recording, transcriber: Transcriber) -> AsyncIterator[Line]:
    console = Console(stderr=True, soft_wrap=True)
    # The words are printed above the bar only if both go to the terminal.
    shared = sys.stdout.isatty()
    with Progress(console=console, transient=True, redirect_stdout=shared, disable=not console.is_terminal) as bar:
        task = bar.add_task(escape(printable(file.name)), total=recording.seconds)

        def counted() -> Iterator[Samples]:
            for sound in recording:
                bar.advance(task, len(sound) / RATE)
                yield sound

        async for line in lines_of(counted(), transcriber):
            yield line


async def _print(lines: AsyncIterator[Line], file: Path, style: Format) -> None:
    count, kept = 0, []
    async for line in lines:
        count += 1
        if style == "json":
            kept.append(asdict(line))
        elif style == "srt":
            halves = textwrap.fill(printable(line.text), LONGEST_LINE // 2 + 6, break_long_words=False)
            print(f"{count}\n{_clock(line.start)} --> {_clock(line.end)}\n{halves}\n")
        else:
            print(printable(line.text))
    if style == "json":
        print(json.dumps({"file": str(file), "text": " ".join(one["text"] for one in kept), "segments": kept}))
    elif not count:
        print(printable(f"{file}: no speech was heard."), file=sys.stderr)


def _clock(seconds: float) -> str:
    minutes, milliseconds = divmod(round(seconds * 1000), 60_000)
    return f"{minutes // 60:02}:{minutes % 60:02}:{milliseconds // 1000:02},{milliseconds % 1000:03}"
