"""Dictation into real windows."""

import asyncio

from support.desk import desk, until
from support.desktops import editor, focused, x11
from support.pulse import process
from support.sounds import alike

import voiced_desktop
from voiced import events
from voiced_desktop.desktops.parts import CONTROL, Key
from voiced_desktop.dictation import type_out
from voiced_desktop.system import keyboard, selections


async def test_every_character_arrives_and_the_clipboard_stays(either_desktop, tmp_path):
    text = "Zoë’s café — 5 € “naïve” ß 日本 --help $(x) `y` <b> \\ |"
    async with editor(file := tmp_path / "typed.txt"):
        selections.write("mine")
        for words, erase in [("Plain. ", 0), (f", {text}", 2), ("\n\nEnd", 0)]:
            await asyncio.to_thread(type_out, words, erase)
        keyboard.press(Key("s", 0, 0, 0), holding=CONTROL)
        assert await until(lambda: file.exists() and file.read_text()) == f"Plain, {text}\n\nEnd"
        assert selections.read() == "mine"


async def test_dictation_types_into_the_focused_window_and_goes_nowhere_else(chat, tmp_path):
    typed = tmp_path / "typed"
    window = "xterm", "-T", "shell", "-e", f"stty -icanon; cat > {typed}"
    async with x11(), process(*window), desk(chat, with_plugins=[voiced_desktop], listen={"mode": "wake"}) as here:
        await focused("shell")
        await here.say("Jarvis, begin dictation.")
        await until(lambda: here.session.state == "dictating")
        await here.say("Please turn the volume up.")
        await until(typed.read_text)
        await here.say("Thank you for the flowers. Stop dictation.")
        await until(lambda: here.session.state == "idle" and "flowers" in typed.read_text())
    assert alike(typed.read_text(), "Please turn the volume up. Thank you for the flowers.")
    assert (chat.requests, len(here.seen(events.Transcript))) == ([], 1)
    assert [reply.text for reply in here.seen(events.Replied)] == [""]
