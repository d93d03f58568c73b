"""Pictures of the whole screen, and the text in them."""

import asyncio
import secrets
import shutil
import tempfile
from pathlib import Path
from urllib.parse import unquote, urlparse

from voiced import VoicedError
from voiced_desktop.locale import say
from voiced_desktop.system.bus import BusError, Interface, connected, variant
from voiced_desktop.system.programs import environment, on_screen, output_of, run

PORTAL, PORTAL_PATH = "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop"
SCREENSHOT = Interface(PORTAL, PORTAL_PATH, "org.freedesktop.portal.Screenshot")
MISSING = "To take a screenshot I need grim or xdg-desktop-portal. Please install it."
SECONDS_TO_AGREE, SECONDS_TO_READ = 25, 60


async def take() -> bytes:
    """As a PNG file's bytes."""
    with tempfile.TemporaryDirectory() as folder:
        take_to = await asyncio.to_thread(on_screen, wayland=_on_wayland, x11=_on_x11, mac=_on_a_mac)
        await take_to(file := Path(folder, "screen.png"))
        return file.read_bytes()


def text_in(picture: bytes) -> str:
    with tempfile.NamedTemporaryFile(suffix=".png") as file:
        Path(file.name).write_bytes(picture)
        found = run([["tesseract", file.name, "-"]], "read the screen", seconds=SECONDS_TO_READ)
    return "\n".join(line for line in found.splitlines() if any(map(str.isalnum, line)))


async def check() -> None:
    """Raises VoicedError if none could be taken."""
    if await asyncio.to_thread(on_screen, wayland=not shutil.which("grim"), x11=False, mac=False):
        try:
            await SCREENSHOT.properties()
        except BusError:
            raise VoicedError(MISSING) from None


async def _on_x11(file: Path) -> None:
    def grab() -> None:
        import mss

        try:
            with mss.MSS(display=environment()["DISPLAY"]) as screen:
                screen.shot(mon=-1, output=str(file))
        except mss.ScreenShotError as error:
            raise VoicedError(f"I could not take a screenshot: {error}") from None

    await asyncio.to_thread(grab)


async def _on_a_mac(file: Path) -> None:
    await asyncio.to_thread(run, [["screencapture", "-x", str(file)]], "take a screenshot")


async def _on_wayland(file: Path) -> None:
    if await asyncio.to_thread(output_of, ["grim", str(file)]) is None:  # GNOME and KDE refuse grim.
        try:
            shutil.move(await _from_the_portal(), file)
        except BusError:
            raise VoicedError(MISSING) from None


async def _from_the_portal() -> str:
    async with connected() as bus:
        token, sender = f"voiced{secrets.token_hex(4)}", str(bus.unique_name)[1:].replace(".", "_")
        request = Interface(PORTAL, f"{PORTAL_PATH}/request/{sender}/{token}", "org.freedesktop.portal.Request")
        answers = await request.signals(bus)
        await SCREENSHOT.call_on(bus, "Screenshot", "sa{sv}", "", {"handle_token": variant("s", token)})
        try:
            async with asyncio.timeout(SECONDS_TO_AGREE):
                _, (refused, results) = await answers.get()
        except TimeoutError:
            refused = True
    if refused:
        raise VoicedError(say("screenshot-refused"))
    return unquote(urlparse(results["uri"]).path)
