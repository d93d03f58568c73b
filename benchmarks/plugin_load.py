"""What 20 plugins with 200 tools add to a turn. `plugin_load.py FOLDER` writes them there instead, for a daemon."""

import asyncio
import sys
import time
from pathlib import Path
from types import ModuleType

import numpy as np

from voiced import Agent
from voiced.testing import ScriptedModel

THINGS = "lamp fan blind heater kettle radio printer garage sprinkler oven door pump speaker camera boiler gate"
THINGS += " router monitor freezer mower"
VERBS = "start stop raise lower check reset pause lock open schedule"
TOOL = '''
@tool(sentences=["{verb} [the] {thing} [in [the] {{room}}]", "{verb} [the] {thing} for {{seconds}}"])
def {verb}_{thing}(room: str = "", seconds: Duration = 0) -> str:
    """{verb} the {thing}, in a room or for a time."""
    return "Done."
'''
HOOKS = ("transform_input(text)", "before_act(text)", "filter_request(request)", "after_response(response)")
TURNS = 100


def source(thing: str, kind: str = "def", count: int = len(HOOKS)) -> str:
    tools = "".join(TOOL.format(verb=verb, thing=thing) for verb in VERBS.split())
    hooks = "".join(f"@hookimpl\n{kind} {hook}: ...\n" for hook in (*HOOKS[:count], "on_event(event)"))
    names = ", ".join(f"{verb}_{thing}" for verb in VERBS.split())
    return (
        f"from voiced import Duration, hookimpl, tool\n{tools}{hooks}@hookimpl\ndef register_tools(): return [{names}]"
    )


def plugins(kind: str, count: int) -> list[ModuleType]:
    modules = [ModuleType(thing) for thing in THINGS.split()]
    for module in modules:
        exec(source(module.__name__, kind, count), vars(module))
    return modules


async def timed(loaded: list[ModuleType], request: str) -> np.ndarray:
    times = []
    async with Agent(ScriptedModel(*["Fine."] * TURNS), plugins=loaded) as agent:
        for _ in range(TURNS):
            await asyncio.sleep(0.1)  # Threads are asleep when a real turn begins.
            began = time.perf_counter()
            await agent.act(request)
            times.append(time.perf_counter() - began)
    return np.percentile(times, [50, 95]) * 1000


async def main() -> None:
    unmatched, matched = "Could you check what the capital of Peru is?", "Please stop the fan for ten minutes."
    bare = await timed([], unmatched)
    print(f"A turn with no plugin: p50 {bare[0]:.1f} ms, p95 {bare[1]:.1f} ms. Added to that:")
    for kind, count in (("def", 4), ("async def", 1), ("async def", 4)):
        for route, request in (("model", unmatched), ("intent", matched)):
            p50, p95 = await timed(plugins(kind, count), request) - bare
            print(f"{count} x {kind:<10} {route:<7} p50 {p50:.1f} ms, p95 {p95:.1f} ms")


if sys.argv[1:]:
    for name in THINGS.split():
        Path(sys.argv[1], f"{name}.py").write_text(source(name))
else:
    asyncio.run(main())
