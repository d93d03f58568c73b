import asyncio
import os
import shutil
import sys
from pathlib import Path
from socketserver import BaseRequestHandler, UnixStreamServer
from threading import Thread

import pytest
from support.desk import configured
from support.desktops import wayland, x11

import voiced_desktop
from voiced import Agent, events
from voiced.audio.virtual import VirtualCard
from voiced.daemon.lifetime import close_quickly
from voiced.dictation.cutter import Lull
from voiced.dictation.stitcher import Heard
from voiced.plugins.sources import given_sources
from voiced.runtime import Runtime, SessionOptions


@pytest.fixture(autouse=True)
def own_desktop(tmp_path):
    if sys.platform != "linux":
        pytest.skip("drives Linux programs")
    os.environ.pop("INVOCATION_ID", None)
    os.environ["XDG_DATA_DIRS"] = f"{tmp_path}:/usr/share"


@pytest.fixture
def answers():
    """What the user says to the next questions. Each is replaced by its question."""
    return []


@pytest.fixture
async def say(answers):
    def ask(question):
        answers.append(question)
        return answers.pop(0)

    async with Agent(plugins=[voiced_desktop], ask=ask) as agent:

        async def say(text):
            return (await agent.act(text)).text

        yield say


@pytest.fixture
async def dictate():
    """Dictates words and long pauses, and awaits whatever else comes between them. Returns what the user is told."""

    async def dictate(*script, **settings):
        async def speech():
            for step in script:
                if isinstance(step, str | Heard | Lull):
                    yield Heard(step) if isinstance(step, str) else step
                else:
                    await step

        config, seen = configured(plugins={"desktop": settings}), []
        options = SessionOptions(asyncio.get_running_loop(), VirtualCard())
        runtime = Runtime(config, given_sources(config, [voiced_desktop]), session=options)
        runtime.events.subscribe(seen.append)
        try:
            await runtime.session.dictation.type(speech())
            announced = [one.text for one in runtime.announcements.pending()]
        finally:
            await close_quickly(runtime)
        return [event.message for event in seen if isinstance(event, events.Failed)] + announced

    return dictate


@pytest.fixture(params=["X11", "Wayland"])
async def either_desktop(request):
    async with wayland() if request.param == "Wayland" else x11():
        yield request.param


@pytest.fixture
def install(tmp_path, say):
    """A Wayland desktop with no programs. Gives a function that adds one, as a shell script run in `tmp_path`."""
    path, shell = os.environ["PATH"], shutil.which("sh")
    os.environ.update(PATH=str(tmp_path), WAYLAND_DISPLAY="wayland-9")

    def install(name, body=""):
        Path(tmp_path, name).write_text(f'#!{shell}\nPATH="{path}"; cd {tmp_path}\n{body}')
        Path(tmp_path, name).chmod(0o700)

    with UnixStreamServer(f"{os.environ['XDG_RUNTIME_DIR']}/wayland-9", BaseRequestHandler) as compositor:
        Thread(target=compositor.serve_forever, args=(0.01,)).start()
        yield install
        compositor.shutdown()
