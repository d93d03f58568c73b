import asyncio
import os

from support.desk import PATIENCE
from support.desktops import editor, focused, windows, x11
from support.pulse import process


async def test_listing_switching_undoing_and_closing(either_desktop, say, answers, tmp_path):
    assert await say("What windows are open?") == "No window is open."
    async with editor(tmp_path / "letter.txt"), editor(tmp_path / "recipe.txt"):
        assert await say("Which apps have I got open?") == "Open now: Mousepad (2 windows)."
        assert await say("Switch to the letter window") == "Switched to Mousepad."
        await focused("letter")
        assert await say("Undo that") == "I switched back to Mousepad."
        await focused("recipe")
        answers.append("The letter one")
        assert await say("Close the text editor") == "I closed Mousepad."
        assert answers[0].startswith("Which one: ")
        assert ["recipe" in one.title for one in await windows()] == [True]
        assert await say("Close this window") == "I closed Mousepad."
        assert await say("Switch to mousepad") == "No mousepad window is open."


async def test_an_unclear_choice_closes_nothing(say, answers, tmp_path):
    async with x11(), process("xterm", "-T", "one; $(exit)"), process("xterm", "-T", "two"):
        async with asyncio.timeout(PATIENCE):
            while len(await windows()) < 2:
                await asyncio.sleep(0.05)
        answers.append("Neither of them")
        assert "left them as they are" in await say("Close xterm")
        assert len(await windows()) == 2


async def test_on_a_mac_closing_a_window_asks_as_it_quits_the_application(say, answers, monkeypatch):
    monkeypatch.setattr("voiced_desktop.desktops.closes_applications", lambda: True)
    answers.append("No")
    await say("Close this window")
    assert answers == ["That quits the whole application, with all of its windows. Shall I?"]


async def test_a_desktop_that_hides_its_windows_says_so(say):
    os.environ["WAYLAND_DISPLAY"] = "wayland-9"
    assert "does not let me see its windows" in await say("List my windows")
