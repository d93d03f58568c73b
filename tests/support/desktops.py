"""Private desktops: X11 with a window manager, sway, GNOME Shell and KWin."""

import asyncio
import os
import re
import shutil
import signal
import subprocess
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE

import pytest
from support.desk import PATIENCE, until
from support.pulse import line, process

from voiced import VoicedError
from voiced_desktop import desktops
from voiced_desktop.desktops.gnome import GnomeShell
from voiced_desktop.desktops.parts import CONTROL, Key
from voiced_desktop.system import keyboard, selections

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
        async with process(shutil.which("sway") or "sway", "--config", config, env=own, stdout=DEVNULL, **user):
            sockets = await until(lambda: list(folder.glob("sway-ipc*")))
            await until((display := folder / "wayland-1").exists)
            os.environ.update(WAYLAND_DISPLAY=str(display), SWAYSOCK=str(sockets[0]))
            # A window has no focus unless some keyboard is there.
            async with process("wtype", "-s", "600000"):
                yield


@asynccontextmanager
async def login(name, *programs, **variables):
    """What a login gives a desktop: a home and a bus of its own. Every program that the bus starts ends with it."""
    if missing := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"{missing[0]} is not installed")
    home = os.environ["XDG_RUNTIME_DIR"]
    os.environ.update(variables, XDG_CURRENT_DESKTOP=name, XDG_SESSION_TYPE="wayland", WAYLAND_DISPLAY="wayland-9")
    os.environ.update(LANG="C.UTF-8", NO_AT_BRIDGE="1", GTK_A11Y="none", XDG_STATE_HOME=home)
    (settings := Path(home, "settings")).mkdir()  # dconf has a file of the same name in the runtime folder.
    os.environ["XDG_CONFIG_HOME"] = str(settings)
    own = os.environ | {"HOME": home, "XDG_CACHE_HOME": f"{home}/cache"}
    bus = "dbus-daemon", "--session", f"--address=unix:path={home}/bus", "--print-address"
    async with process(*bus, env=own, stdout=PIPE, start_new_session=True) as daemon:
        try:
            await line(daemon)
            yield own
        finally:
            os.killpg(daemon.pid, signal.SIGKILL)
            await until(lambda: _is_unmounted(f"{home}/doc"))


def _is_unmounted(folder):
    """The portal's, which it may be taking down itself."""
    if is_mounted := f" {folder} " in Path("/proc/mounts").read_text():
        subprocess.run(["fusermount3", "-uz", folder], capture_output=True)
    return not is_mounted


@asynccontextmanager
async def gnome():
    """With a German keyboard, and voiced's extension."""
    async with login("GNOME", "gnome-shell", "gnome-text-editor", GSK_RENDERER="cairo", GTK_USE_PORTAL="0") as own:
        for setting in (
            ("org.gnome.shell", "welcome-dialog-last-shown-version", "'99'"),
            ("org.gnome.desktop.interface", "enable-animations", "false"),
            ("org.gnome.desktop.input-sources", "sources", "[('xkb', 'de')]"),
        ):
            subprocess.run(["gsettings", "set", *setting], check=True)
        await asyncio.to_thread(GnomeShell().install, ["voiced"])
        options = "--headless", "--virtual-monitor", "1000x600", "--wayland-display", "wayland-9"
        with (log := Path(own["HOME"], "shell.log")).open("w") as output:
            async with process("gnome-shell", *options, env=own, stdout=output, stderr=output):
                await until(lambda: "Shell started" in log.read_text())
                found = re.search(r"Using public X11 display (:\d+)", log.read_text())
                cookie = next(Path(own["HOME"]).glob(".mutter-Xwaylandauth.*"), "")
                os.environ.update(DISPLAY=found[1] if found else "", XAUTHORITY=str(cookie))
                keyboard.press(Key("Escape", 0xFF1B, 0, 0))  # It starts in the overview.
                yield


@asynccontextmanager
async def kde():
    """With a German keyboard."""
    variables = {"KDE_SESSION_VERSION": "5", "QT_QPA_PLATFORM": "wayland", "QT_QUICK_BACKEND": "software"}
    async with login("KDE", "kwin_wayland", "kwrite", XKB_DEFAULT_LAYOUT="de", **variables) as own:
        Path(own["XDG_CONFIG_HOME"], "kwriterc").write_text("[KTextEditor Document]\nNewline at End of File=false\n")
        kwin = shutil.copy(shutil.which("kwin_wayland"), own["HOME"])  # The original needs a capability to start.
        options = "--virtual", "--no-lockscreen", "--width", "1000", "--height", "600", "--socket", "wayland-9"
        async with process(kwin, *options, env=own, stdout=DEVNULL):
            await until(Path(own["HOME"], "wayland-9").exists)
            subprocess.run(["gdbus", "wait", "--session", "--timeout=60", "org.kde.KWin"], check=True)
            yield


async def windows():
    try:
        return await asyncio.to_thread(lambda: desktops.current().windows.windows())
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
    own |= {"XDG_CACHE_HOME": os.environ["XDG_RUNTIME_DIR"]}
    usual = {"GNOME": ["gnome-text-editor", "--standalone", "--ignore-session"], "KDE": ["kwrite"]}
    command = usual.get(os.environ.get("XDG_CURRENT_DESKTOP"), ["mousepad", "--disable-server"])
    async with process(*command, file, env=own, stdout=DEVNULL):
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
    desktops.current().windows.focus(next(one for one in await windows() if title in one.title))
    await focused(title)


async def control(key):
    await asyncio.to_thread(keyboard.press, Key(key, 0xFF57 if key == "End" else ord(key), 0, 0), holding=CONTROL)


async def select_all(text):
    await control("a")
    await until(lambda: selections.read("primary") == text)


async def text_of(file):
    """What its editor, which must have the focus, shows now."""
    await control("End")
    await asyncio.to_thread(keyboard.type_text, "#")  # The file is written only if the text has changed.
    before = file.exists() and file.read_text()
    await control("s")
    await until(lambda: file.exists() and file.read_text() != before and file.read_text().rstrip("\n").endswith("#"))
    return file.read_text().rstrip("\n")[:-1]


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
