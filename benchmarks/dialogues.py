"""Scores a table of dialogues in this process, in seconds. With --show it prints those that went wrong, or --all.

A table in a folder such as `de` is in that language.

usage: dialogues.py TABLE [--show | --all]
"""

import asyncio
import json
import sys
from collections import defaultdict
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.dialogues import dialogues, typist
from support.home import private_home


async def main(table: str, option: str = "") -> None:
    results = defaultdict(list)
    with private_home() as home:
        async with typist(home, languages=[folder if len(folder := Path(table).parent.name) == 2 else "en"]) as user:
            for dialogue in dialogues(table):
                replies = await user.replies(dialogue)
                results[dialogue.kind].append(right := dialogue.is_met_by(replies[-1]))
                if option == "--all" or (option == "--show" and not right):
                    print("ok" if right else "WRONG", " | ".join(dialogue.requests), *replies, sep="\n    ")
    every = [right for kind in results.values() for right in kind]
    kinds = {kind: f"{sum(rights)}/{len(rights)}" for kind, rights in results.items()}
    print(json.dumps({"right": round(sum(every) / len(every), 3)} | kinds))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
