"""Draws docs/chat.svg: the real chat window on a real daemon, with a scripted model. It needs PulseAudio."""

import asyncio
import os
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from support.command import daemon, write_hook  # noqa: E402
from support.desk import until  # noqa: E402
from support.home import private_home  # noqa: E402
from support.pulse import hiss, into_the_microphone, sound_server  # noqa: E402
from support.servers import ChatServer  # noqa: E402
from support.sounds import speech  # noqa: E402

from voiced.cli.chat.app import Chat  # noqa: E402

PLUGIN = """
from voiced import hookimpl, tool

@tool(effect="reads")
def look_in(place: str):
    "See what food there is."
    return "eggs, spinach, half a lemon"

@tool(confirm=True)
def preheat_oven(degrees: int):
    "Turn the oven on."

@hookimpl
def register_tools():
    return [look_in, preheat_oven]
"""


async def draw(folder):
    write_hook("kitchen", PLUGIN)
    async with ChatServer().running() as model, sound_server(), hiss():
        os.environ.update(VOICED_LLM__MODEL="openai/scripted", VOICED_LLM__API_BASE=model.url)
        async with daemon(folder / "log") as running, (app := Chat()).run_test(size=(88, 26)) as pilot:
            await running.warm()
            model.calls = [[("look_in", {"place": "fridge"})]]
            model.reply = "A **spinach frittata**:\n\n1. Wilt the spinach.\n2. Add the eggs, and bake for 12 minutes."
            await into_the_microphone(await speech("Jarvis, what can I cook with what is in the fridge?"))
            await running.shows("Replied")
            model.calls = [[("preheat_oven", {"degrees": 200})]]
            await pilot.press(*"Good. Get the oven ready.", "enter")
            await until(lambda: app.query_one("#answers").display)
            await pilot.pause(1)
            (ROOT / "docs/chat.svg").write_text(app.export_screenshot(title="voiced chat", simplify=True))


with private_home() as scratch:
    asyncio.run(draw(scratch))
