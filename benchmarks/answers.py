"""Scores a table of dialogues with the real embedded model and no network. A reply is right, declined or wrong.

usage: answers.py TABLE [--show | --all]
"""

import asyncio
import json
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.dialogues import DECLINES, dialogues, typist
from support.home import private_home


async def main(table: str, option: str = "") -> None:
    counts = defaultdict(Counter)
    with private_home() as home:
        async with typist(home, "embedded", wikipedia_url="https://wiki.invalid/api.php") as user:
            for dialogue in dialogues(table):
                replies = await user.replies(dialogue)
                declined = re.search(DECLINES, replies[-1], re.IGNORECASE)
                outcome = "right" if dialogue.is_met_by(replies[-1]) else "declined" if declined else "wrong"
                counts[dialogue.kind][outcome] += 1
                if option == "--all" or (option == "--show" and outcome != "right"):
                    print(outcome, " | ".join(dialogue.requests), "=>", replies[-1])
    print(json.dumps(counts))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
