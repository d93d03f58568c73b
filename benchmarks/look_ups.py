"""Scores `look_up` on a real MediaWiki, Kiwix server or ZIM file. With --show it prints what went wrong.

usage: look_ups.py FOLDER mediawiki|kiwix|zim [--show]
FOLDER has `pages/TITLE.wiki`, and `lookups.tsv`: a question, and a pattern for its answer if the pages hold one.
"""

import asyncio
import json
import re
import statistics
import sys
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support import wikis
from support.dialogues import Starter
from support.home import private_home

import voiced_web
from voiced import Agent, Config


async def main(folder: str, source: str, option: str = "") -> None:
    pages, counts, seconds = sorted(Path(folder, "pages").glob("*.wiki")), Counter(), []
    with private_home() as home, ExitStack() as servers:
        settings = {"wikipedia_url": (wiki := servers.enter_context(wikis.mediawiki(home, pages)))}
        if source != "mediawiki":
            file = wikis.zim_file(home / "pages.zim", wiki, [page.stem for page in pages])
            settings = {"kiwix": str(file) if source == "zim" else servers.enter_context(wikis.kiwix(file))}
        async with Agent(Starter(), plugins=[voiced_web], config=Config(plugins={"web": settings})) as agent:
            for line in Path(folder, "lookups.tsv").read_text().splitlines()[1:]:
                question, _, answer = line.partition("\t")
                began, reply = time.monotonic(), (await agent.act(f"Ask Wikipedia {question}")).text
                seconds.append(time.monotonic() - began)
                is_right = answer and re.search(answer, reply.partition(": ")[2], re.IGNORECASE)
                outcome = "right" if is_right else "declined" if "don't know" in reply else "wrong"
                counts[f"{'held' if answer else 'absent'} {outcome}"] += 1
                if option and outcome != ("right" if answer else "declined"):
                    print(outcome, question, f"[{answer}] =>", reply)
    print(json.dumps(counts), f"p50 {statistics.median(seconds):.2f} s")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
