"""The selection and the screen."""

import asyncio
import os
from contextlib import asynccontextmanager

import pytest
from dbus_fast import Message, Variant
from dbus_fast.aio import MessageBus
from support.desk import until
from support.desktops import editor, x11
from support.pulse import session_bus

import voiced_desktop
from voiced import Agent
from voiced.testing import ScriptedModel
from voiced_desktop.desktops.parts import CONTROL, Key
from voiced_desktop.system import keyboard, selections

RUDE, POLITE = "Send me the café report.", "Could you send me the café report?\nThank you, Zoë."


class LocalModel(ScriptedModel):
    local = True


async def press(letter):
    await asyncio.to_thread(keyboard.press, Key(letter, 0, 0, 0), holding=CONTROL)


@asynccontextmanager
async def selected(file, text):
    async with editor(file, text):
        await press("a")
        await until(lambda: selections.read("primary") == text)
        yield


async def saved(file, text):
    await press("s")
    await until(lambda: file.exists() and file.read_text() == text)


async def test_the_selection_is_read_explained_rewritten_and_put_back(either_desktop, tmp_path):
    model = LocalModel("It asks for a report.", POLITE)
    async with Agent(model, plugins=[voiced_desktop]) as agent:
        assert (await agent.act("Read this to me")).text.startswith("No text is selected.")
        async with selected(file := tmp_path / "mail.txt", RUDE):
            selections.write("copied earlier")
            assert (await agent.act("Read this to me")).text == RUDE
            assert (await agent.act("Explain this")).text == "It asks for a report."
            assert (await agent.act("Make this more polite")).text == "I have rewritten it."
            await saved(file, POLITE)
            assert (await agent.act("Undo that")).text == "I put the earlier text back."
            await saved(file, RUDE)
            assert selections.read() == "copied earlier"
    assert [(request.messages[1]["content"], request.tools) for request in model.requests] == [(RUDE, ())] * 2
    assert "more polite" in model.requests[1].messages[0]["content"]


async def test_a_rewrite_that_no_window_takes_goes_to_the_clipboard():
    async with x11(), Agent(LocalModel(POLITE), plugins=[voiced_desktop]) as agent:
        selections.write(RUDE, "primary")
        assert "the new text is on the clipboard" in (await agent.act("Make this more polite")).text
        assert selections.read() == POLITE


async def test_the_starter_reads_but_does_not_pretend_to_explain(say):
    async with x11():
        selections.write(RUDE, "primary")
        assert await say("Summarise the selection") == (
            "I can't do that with the starter model. `voiced models get` fetches a larger one."
        )


async def test_the_first_time_that_it_would_leave_the_machine_needs_a_yes(tmp_path):
    def ask(question):
        questions.append(question)
        return answers.pop(0)

    questions, answers, model = [], [False, True], ScriptedModel("A request.", "A request.")
    async with x11():
        selections.write(RUDE, "primary")
        for sent in (0, 1, 2):
            async with Agent(model, plugins=[voiced_desktop], ask=ask, database=tmp_path / "db") as agent:
                await agent.act("Explain this")
            assert len(model.requests) == sent
    assert questions == ["That sends your selected text to ScriptedModel, now and whenever you ask. Shall I?"] * 2


@pytest.mark.parametrize("sees", [False, True])
async def test_the_screen_goes_as_a_picture_or_as_its_text(either_desktop, tmp_path, sees):
    (model := LocalModel("A note about an invoice.")).supports_images = sees
    async with (
        editor(tmp_path / "a.txt", "\n\n  The invoice is overdue\n"),
        Agent(model, plugins=[voiced_desktop]) as agent,
    ):
        await asyncio.sleep(1)  # For the window to be drawn.
        assert (await agent.act("What's on my screen?")).text == "A note about an invoice."
    given = model.requests[0].messages[1]["content"]
    assert given[1]["image_url"]["url"].startswith("data:image/png;base64,iVBOR") if sees else "overdue" in given


async def test_a_screenshot_is_saved_and_undone(either_desktop, say, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_PICTURES_DIR", str(tmp_path / "Bilder"))
    assert await say("Take a screenshot") == "The screenshot is in Bilder, under Screenshots."
    [file] = tmp_path.glob("Bilder/Screenshots/*.png")
    assert file.read_bytes().startswith(b"\x89PNG")
    assert (await say("Undo that"), file.exists()) == ("I deleted the screenshot.", False)


@pytest.mark.parametrize("allowed", [True, False])
async def test_where_grim_is_refused_the_portal_is_asked(say, tmp_path, allowed):
    def portal(message):
        if message.member == "GetAll":
            return Message.new_method_return(message, "a{sv}", [{"version": Variant("u", 1)}])
        if message.member != "Screenshot":
            return None
        token, sender = message.body[1]["handle_token"].value, message.sender[1:].replace(".", "_")
        path, results = f"{message.path}/request/{sender}/{token}", {"uri": Variant("s", picture.as_uri())}
        bus.send(
            Message.new_signal(path, "org.freedesktop.portal.Request", "Response", "ua{sv}", [not allowed, results])
        )
        return Message.new_method_return(message, "o", [path])

    (picture := tmp_path / "a b.png").write_bytes(b"picture")
    os.environ.update(WAYLAND_DISPLAY="wayland-9", XDG_PICTURES_DIR=str(tmp_path))
    async with session_bus():
        assert "grim or xdg-desktop-portal" in await say("Take a screenshot")
        (bus := await MessageBus().connect()).add_message_handler(portal)
        await bus.request_name("org.freedesktop.portal.Desktop")
        assert ("not allowed" not in await say("Take a screenshot")) == allowed
        bus.disconnect()
    assert [file.read_bytes() for file in tmp_path.glob("Screenshots/*")] == [b"picture"] * allowed
