"""Times matching by meaning, and weighs it, with the bundled tools and enough made-up ones to make 200."""

import asyncio
import gc
import itertools
import random
import resource
import statistics
import sys
import time
from pathlib import Path
from types import SimpleNamespace

from voiced import Config, Thing, hookimpl, tool
from voiced.audio.vad import VoiceDetector
from voiced.intents.examples import of_other_kinds
from voiced.plugins.sources import Source, discover
from voiced.runtime import Runtime

VERBS = "open close check order clean book rename share pause".split()
THINGS = (
    "garage blinds oven printer invoice ticket album kettle sprinkler boiler parcel webcam router freezer".split()
    + "backup playlist calendar scooter".split()
)
FRAMES = ["{} the {}", "could you {} my {} for me", "I'd like to {} that {}", "time to {} the {}", "go and {} a {} now"]


def made_up(verb: str, thing: str) -> object:
    def run(name: str = "") -> None:
        pass

    examples = [frame.format(verb, thing) for frame in FRAMES]
    return tool(name=f"{verb}_{thing}", description=f"{verb} the {thing}.", examples=examples)(run)


def made_up_things() -> list[Thing]:
    """2,000, each named by two or three words of the language's own examples."""
    chance = random.Random(0)
    words = sorted({word for example in of_other_kinds() for word in example.text.lower().split() if word.isalpha()})
    kinds = "timer", "reminder", "list", "item", "note", "event", "application", "window"
    return [Thing(chance.choice(kinds), " ".join(chance.sample(words, chance.choice([2, 3])))) for _ in range(2000)]


def megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


async def main(file: str) -> None:
    """The file has a request on each line, or in the last of its columns."""
    requests = [line.rpartition("\t")[2] for line in Path(file).read_text("utf-8").splitlines()]
    missing = 200 - len(Runtime(Config()).agent.tools)
    tools = [made_up(*pair) for pair in itertools.islice(itertools.product(VERBS, THINGS), missing)]
    things = made_up_things()
    offering = SimpleNamespace(__name__="things", list_things=hookimpl(lambda: things))
    toolbox = Runtime(Config(), [*discover(Config()), Source.of(offering)], tools=tools).agent.toolbox
    VoiceDetector()  # A daemon has started ONNX Runtime already.
    await toolbox.read("what time is it in Oslo", None, model_has_tools=False)
    before, began, times = megabytes(), time.perf_counter(), []
    await toolbox.warm_up(model_has_tools=False)
    print(f"{len(toolbox.tools)} tools, learnt in {time.perf_counter() - began:.1f} s")
    gc.freeze()  # As the daemon does.
    for request in requests:
        start = time.perf_counter()
        await toolbox.read(request, None, model_has_tools=False)
        times.append(1000 * (time.perf_counter() - start))
    print(f"matching: median {statistics.median(times):.1f} ms, p95 {statistics.quantiles(times, n=20)[-1]:.1f} ms")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"memory: {megabytes() - before:.0f} MB more, and {peak - before:.0f} MB at the peak")


asyncio.run(main(sys.argv[1]))
