"""On real GNOME Shell and KWin, with a German keyboard. Each is started once, for a whole story."""

import asyncio
import os
import subprocess
from pathlib import Path

import pytest
from support.desk import until
from support.desktops import editor, focused, gnome, kde, login, select_all, text_of

import voiced_desktop
from voiced import Agent
from voiced.testing import ScriptedModel
from voiced_desktop import checks, desktops, installing
from voiced_desktop.desktops import gnome as gnome_backend
from voiced_desktop.desktops import kde as kde_backend
from voiced_desktop.system import copies, screenshots, selections
from voiced_desktop.system.bus import connected

TYPED = "Lazy é→日本 @ [z].\nYes. "
COPIED = {"text/plain;charset=utf-8": b"mine", "text/html": b"<b>mine</b>"}


class LocalModel(ScriptedModel):
    local = True


@pytest.mark.parametrize("desktop", [gnome, kde])
async def test_dictation_rewriting_and_windows(desktop, dictate, tmp_path):
    letter, budget = tmp_path / "letter.txt", tmp_path / "budget.txt"
    async with (
        desktop(),
        editor(budget, "Sums."),
        editor(letter),
        Agent(LocalModel("Bitte, Zoë → 日本."), plugins=[voiced_desktop], ask=lambda _: True) as agent,
    ):
        assert selections.read() == ""
        copies.restore(COPIED)
        assert await dictate("Lazy é→日本 @ [z].", "Wrong words.", "Scratch that.", "New line.", "Yes.") == []
        assert await text_of(letter) == TYPED
        assert COPIED.items() <= copies.save().items()

        await select_all(f"{TYPED}#")
        assert (await agent.act("Make this more polite.")).text == "I have rewritten it."
        assert await text_of(letter) == "Bitte, Zoë → 日本."
        assert selections.read() == "mine"

        assert not {"typing", "selection", "windows"} & (await checks.findings()).keys()
        await agent.act("Switch to the budget window.")
        await focused("budget")
        assert "I closed" in (await agent.act("Close the letter window.")).text
        await until(lambda: all("letter" not in window.title for window in desktops.current().windows.windows()))
        if desktop is gnome:  # KWin can take none without a GPU.
            assert screenshots.take().startswith(b"\x89PNG")


def setting(schema, key, *value):
    command = ["gsettings", "set" if value else "get", schema, key, *value]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


async def test_on_gnome_setup_takes_no_key_that_is_taken_and_uninstall_leaves_nothing():
    async with login("GNOME", "gnome-shell"):
        assert "voiced setup desktop" in str((await checks.findings())["typing"])
        setting("org.gnome.desktop.wm.keybindings", "minimize", "['<Alt><Super>T']")
        setting("org.gnome.shell", "enabled-extensions", "['theirs@example.org']")
        await asyncio.to_thread(installing.install, lambda _: "", (told := []).append)
        assert told[:2] == ["Super+Alt+J talks to voiced.", "Super+Alt+D starts and stops dictation."]
        assert "voiced-listen" in setting(gnome_backend.MEDIA_KEYS, "custom-keybindings")
        added = [Path(os.environ["XDG_DATA_HOME"], name) for name in ("applications", "gnome-shell/extensions")]
        assert all(any(folder.iterdir()) for folder in added)
        await asyncio.to_thread(installing.uninstall)
        assert not any(any(folder.iterdir()) for folder in added)
        assert setting("org.gnome.shell", "enabled-extensions") == "['theirs@example.org']"
        assert setting(gnome_backend.MEDIA_KEYS, "custom-keybindings") == "@as []"


async def test_on_kde_a_hotkey_reports_its_press_and_release_and_takes_no_other_key():
    presses = []

    async def on_key(*press):
        presses.append(press)

    async with kde(), connected() as bus:
        theirs = ["theirs", "act", "Theirs", "Act"]
        await kde_backend.SHORTCUTS.call_on(bus, "doRegister", "as", theirs)
        await kde_backend.SHORTCUTS.call_on(bus, "setShortcut", "asaiu", theirs, [kde_backend.SUPER_ALT | ord("T")], 6)
        assert (await asyncio.to_thread(list, desktops.shell().install([])))[0] == "Super+Alt+J talks to voiced."
        watching = asyncio.create_task(desktops.shell().watch_hotkeys(on_key))
        keys = [desktops.parts.Key("", keysym, 0, 0) for keysym in (0xFFEB, 0xFFE9, ord("j"))]
        strokes = [*((key, 1) for key in keys), *((key, 0) for key in reversed(keys))]
        await until(lambda: presses or desktops.portal.blocking(kde_backend.KEYBOARD._send(strokes)))
        await until(lambda: presses[1:])
        watching.cancel()
        assert presses[:2] == [("listen", True), ("listen", False)]
        await asyncio.to_thread(installing.uninstall)
        assert await kde_backend.SHORTCUTS.call("action", "i", kde_backend.SUPER_ALT | ord("J")) == []
