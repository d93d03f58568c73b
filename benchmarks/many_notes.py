"""Times questions over 10,000 notes, as whole typed turns."""

import asyncio
import random
import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.dialogues import typist
from support.home import private_home

WHO = "Anna Ben Carla Dev Elif Femi Gus Hana Ivo Jo".split()
WHAT = "invoice boiler server ticket garden contract flight printer budget roof lease van backup router".split()
HOW = ["is due on day {}", "costs {} pounds", "is in room {}", "needs part {}", "was checked {} times"]
QUESTIONS = ["When is staging wiped?", "What did I note about staging?", "How much does Ben's boiler cost?"]
QUESTIONS += ["Where is my passport?", "Where is Hana's printer?", "What is the code for the vault?"]


async def main() -> None:
    chance = random.Random(0)
    notes = [f"{chance.choice(WHO)}'s {chance.choice(WHAT)} {chance.choice(HOW).format(n)}" for n in range(9_999)]
    with private_home() as home:
        (home / "notes").mkdir()
        lines = (f"- 2026-01-01: {note}\n" for note in ["staging is wiped every Sunday", *notes])
        (home / "notes/notes.md").write_text("".join(lines))
        async with typist(home) as user:
            for question in QUESTIONS:
                seconds = []
                for turn in range(6):
                    began, reply = time.monotonic(), await user.agent.act(question + " " * turn)
                    seconds.append(time.monotonic() - began)
                print(f"{statistics.median(seconds[1:]):.3f} s, at first {seconds[0]:.2f}", question, reply.text[:70])


if __name__ == "__main__":
    asyncio.run(main())
