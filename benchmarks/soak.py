"""5,000 turns over music, in two languages, with every skill, faults, reloads and the large models. Linux only."""

import argparse
import asyncio
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.home import private_home
from support.soak import soak

from voiced.weights.large import LARGE


async def main(log, rounds, turns):
    began = time.monotonic()
    try:
        async for census in soak(log, rounds, turns, full=True):
            print(f"{time.monotonic() - began:5.0f} s", census, flush=True)
    except Exception:
        lines = [line for line in log.read_text().splitlines() if not line.startswith("ALSA")]
        print("The end of the daemon's log:", *lines[-30:], sep="\n", file=sys.stderr)
        raise


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--rounds", type=int, default=20)
parser.add_argument("--turns", type=int, default=250, help="typed ones in each round")
options = parser.parse_args()
if missing := [model.name for model in LARGE if not model.is_downloaded]:
    sys.exit(f"It needs the large models. Run `voiced models get {' '.join(missing)}`.")
with private_home() as scratch:
    asyncio.run(main(scratch / "log", options.rounds, options.turns))
