"""`voiced chat`, driven against a real daemon."""

import asyncio
import json
from contextlib import asynccontextmanager

from aiohttp import web
from support.command import daemon, use_parrot, voiced, write_hook
from support.desk import until
from support.pulse import hiss, needs_pulse, sound_server
from textual.events import Paste
from textual.widgets import Markdown, Static

from voiced.cli.chat.app import Chat
from voiced.cli.chat.prompt import Prompt
from voiced.cli.chat.transcript import Transcript
from voiced.paths import socket_path


def shown(app, selector):
    return "\n".join(str(widget.content) for widget in app.query(selector).results(Static))


def replies(app):
    return [widget.source for widget in app.query(Markdown)]


async def send(app, pilot, text):
    app.query_one(Prompt).show(text)
    await pilot.press("enter")


async def test_replies_stream_and_a_tool_is_confirmed_with_a_click(chat, tmp_path):
    write_hook(
        "door",
        """
        from voiced import hookimpl, tool

        @tool(confirm=True)
        def unlock(door: str):
            "Unlock a door."
            return "[red]Open.\\x1b[2J"

        @hookimpl
        def register_tools():
            return [unlock]
        """,
    )
    chat.calls, chat.reply = [[("unlock", {"door": "back"})]], "It is **open** |now."
    async with daemon(tmp_path / "log") as running, (app := Chat()).run_test() as pilot:
        await running.warm()
        await until(lambda: "idle" in shown(app, "#state") and "microphone" in shown(app, "#faults"))
        await send(app, pilot, "Unlock [b]it[/oops].")
        await until(lambda: app.query_one("#answers").display and "Shall I?" in "".join(replies(app)))
        await pilot.pause()
        await pilot.click("#yes")
        await until(lambda: replies(app)[-1].strip() == "It is **open**")
        assert not app.query_one("#answers").display
        chat.go_on.set()
        await until(lambda: replies(app)[-1] == "It is **open** now.")
        assert shown(app, ".user") == "› Unlock [b]it[/oops].\n› yes"
        assert shown(app, ".aside") == '→ unlock(door="back")\n← unlock: [red]Open.[2J'


@needs_pulse
async def test_it_waits_for_the_daemon_shows_the_level_and_reconnects(tmp_path):
    use_parrot()
    await voiced("ask", "Earlier.")
    async with sound_server(), hiss(), (app := Chat()).run_test() as pilot:
        await until(lambda: "offline" in shown(app, "#state"))
        await send(app, pilot, "Kept.")
        async with daemon(tmp_path / "log"):
            await until(lambda: "█" in shown(app, "#level") and replies(app) == ["Earlier."])
            await pilot.press("enter")
            await until(lambda: replies(app) == ["Earlier.", "Earlier. Kept."])
            await pilot.press("f3")
            await until(lambda: "muted" in shown(app, "#state") and not shown(app, "#level"))
        await until(lambda: "offline" in shown(app, "#state"))
        await voiced("ask", "Meanwhile.")
        async with daemon(tmp_path / "log"):
            await until(lambda: len(replies(app)) == 3 and "muted" in shown(app, "#state"))


def on_screen(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


@asynccontextmanager
async def scripted_daemon(size=(110, 30)):
    """Yields the window, its pilot, a function that sends it an event, and the bodies that it posted to /ask."""
    outbox, asked = asyncio.Queue(), []

    async def answer(request):
        if request.path == "/events":
            await (stream := web.StreamResponse()).prepare(request)
            while True:
                await stream.write(f"data: {json.dumps(await outbox.get())}\n\n".encode())
        if request.path == "/ask":
            asked.append(await request.json())
        return web.json_response({"turns": [], "state": "idle", "microphone": None, "model": "", "faults": []})

    (server := web.Application()).router.add_route("*", "/{route}", answer)
    await (runner := web.AppRunner(server, handler_cancellation=True)).setup()
    socket_path().parent.mkdir(exist_ok=True)
    await web.UnixSite(runner, socket_path()).start()
    try:
        async with (app := Chat()).run_test(size=size) as pilot:
            await until(lambda: "idle" in shown(app, "#state"))
            yield app, pilot, lambda kind, **fields: outbox.put_nowait({"type": kind} | fields), asked
    finally:
        await runner.cleanup()


async def test_the_view_follows_the_conversation_unless_the_reader_has_paged_up():
    async with scripted_daemon() as (app, pilot, emit, _):
        await pilot.press("pageup", "pagedown")
        for number in range(9):
            emit("user_message", text=f"request {number}", spoken=False)
            emit("reply", text=f"answer {number}", interrupted=False)
            await until(lambda number=number: f"answer {number}" in on_screen(app))
            assert app.query_one(Transcript).scroll_y >= 0
        await pilot.press("pageup")
        emit("reply_delta", text="".join(f"- item {number}\n" for number in range(40)))
        await until(lambda: app.query_one(Transcript).max_scroll_y > 40)
        assert "request 0" in on_screen(app)
        await pilot.press(*["pagedown"] * 5)
        emit("reply_delta", text="- the last")
        await until(lambda: "the last" in on_screen(app))
        await pilot.resize_terminal(50, 14)
        await until(lambda: "the last" in on_screen(app))


async def test_a_reply_keeps_its_lines_and_angle_brackets():
    async with scripted_daemon() as (app, _, emit, _):
        lines = ["Use List<Item> here", "and <b> there"]
        emit("reply", text="\n".join(lines), interrupted=False)
        await until(lambda: set(lines) <= {line.strip() for line in on_screen(app).splitlines()})


async def test_a_paste_keeps_its_lines_and_earlier_requests_can_be_recalled():
    async with scripted_daemon() as (app, pilot, _, asked):
        app.post_message(Paste("one\rtwo\x1b\r\nthree"))
        await until(lambda: app.query_one(Prompt).text)
        await pilot.press("enter", "a", "ctrl+j", "b", "enter", "c", "up", "down")
        assert app.query_one(Prompt).text == "c"
        await pilot.press("up", "up", "up", "enter")
        await until(lambda: len(asked) == 3)
        assert [body["text"] for body in asked] == ["one\ntwo\nthree", "a\nb", "one\ntwo\nthree"]


async def test_the_buttons_outlast_the_end_of_another_call():
    async with scripted_daemon() as (app, pilot, emit, asked):
        emit("tool_confirmation", id="1", name="unlock", arguments={}, question="Unlock?")
        emit("tool_end", id="2", name="other", result="finished", error=None)
        await until(lambda: "finished" in on_screen(app))
        await pilot.click("#no")
        assert await until(lambda: asked) == [{"text": "no"}]


async def test_it_refuses_a_pipe():
    assert "needs a terminal" in (await voiced("chat")).complaint
