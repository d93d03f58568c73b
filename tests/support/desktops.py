"""Private desktops: X11 with a window manager, and a headless Wayland compositor."""

import asyncio
import os
import shutil
import subprocess
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE

from support.desk import PATIENCE, until
from support.pulse import line, process

from voiced import VoicedError
from voiced_desktop.system import keyboard, selections
from voiced_desktop.system.window_managers import manager

NOBODY = 65534


@asynccontextmanager
async def screen():
    options = "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1000x600x24"
    async with process("Xvfb", *options, stdout=PIPE) as server:
        os.environ["DISPLAY"] = f":{await line(server)}"
        yield
        server.terminate()
        await server.wait()


@asynccontextmanager
async def x11():
    started = Path(os.environ["XDG_RUNTIME_DIR"], "openbox")
    async with screen(), process("openbox", "--startup", f"touch {started}", stdout=DEVNULL):
        await until(started.exists)
        yield


@asynccontextmanager
async def wayland():
    user = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.getuid() == 0 else {}  # sway is not for root.
    with tempfile.TemporaryDirectory(prefix="sway-") as name:
        os.chown(folder := Path(name), user.get("user", -1), -1)
        (config := folder / "sway.conf").write_text("xwayland disable\noutput * resolution 1000x600\n")
        own = {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "XDG_RUNTIME_DIR": name, "HOME": name}
        async with process(shutil.which("sway"), "--config", config, env=own, stdout=DEVNULL, **user):
            sockets = await until(lambda: list(folder.glob("sway-ipc*")))
            await until((display := folder / "wayland-1").exists)
            os.environ.update(WAYLAND_DISPLAY=str(display), SWAYSOCK=str(sockets[0]))
            # A window has no focus unless some keyboard is there.
            async with process("wtype", "-s", "600000"):
                yield


async def windows():
    try:
        return await asyncio.to_thread(manager().windows)
    except VoicedError:
        return []


async def focused(title):
    async with asyncio.timeout(PATIENCE):
        while not any(one.focused and title in one.title for one in await windows()):
            await asyncio.sleep(0.05)


@asynccontextmanager
async def editor(file, text=""):
    """A real text editor, with the focus."""
    file.write_text(text)
    own = os.environ | {"GSETTINGS_BACKEND": "memory", "NO_AT_BRIDGE": "1", "LC_ALL": "C.UTF-8"}
    async with process("mousepad", "--disable-server", file, env=own, stdout=DEVNULL):
        await focused(file.name)
        yield


@asynccontextmanager
async def terminal(file, *options):
    """A real terminal on X11, with the focus. Every byte that it is sent goes to the file."""
    async with process("xterm", "-T", file.name, *options, "-e", f"stty raw -echo; cat > {file}"):
        await focused(file.name)
        await until(file.exists)
        yield


async def switch_to(title):
    manager().focus(next(one for one in await windows() if title in one.title))
    await focused(title)


async def control(key):
    await asyncio.to_thread(keyboard.press, keyboard.Key(key, 0, 0), holding=keyboard.CONTROL)


async def select_all(text):
    await control("a")
    await until(lambda: selections.read("primary") == text)


async def text_of(file):
    """What its editor, which must have the focus, shows now."""
    await asyncio.to_thread(keyboard.press, keyboard.Key("End", 0, 0), holding=keyboard.CONTROL)
    await asyncio.to_thread(keyboard.type_text, "#")  # The file is written only if the text has changed.
    await control("s")
    return (await until(lambda: file.exists() and (text := file.read_text()).endswith("#") and text))[:-1]


def copy(form, data):
    """As another program would. With `pasted`, it shares no code with voiced."""
    command = ["wl-copy", "-t", form] if os.environ["WAYLAND_DISPLAY"] else ["xclip", "-sel", "c", "-t", form]
    subprocess.run(command, input=data, stdout=DEVNULL, stderr=DEVNULL, check=True)
    while pasted(form) != data:
        pass


def pasted(form=None):
    """The clipboard's data in that form, or the names of its forms."""
    if os.environ["WAYLAND_DISPLAY"]:
        command = ["wl-paste", "-n", "-t", form] if form else ["wl-paste", "-l"]
    else:
        command = ["xclip", "-sel", "c", "-o", "-t", form or "TARGETS"]
    data = subprocess.run(command, capture_output=True, timeout=PATIENCE).stdout
    return data if form else set(data.decode().split())
