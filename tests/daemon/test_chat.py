"""`voiced chat`, driven against a real daemon."""

from support.command import daemon, use_parrot, voiced, write_hook
from support.desk import until
from support.pulse import hiss, needs_pulse, sound_server
from textual.widgets import Input, Markdown, Static

from voiced.cli.chat.app import Chat


def shown(app, selector):
    return "\n".join(str(widget.content) for widget in app.query(selector).results(Static))


def replies(app):
    return [widget.source for widget in app.query(Markdown)]


async def send(app, pilot, text):
    app.query_one(Input).value = text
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


async def test_it_refuses_a_pipe():
    assert "needs a terminal" in (await voiced("chat")).complaint
