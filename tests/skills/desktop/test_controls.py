"""On a private PulseAudio server, X server and session bus."""

import os
import subprocess
import sys
from subprocess import PIPE
from types import SimpleNamespace

import pytest
from support.desk import until
from support.desktops import screen
from support.pulse import line, pactl, process, session_bus, sound_server

import voiced_desktop
from voiced import Agent, VoicedError, events
from voiced.config import load_config
from voiced_desktop import clipboard, lock
from voiced_desktop.system import keyboard

PLAYER = """
import asyncio
from dbus_fast import Variant
from dbus_fast.aio import MessageBus
from dbus_fast.service import PropertyAccess, ServiceInterface, dbus_property, method

class Player(ServiceInterface):
    status = "Playing"
    @method()
    def Pause(self): self.status = "Paused"; print("paused", flush=True)
    @method()
    def Play(self): self.status = "Playing"; print("playing", flush=True)
    @method()
    def Next(self): print("next", flush=True)
    @method()
    def Previous(self): print("previous", flush=True)
    @dbus_property(PropertyAccess.READ)
    def PlaybackStatus(self) -> "s": return self.status
    @dbus_property(PropertyAccess.READ)
    def Metadata(self) -> "a{sv}":
        return {"xesam:title": Variant("s", "So What"), "xesam:artist": Variant("as", ["Miles Davis"])}
    @dbus_property(PropertyAccess.READ)
    def CanPause(self) -> "b": return True
    @dbus_property(PropertyAccess.READ)
    def CanPlay(self) -> "b": return True
    @dbus_property(PropertyAccess.READ)
    def CanGoNext(self) -> "b": return True
    @dbus_property(PropertyAccess.READ)
    def CanGoPrevious(self) -> "b": return True

async def main():
    bus = await MessageBus().connect()
    bus.export("/org/mpris/MediaPlayer2", Player("org.mpris.MediaPlayer2.Player"))
    await bus.request_name("org.mpris.MediaPlayer2.test")
    print("ready", flush=True)
    await bus.wait_for_disconnect()

asyncio.run(main())
"""


async def test_the_volume(say):
    async with sound_server():
        assert await say("Set the volume to forty percent") == "The volume is 40 percent."
        assert await say("Turn it down by 15") == "The volume is 25 percent."
        assert await say("Mute") == "The sound is off."
        assert await pactl("get-sink-mute speaker") == "Mute: yes"
        assert await say("Louder") == "The volume is 35 percent."
        assert await pactl("get-sink-mute speaker") == "Mute: no"
        assert await say("Volume 400") == "The volume goes from 0 to 100 percent."
        assert " 35% " in await pactl("get-sink-volume speaker")


async def test_the_ends_of_the_volume_and_a_change_of_mind(say):
    async with sound_server():
        assert await say("Crank it all the way up") == "The volume is 100 percent."
        assert await say("Turn the volume all the way down") == "The volume is 10 percent."
        assert await say("Bring it up to 30") == "The volume is 30 percent."
        assert await say("I can barely hear that") == "The volume is 40 percent."
        assert await say("Make it 55") == "The volume is 55 percent."
        assert await say("Undo that") == "The volume is back at 30 percent."


async def test_undoing_restores_the_level_and_the_mute_switch(say):
    async with sound_server():
        for text in ("Volume 40", "Mute", "Mute", "Louder", "What is the volume?"):
            await say(text)
        assert await say("Undo that") == "The volume is back at 40 percent, and muted."
        assert " 40% " in await pactl("get-sink-volume speaker")
        assert await pactl("get-sink-mute speaker") == "Mute: yes"
        assert await say("Undo that") == "The sound is back on."
        assert await pactl("get-sink-mute speaker") == "Mute: no"


async def test_a_volume_that_cannot_be_read_is_still_set(say, install):
    install("pactl", 'case "$1" in get-*) exit 1 ;; esac')
    assert await say("Volume 40") == "The volume is 40 percent."
    assert "cannot put it back" in await say("Undo that")


async def test_media_keys_and_undoing_them(say):
    async with session_bus():
        assert await say("Pause the music") == "No media player is running. Open one first."
        async with process(sys.executable, "-c", PLAYER, stdout=PIPE) as player:
            await line(player)
            assert [await say("Pause the music"), await say("Skip this song")] == ["Done."] * 2
            assert [await line(player), await line(player)] == ["paused", "next"]
            assert await say("Undo that") == "I went back a track."
            await say("Pause")  # It changes nothing, so there is nothing more to undo.
            assert await say("Undo that") == "It is playing again."
            assert [await line(player) for _ in range(3)] == ["previous", "paused", "playing"]


async def test_the_song_is_named_and_a_player_that_cannot_search_says_so(say):
    async with session_bus(), process(sys.executable, "-c", PLAYER, stdout=PIPE) as player:
        await line(player)
        assert await say("What song is this?") == "This is So What by Miles Davis."
        assert (await say("Play something by Nina Simone")).startswith("I can only search an MPD server's music")
        await say("Pause")
        assert await say("Play some music") == "Playing So What."
        assert [await line(player), await line(player)] == ["paused", "playing"]


async def test_a_player_is_paused_for_a_turn_and_stays_paused_if_that_was_the_request(say):
    def turn(on):
        return voiced_desktop.on_event(events.PauseWanted(on), SimpleNamespace(state={}, live={}))

    async with session_bus(), process(sys.executable, "-c", PLAYER, stdout=PIPE) as player:
        await line(player)
        await turn(on=True), await turn(on=False)
        await turn(on=True), await say("Pause the music"), await turn(on=False)
        await say("Next track")
        assert [await line(player) for _ in range(5)] == ["paused", "playing", "paused", "paused", "next"]


