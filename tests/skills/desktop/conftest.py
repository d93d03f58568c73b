import os
import shutil
import sys
from pathlib import Path

import pytest
from support.desktops import wayland, x11

import voiced_desktop
from voiced import Agent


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


@pytest.fixture(params=["X11", "Wayland"])
async def either_desktop(request):
    async with wayland() if request.param == "Wayland" else x11():
        yield request.param


@pytest.fixture
def install(tmp_path, say):
    """A Wayland desktop with no programs. Returns a function that adds one, as a shell script run in `tmp_path`."""
    path, shell = os.environ["PATH"], shutil.which("sh")
    os.environ.update(PATH=str(tmp_path), WAYLAND_DISPLAY="wayland-9")

    def install(name, body=""):
        Path(tmp_path, name).write_text(f'#!{shell}\nPATH="{path}"; cd {tmp_path}\n{body}')
        Path(tmp_path, name).chmod(0o700)

    return install
