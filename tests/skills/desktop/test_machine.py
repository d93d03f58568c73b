"""Notifications through a real dunst; the battery and the backlight through stand-ins for their services."""

import asyncio
from contextlib import asynccontextmanager, suppress

import pytest
from dbus_fast import Message, Variant
from dbus_fast.aio import MessageBus
from support.desk import PATIENCE, desk, until
from support.desktops import screen, x11
from support.pulse import process, session_bus

import voiced_desktop
import voiced_timers
from voiced import VoicedError, events
from voiced_desktop import checks
from voiced_desktop.desktops.shell import DUNST
from voiced_desktop.system import power, tray
from voiced_desktop.system.bus import Interface, variant


@asynccontextmanager
async def service(name, answer):
    def handle(message):
        return Message.new_method_return(message, *answer(message)) if message.destination == name else None

    (bus := await MessageBus().connect()).add_message_handler(handle)
    await bus.request_name(name)
    yield
    bus.disconnect()


async def dunst_has(key, value):
    async with asyncio.timeout(PATIENCE):
        while True:
            with suppress(VoicedError):
                if (await DUNST.properties())[key] == value:
                    return
            await asyncio.sleep(0.02)


@asynccontextmanager
async def dunst(tmp_path, button="Stop"):
    """Its menu picks this button."""
    (config := tmp_path / "dunstrc").write_text(f"[global]\ndmenu = grep -m1 {button}\n")
    async with session_bus(), screen(), process("dunst", "-config", config):
        await dunst_has("paused", False)
        yield


async def test_the_battery(say):
    facts = {"IsPresent": ("b", True), "Percentage": ("d", 41.6), "State": ("u", 2)}
    facts |= {"TimeToEmpty": ("x", 3900), "TimeToFull": ("x", 0)}
    async with session_bus():
        assert await say("How's my battery?") == "To read the battery I need upower. Please install it."
        async with service("org.freedesktop.UPower", lambda _: ("a{sv}", [{k: Variant(*v) for k, v in facts.items()}])):
            assert await say("Battery level") == "The battery is at 42 percent, with about 1 hour and 5 minutes left."
            facts["IsPresent"] = "b", False
            assert await say("Is the laptop charging?") == "This machine has no battery."


async def test_the_brightness(say, tmp_path, monkeypatch):
    def set_brightness(message):
        (tmp_path / "lights" / message.body[1] / "brightness").write_text(str(message.body[2]))
        return ()

    monkeypatch.setattr(power, "BACKLIGHTS", tmp_path / "lights")
    assert (await say("Dim the screen")).startswith("This screen has no brightness")
    (panel := tmp_path / "lights/panel").mkdir(parents=True)
    (panel / "max_brightness").write_text("400\n"), (panel / "brightness").write_text("200\n")
    async with session_bus(), service("org.freedesktop.login1", set_brightness):
        assert await say("Dim the screen") == "The brightness is 40 percent."
        assert await say("Set the brightness to zero") == "The brightness is 5 percent."
        assert await say("Undo that") == "The brightness is back at 40 percent."
    assert (panel / "brightness").read_text() == "160"


async def test_do_not_disturb(say, tmp_path):
    assert (await say("Do not disturb")).startswith("No notification server is running.")
    async with dunst(tmp_path):
        assert await say("Turn on do not disturb") == "Do not disturb is on. Alarms still ring."
        await dunst_has("paused", True)
        assert await say("Undo that") == "Do not disturb is off again."
        await dunst_has("paused", False)


@pytest.mark.parametrize("button", ["Stop", "Snooze", None])
async def test_a_ringing_timer_is_shown_with_buttons_until_it_stops(chat, tmp_path, button):
    async with (
        dunst(tmp_path, button),
        desk(chat, with_plugins=[voiced_desktop, voiced_timers]) as here,
        here.runtime.started(),
    ):
        await here.session.ask("Set a tea timer for one second")
        await dunst_has("displayedLength", 1)
        await (DUNST.call("ContextMenuCall") if button else here.session.ask("Stop"))
        await until(lambda: here.session.state == "idle")
        await dunst_has("displayedLength", 0)
        await here.session.ask("How long is left?")
        assert ("minutes" in here.seen(events.Replied)[-1].text) == (button == "Snooze")
    assert not chat.requests


async def test_the_panel_item_and_the_overlay_follow_the_conversation(chat, tmp_path, monkeypatch):
    monkeypatch.setattr("voiced_desktop.indicator.LINGER", 0.1)
    items = []

    async def icon_is(name):
        async with asyncio.timeout(PATIENCE):
            while name not in (await Interface(items[0], *tray.ITEM).properties())["IconName"]:
                await asyncio.sleep(0.02)

    async with (
        dunst(tmp_path),
        desk(chat, with_plugins=[voiced_desktop], lock={"enabled": True}) as here,
        here.runtime.started(),
        service(tray.WATCHER.service, lambda message: items.extend(message.body) or ()),  # The panel comes later.
    ):
        await until(lambda: items)
        await icon_is("audio-input-microphone")
        await Interface(items[0], *tray.MENU).call("Event", "isvu", 3, "clicked", variant("i", 0), 0)
        await icon_is("muted")
        assert here.session.muted

        here.runtime.events.publish(events.UserMessage("What is on my list?", spoken=True))
        await dunst_has("displayedLength", 1)
        here.runtime.events.publish(events.Replied("Milk.", False, {}))
        await dunst_has("displayedLength", 0)

        here.runtime.events.publish(events.Hearing("Read my"))
        await dunst_has("displayedLength", 1)
        async with service("org.freedesktop.ScreenSaver", lambda _: ("b", [True])):
            here.runtime.events.publish(events.Hearing("Read my notes"))
            await dunst_has("displayedLength", 0)


async def test_the_doctor_lists_what_this_desktop_lacks():
    async with x11():
        found = await checks.findings()
    assert found["desktop"].startswith("X11: typing, selection, windows, screenshots, screen text")
    assert "such as dunst" in str(found["notifications"])