async def test_the_clipboard_holds_text_as_text(say):
    assert "cannot find the desktop" in await say("Read my clipboard")
    async with screen():
        assert await say("Read my clipboard") == "There is no text on the clipboard."
        await say("Set the clipboard to café $(date) --help")
        assert await say("What's on my clipboard?") == "café $(date) --help"


async def test_undoing_brings_back_what_was_copied_which_is_never_saved(say, install, tmp_path):
    install("wl-copy", "cat > held")
    install("wl-paste", "cat held")
    (held := tmp_path / "held").write_text(" hunter2\n")
    async with Agent(plugins=[voiced_desktop]) as agent:
        await agent.act("Set the clipboard to hello")
        assert "hunter2" not in agent._agent.history.recent.model_dump_json()
        assert (await agent.act("Undo that")).text == "The earlier text is back on the clipboard."
    assert held.read_text() == " hunter2\n"

    await say("Set the clipboard to hello")
    held.write_text("newer")
    assert "left the clipboard alone" in await say("Undo that")
    await say("Set the clipboard to hello")
    clipboard._replaced.clear()  # As a restart does.
    assert "no longer have" in await say("Undo that")
    assert held.read_text() == "hello"


async def test_an_application_is_opened_by_any_of_its_names_and_gets_no_key(either_desktop, say, tmp_path):
    os.environ["OPENAI_API_KEY"] = "not-for-applications"
    (tmp_path / ".env").write_text("GITHUB_TOKEN=not-for-applications")
    (tmp_path / "config.toml").touch()
    load_config(tmp_path / "config.toml")
    (folder := tmp_path / "applications").mkdir()
    (script := tmp_path / "editor").write_text(f"#!/bin/sh\nenv > {tmp_path}/new; mv {tmp_path}/new {tmp_path}/ran")
    script.chmod(0o700)
    entry = f"[Desktop Entry]\nType=Application\nName=Quill Pro\nGenericName=Verse Editor\nExec={script}\n"
    (folder / "org.example.Quill.desktop").write_text(entry)
    for name in ("Quill Pro", "the verse editor", "quill"):
        assert await say(f"Open {name}.") == "Opening Quill Pro."
        await until((ran := tmp_path / "ran").exists)
        assert "not-for-applications" not in ran.read_text()
        ran.unlink()


async def test_a_missing_program_is_named(say, install, tmp_path):
    assert await say("Lock the screen") == "To lock the screen I need loginctl or xdg-screensaver. Please install it."
    assert await say("Start dictation") == "To type I need wtype or ydotool. Please install it."
    install("xdg-open", 'echo "$@" > new; mv new opened')
    assert await say("Go to example dot org") == "Opening example.org."
    await until((tmp_path / "opened").exists)
    assert (tmp_path / "opened").read_text() == "https://example.org\n"


async def test_a_lock_is_reported_only_if_the_screen_locks(say, install, tmp_path, monkeypatch):
    monkeypatch.setattr(lock, "SECONDS_TO_LOCK", 0)
    install("loginctl", '[ "$1" = lock-session ] || { [ -e hint ] && echo yes || echo no; }')
    install("pgrep", "[ -e locker ] && echo 123")
    assert (await say("Lock the screen")).startswith("I see no sign that the screen locked.")
    for sign in ("hint", "locker"):
        install("xdg-screensaver", f"touch {sign}")
        assert await say("Lock the screen") == "Locking the screen."
        (tmp_path / sign).unlink()


YDOTOOL = """
case "$*" in
    "type --file -") LC_ALL=C tr -cd ' -~' >> typed ;;
    "key --help") echo '{usage}' ;;
    "key {keys}") cat clipboard >> typed ;;
    *) exit 1 ;;
esac
"""


@pytest.mark.parametrize(
    ("usage", "keys"),
    [("Usage: key [OPTION]... [KEYCODES]...", "42:1 110:1 110:0 42:0"), ("Usage: key <key sequence>", "shift+insert")],
)
def test_every_character_arrives_where_only_ydotool_can_type(install, tmp_path, usage, keys):
    install("wtype", "echo Compositor does not support the virtual keyboard protocol >&2; exit 1")
    install("ydotool", YDOTOOL.format(usage=usage, keys=keys))
    keyboard.type_text("Plain, ")
    with pytest.raises(VoicedError, match="I need wl-paste"):
        keyboard.type_text("café")
    which = 'file=clipboard; [ "$1" = --primary ] && file=primary\n'
    install("wl-copy", which + 'case "$*" in *--clear) rm $file ;; *) cat > $file ;; esac')
    install("wl-paste", which + "cat $file")
    (tmp_path / "clipboard").write_text(" mine\n")
    keyboard.type_text("café, naïve, Zoë")
    assert (tmp_path / "typed").read_text() == "Plain, café, naïve, Zoë"
    assert (tmp_path / "clipboard").read_text() == " mine\n"
    assert not (tmp_path / "primary").exists()


@pytest.mark.parametrize("length", [400, 2000])
def test_a_long_dictation_is_given_the_time_that_ydotool_needs(install, monkeypatch, length):
    def type_slowly(command, input, timeout, **_):
        if len(input) / 25 > timeout:
            raise subprocess.TimeoutExpired(command, timeout)
        typed.append(input)
        return subprocess.CompletedProcess(command, 0)

    typed = []
    install("ydotool")
    monkeypatch.setattr(subprocess, "run", type_slowly)
    keyboard.type_text("a" * length)
    assert typed == [b"a" * length]
