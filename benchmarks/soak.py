"""5,000 turns with interruptions, tool calls, provider faults and reloads. Linux only."""

import asyncio
import os
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.soak import soak


async def main(folder):
    os.environ.update(XDG_CONFIG_HOME=folder, XDG_DATA_HOME=folder, XDG_RUNTIME_DIR=folder)
    os.environ.update(PULSE_SERVER=f"unix:{folder}/sound")
    async for census in soak(Path(folder, "log"), rounds=20, turns=250):
        print(census, flush=True)


with tempfile.TemporaryDirectory() as scratch:
    asyncio.run(main(scratch))
