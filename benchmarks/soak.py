"""5,000 turns with interruptions, tool calls, provider faults and reloads. Linux only."""

import asyncio
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.home import private_home
from support.soak import soak


async def main(folder):
    async for census in soak(folder / "log", rounds=20, turns=250):
        print(census, flush=True)


with private_home() as scratch:
    asyncio.run(main(scratch))
