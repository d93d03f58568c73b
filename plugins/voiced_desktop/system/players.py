"""The media players that are running: any with MPRIS, an MPD server, or on macOS Music and Spotify."""

import asyncio
import sys
from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from voiced import VoicedError, formats
from voiced_desktop.locale import say
from voiced_desktop.system import mpd_server
from voiced_desktop.system.bus import BUS, BusError, Interface
from voiced_desktop.system.programs import applescript, run

Action = Literal["play", "pause", "next", "previous"]

MPRIS = "org.mpris.MediaPlayer2."
ON_A_MAC = """repeat with player in {"Spotify", "Music"}
if application player is running then return run script "tell application \\"" & player & "\\" to " & item 1 of argv
end repeat
error "Neither Music nor Spotify is running\""""
MAC_WORDS = {"next": "next track", "previous": "previous track"}

held: set[str] = set()
"""The players that voiced has paused for a turn, and that it will start again."""
_last_used = [""]


@dataclass(frozen=True)
class Player(ABC):
    name: str
    status: str
    """`playing`, `paused` or `stopped`."""
    title: str = ""
    artist: str = ""

    @property
    def is_on(self) -> bool:
        """Whether it is playing, as far as the user is concerned."""
        return self.status == "playing" or self.name in held

    @abstractmethod
    async def press(self, action: Action) -> None: ...


class MprisPlayer(Player):
    async def press(self, action: Action) -> None:
        await _interface(self.name).call(action.title())


class MpdPlayer(Player):
    async def press(self, action: Action) -> None:
        async with mpd_server.connected() as server:
            await (server.pause(1) if action == "pause" else getattr(server, action)())


class MacPlayer(Player):
    async def press(self, action: Action) -> None:
        await _on_a_mac(MAC_WORDS.get(action, action))


async def running() -> list[Player]:
    """The one that a request most likely means comes first."""
    if sys.platform == "darwin":
        asking = [_mac_player()]
    else:
        asking = [*map(_mpris_player, await _mpris_names()), _mpd_player()]
    found = [one for one in await asyncio.gather(*asking, return_exceptions=True) if isinstance(one, Player)]
    return sorted(found, key=lambda one: (not one.is_on, one.name not in _last_used, one.status != "paused"))


async def likeliest() -> Player:
    if not (players := await running()):
        raise VoicedError(say("no-player"))
    _last_used[0] = players[0].name
    return players[0]


async def hold() -> None:
    for player in await running():
        if player.status == "playing":
            with suppress(VoicedError):
                await player.press("pause")
                held.add(player.name)


async def release() -> None:
    for player in await running() if held else ():
        if player.name in held and player.status == "paused":
            with suppress(VoicedError):
                await player.press("play")
    held.clear()


def _interface(name: str) -> Interface:
    return Interface(name, "/org/mpris/MediaPlayer2", f"{MPRIS}Player")


async def _mpris_names() -> list[str]:
    with suppress(BusError):
        return [name for name in await BUS.call("ListNames") if name.startswith(MPRIS)]
    return []


async def _mpris_player(name: str) -> Player:
    facts = await _interface(name).properties()
    track = facts.get("Metadata", {})
    return MprisPlayer(
        name, facts["PlaybackStatus"].lower(), *map(_tag, map(track.get, ("xesam:title", "xesam:artist")))
    )


async def _mpd_player() -> Player:
    async with mpd_server.connected() as server:
        state, song = (await server.status())["state"], await server.currentsong()
    status = {"play": "playing", "pause": "paused"}.get(state, "stopped")
    return MpdPlayer("mpd", status, _tag(song.get("title") or song.get("name")), _tag(song.get("artist")))


async def _mac_player() -> Player:
    status = (await _on_a_mac("get player state as text")).lower()
    tags = [] if status == "stopped" else [await _on_a_mac(f"get {tag} of current track") for tag in ("name", "artist")]
    return MacPlayer("mac", status, *tags)


async def _on_a_mac(words: str) -> str:
    return await asyncio.to_thread(run, [applescript(ON_A_MAC, words)], "control the player")


def _tag(value: Any) -> str:
    return formats.listed(value) if isinstance(value, list) else str(value or "")
