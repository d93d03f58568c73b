"""Nothing is erased, replaced or run in a window that it was not meant for."""

import asyncio
import os

import pytest
from support.desk import until
from support.desktops import control, editor, select_all, switch_to, terminal, text_of, wayland, x11

import voiced_desktop
from voiced import Agent
from voiced.dictation.cutter import Lull
from voiced.dictation.stitcher import Heard
from voiced.testing import ScriptedModel
from voiced_desktop.desktops.parts import Window
from voiced_desktop.desktops.wayland import Sway
from voiced_desktop.system import focus, keyboard, selections

RUDE, POLITE = "Send it.", "Please send it."


class Model(ScriptedModel):
    """The user does something else while it writes."""

    local, meanwhile = True, None

    async def stream(self, request):
        if self.meanwhile:
            await self.meanwhile
            self.meanwhile = None
        async for part in super().stream(request):
            yield part


async def test_dictation_erases_only_in_the_window_where_it_typed(either_desktop, dictate, tmp_path):
    async with editor(theirs := tmp_path / "theirs.txt", "Keep all of this."), editor(ours := tmp_path / "ours.txt"):
        faults = await dictate(
            *("We could.", Lull(), Heard("meet at five.", ""), "Bring the dog.", Lull()),
            *(switch_to("theirs"), control("End"), "Scratch that."),
            *(switch_to("ours"), "Scratch that.", Lull()),
            *(switch_to("theirs"), Heard("or at six.", ",")),
        )
        assert faults == ["The focus was no longer where I had typed, so I erased nothing."]
        assert await text_of(theirs) == "Keep all of this.Or at six. "
        await switch_to("ours")
        assert await text_of(ours) == "We could meet at five. "


async def test_dictation_erases_nothing_once_the_cursor_has_moved(dictate, tmp_path):
    async with wayland(), editor(file := tmp_path / "a.txt", "\nKeep all of this, please. "):
        faults = await dictate("Bring the dog.", Lull(), control("End"), "Scratch that.", "Come alone.")
        assert faults == ["I did not find my words at the cursor, so I erased nothing."]
        assert await text_of(file) == "Bring the dog. \nKeep all of this, please. Come alone. "


async def test_where_the_focus_is_hidden_the_text_is_clean_with_no_key_pressed(dictate, install, tmp_path):
    install("wtype", 'if [ "$1" = - ]; then cat; else echo "[$*]"; fi >> typed')
    faults = await dictate(
        *("It is late.", Lull(), Heard("but I could.", ","), Lull(), Heard("come.", ""), Lull()),
        *("Scratch that.", Lull(), "New paragraph.", "Is it far.", Lull(), "Question mark."),
    )
    assert (tmp_path / "typed").read_text() == "It is late, but I could come. Is it far? "
    assert faults[0] == "I cannot tell which window has the focus, so I erased nothing."


async def test_a_terminal_gets_no_enter_even_if_it_is_not_known_for_one(dictate, tmp_path):
    async with x11():
        for name, options in {"known": (), "unknown": ("-class", "Mystery")}.items():
            async with terminal(file := tmp_path / name, *options):
                [notice] = await dictate("Remove it. New paragraph.", "Now.", line_breaks_in=["xterm"])
                assert notice.startswith("I typed a space for the line break")
                assert await until(lambda file=file: file.read_bytes().endswith(b"Now. "))
                assert file.read_bytes() == b"Remove it. Now. "


@pytest.mark.parametrize(
    ("name", "entry", "vouched", "breaks"),
    [
        ("code", "Categories=TextEditor;Development;IDE;", [], False),
        ("org.kde.kate", "Categories=Utility;TextEditor;", [], False),
        ("firefox", "Categories=Network;WebBrowser;", [], False),
        ("firefox", "Categories=Network;WebBrowser;", ["Firefox"], True),
        ("mutt", "Categories=Network;Email;\nTerminal=true", [], False),
        ("thunderbird", "Categories=Network;Email;", [], True),
    ],
)
def test_line_breaks_are_for_applications_known_to_hold_no_terminal(
    monkeypatch, tmp_path, name, entry, vouched, breaks
):
    (folder := tmp_path / "applications").mkdir()
    (folder / f"{name}.desktop").write_text(f"[Desktop Entry]\nName={name}\nExec={name}\n{entry}\n")
    os.environ["WAYLAND_DISPLAY"] = "wayland-9"
    monkeypatch.setattr(Sway, "windows", lambda _: [Window("1", name, "", focused=True)])
    assert focus.focused(vouched).takes_line_breaks == breaks


async def test_a_rewrite_and_its_undo_stay_out_of_other_windows(tmp_path):
    async with (
        wayland(),
        editor(theirs := tmp_path / "theirs.txt", "Mine."),
        editor(ours := tmp_path / "ours.txt", RUDE),
        Agent(model := Model(POLITE, POLITE), plugins=[voiced_desktop]) as agent,
    ):
        await select_all(RUDE)
        model.meanwhile = switch_to("theirs")
        assert (await agent.act("Make this more polite")).text.startswith("The focus has moved")
        assert selections.read() == POLITE
        await switch_to("ours")
        assert (await agent.act("Make this more polite")).text == "I have rewritten it."
        await switch_to("theirs")
        assert (await agent.act("Undo that")).text.startswith("The focus has moved")
        assert (selections.read(), await text_of(theirs)) == (RUDE, "Mine.")
        await switch_to("ours")
        assert await text_of(ours) == POLITE


async def test_text_selected_in_one_window_is_not_rewritten_into_another(tmp_path):
    async with (
        wayland(),
        editor(theirs := tmp_path / "theirs.txt", "Mine."),
        Agent(Model(POLITE), plugins=[voiced_desktop]) as agent,
    ):
        selections.write("copied earlier")
        selections.write(RUDE, "primary")
        assert (await agent.act("Make this more polite")).text.startswith("The text is not selected in the focused")
        assert (selections.read(), await text_of(theirs)) == (POLITE, "Mine.")
        await agent.act("Undo that")
        assert selections.read() == "copied earlier"


async def test_a_rewrite_pastes_no_line_break_into_what_may_be_a_terminal(tmp_path):
    async with (
        x11(),
        terminal(file := tmp_path / "sent", "-class", "Mystery"),
        Agent(Model("Please\nsend it."), plugins=[voiced_desktop]) as agent,
    ):
        selections.write(RUDE, "primary")
        assert "no line break" in (await agent.act("Make this more polite")).text
        await asyncio.to_thread(keyboard.type_text, "end")
        assert await until(lambda: file.read_bytes().endswith(b"end") and file.read_bytes()) == b"end"
