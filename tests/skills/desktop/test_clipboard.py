"""What the user has copied survives, and a reply about the clipboard is true."""

import os
import random
import shutil

from support.desktops import control, copy, editor, pasted, select_all, text_of, wayland, x11

import voiced_desktop
from voiced import Agent
from voiced.testing import ScriptedModel
from voiced_desktop.system import copies, selections

PICTURE = b"\x89PNG\r\n\x1a\n" + random.Random(0).randbytes(2_000_000)
"""Larger than one X11 request, and than a pipe holds."""


class LocalModel(ScriptedModel):
    local = True


async def test_a_picture_survives_setting_the_clipboard_a_rewrite_and_a_paste(either_desktop, dictate, tmp_path):
    async with (
        editor(file := tmp_path / "a.txt", "Send it."),
        Agent(LocalModel("Send it, Zoë."), plugins=[voiced_desktop]) as agent,
    ):
        copy("image/png", PICTURE)
        assert selections.read() == ""
        await agent.act("Set the clipboard to hello")
        assert (await agent.act("Undo that")).text == "What you had copied is back on the clipboard."
        await select_all("Send it.")
        assert (await agent.act("Make this more polite")).text == "I have rewritten it."
        await control("End")
        assert await dictate("Café") == []
        assert await text_of(file) == "Send it, Zoë.Café "
        assert pasted("image/png") == PICTURE


async def test_every_form_of_a_copy_comes_back(either_desktop, say):
    forms = {"image/png": PICTURE, "text/html": b"<img>", "text/uri-list": b"file:///a.png", "UTF8_STRING": b"a.png"}
    copies.restore(forms)
    await say("Set the clipboard to hello")
    assert "is back" in await say("Undo that")
    with copies.borrowed("clipboard", "paste") as put:
        put("for a moment")
        assert pasted("x-kde-passwordManagerHint") == b"secret"
    assert pasted() - {"TARGETS"} == set(forms)
    assert {form: pasted(form) for form in forms} == forms


async def test_a_picture_survives_a_rewrite_or_a_dictation_that_fails(dictate, tmp_path):
    async with x11(), Agent(LocalModel("Please."), plugins=[voiced_desktop]) as agent:
        copy("image/png", PICTURE)
        selections.write("Send it.", "primary")
        assert "I left the clipboard alone" in (await agent.act("Make this more polite")).text
        (tmp_path / "xdotool").symlink_to(shutil.which("false"))
        os.environ["PATH"] = f"{tmp_path}:{os.environ['PATH']}"
        [fault] = await dictate("Dear Sam.")
        assert "voiced dictate --last" in fault
        assert pasted("image/png") == PICTURE


async def test_a_desktop_that_holds_one_form_only_loses_none_to_a_paste(say, dictate, install, tmp_path):
    install("ydotool")
    install("wl-copy", 'echo "$*" > type; cat > held')
    install("wl-paste", 'case "$*" in *--list-types) printf "image/png\\ntext/html\\n" ;; *) cat held ;; esac')
    (held := tmp_path / "held").write_text("picture")
    [fault] = await dictate("Café")
    assert ("without losing part of what you have copied" in fault, held.read_text()) == (True, "picture")
    await say("Set the clipboard to hello")
    assert await say("Undo that") == "What you had copied is back, but in only one of its formats."
    assert ((tmp_path / "type").read_text(), held.read_text()) == ("--type image/png\n", "picture")


async def test_text_is_offered_as_text_whatever_it_looks_like(say):
    os.environ["XDG_CURRENT_DESKTOP"] = "KDE"  # xdg-mime then has no answer for wl-copy.
    async with wayland():
        assert await say("Set the clipboard to From Monday on") == "It is on the clipboard."
        assert pasted("text/plain") == b"From Monday on"


async def test_a_write_that_the_desktop_drops_is_not_claimed(say, install):
    install("wl-copy")
    install("wl-paste", "echo Nothing is copied >&2; exit 1")
    assert (
        await say("Set the clipboard to hello") == "I could not set the clipboard: the desktop did not take the text."
    )
