"""`voiced bench`: times turns, and prints a table of their stages."""

import asyncio

import numpy as np
from rich.console import Console
from rich.progress import Progress

from voiced.audio.files import decode
from voiced.common import memory
from voiced.config import Config
from voiced.diagnostics.bench import STAGES, timed_turns


def report(config: Config, recordings: list[bytes], count: int) -> None:
    memory.share_one_heap()
    turns = asyncio.new_event_loop().run_until_complete(_collect(config, recordings, count))
    print(f"{count} turns: {config.listen.transcriber}, {config.llm.model}, {config.voice.synthesizer}.")
    print("Milliseconds from the last word, not counting the sound card's own delay.\n")
    print(f"{'stage':<14}{'p50':>7}{'p95':>7}")
    for stage in STAGES:
        p50, p95 = np.percentile([turn[stage] for turn in turns], [50, 95])
        print(f"{stage.replace('_', ' '):<14}{p50:>7.0f}{p95:>7.0f}")


async def _collect(config: Config, recordings: list[bytes], count: int) -> list[dict[str, int]]:
    turns, console = [], Console(stderr=True)
    with Progress(console=console, transient=True, auto_refresh=False, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Timing", total=count)
        async for stages in timed_turns(config, list(map(decode, recordings)), count):
            turns.append(stages)
            progress.update(bar, advance=1, refresh=True)
    return turns
