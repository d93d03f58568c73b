"""What is playing, and playing music from an MPD server's library."""

import asyncio
import random
import re
import time
import unicodedata
from contextlib import suppress
from functools import lru_cache
from typing import Annotated, Any

from rapidfuzz import fuzz, process, utils

from voiced import Context, Slot, VoicedError, tool
from voiced_desktop.media import press
from voiced_desktop.system import mpd_server, players

TAGS = ("artist", "album", "title", "genre")
ALIKE, MOST_SONGS = 82, 200
CANNOT_SEARCH = (
    "I can only search an MPD server's music, and none answers. Start it in your player, and I can steer it."
)


@tool(
    effect="reads",
    private=False,
    untrusted=True,
)
async def get_playing() -> str:
    """Name the song that this computer is playing."""
    player = await players.likeliest()
    if player.status == "stopped":
        return "Nothing is playing."
    if not player.title:
        return "The player does not say what this is."
    return f"This is {player.title}{f' by {player.artist}' * bool(player.artist)}{'' if player.is_on else ', paused'}."


async def _take_back(kept: dict[str, Any]) -> str:
    if "added" not in kept:
        await press("pause")
        return "It is paused again."
    async with mpd_server.connected() as server:
        await server.stop()
        queued = {song["id"] for song in await server.playlistinfo()}
        for song in queued.intersection(kept["added"]):
            await server.deleteid(song)
        if kept["state"] != "stop" and kept["songid"] in queued:
            await server.seekid(kept["songid"], kept["elapsed"])
            await server.pause(int(kept["state"] == "pause"))
            return "I went back to the song from before."
    return "I stopped that music, and took it off the queue."


@tool(
    effect="changes",
    private=False,
    proposal=lambda name=None: f"Play {name or 'some music'}?",
    undo=_take_back,
)
async def play_music(context: Context, name: str | None = None) -> str:
    """Play an artist, album, song or genre from the user's own library. With no name, play any music."""
    return await _play(context, name)


async def _play(context: Context, name: str | None) -> str:
    running = await players.running()
    if not name and running and (running[0].status != "stopped" or running[0].name != "mpd"):
        if await press("play"):
            context.keep_for_undo({})
        return f"Playing {running[0].title}." if running[0].title else "Playing."
    if not any(player.name == "mpd" for player in running):
        raise VoicedError(CANNOT_SEARCH if name else players.NONE_RUNNING)
    async with mpd_server.connected() as server:
        title, files = await _found(server, name) if name else ("your music", await _any(server))
        before = await server.status()
        start = int(before.get("song", -1)) + 1  # After the current song, so that the user's queue stays.
        added = [await server.addid(file, start + place) for place, file in enumerate(files[:MOST_SONGS])]
        await server.playid(added[0])
    for player in running:
        if player.is_on and player.name != "mpd" and player.name != f"{players.MPRIS}mpd":
            players.held.discard(player.name)
            with suppress(VoicedError):
                await player.press("pause")
    context.keep_for_undo({"added": added, **{key: before.get(key) for key in ("state", "songid", "elapsed")}})
    return f"Playing {title}."


@lru_cache(1)
def _names_lately(_minute: float) -> list[str]:
    async def listed() -> list[str]:
        async with mpd_server.connected() as server:
            return [_plain(entry[tag]) for tag in TAGS for entry in await server.list(tag)]

    try:
        return asyncio.run(listed())
    except VoicedError:
        return []


def _in_the_library(name: str) -> str | None:
    names = _names_lately(time.monotonic() // 60)
    return name if process.extractOne(_plain(name), names, scorer=fuzz.ratio, score_cutoff=ALIKE) else None


@tool(
    effect="changes",
    private=False,
    undo=_take_back,
)
async def play_by_name(context: Context, name: Annotated[str, Slot(_in_the_library)]) -> str:
    """Play an artist, album or song that is known to be in the user's library.

    Args:
        name: What shall I play?
    """
    # Only the library can tell "play Queen" from "play chess", which is not for this skill.
    return await _play(context, name)


async def _any(server: Any) -> list[str]:
    if not (files := [entry["file"] for entry in await server.list("file")]):
        raise VoicedError("MPD's library is empty. Check its music_directory.")
    return random.sample(files, len(files))


async def _found(server: Any, name: str) -> tuple[str, list[str]]:
    """What it is called in the library, and its files. "Time by Pink Floyd" is tried whole, and then in two."""
    work, _, artist = name.rpartition(" by ")
    match = await _nearest(server, name, TAGS)
    if not match and work and (by := await _nearest(server, artist, ("artist",))):
        match = (*found, *by) if (found := await _nearest(server, work, ("title", "album"), *by)) else None
    if not match:
        raise VoicedError(f"I found no {name} in your music.")
    files = [song["file"] for song in await server.find(*match)]
    return match[1], random.sample(files, len(files)) if match[0] in ("artist", "genre") else files


async def _nearest(server: Any, name: str, tags: tuple[str, ...], *within: str) -> tuple[str, ...] | None:
    """The tag and the value that are spelt most like it. A transcriber guesses at a name's spelling."""
    values = [(tag, entry[tag]) for tag in tags for entry in await server.list(tag, *within)]
    names = [_plain(value) for _, value in values]
    best = process.extractOne(_plain(name), names, scorer=fuzz.ratio, score_cutoff=ALIKE)
    return values[best[2]] if best else None


def _plain(name: str) -> str:
    unaccented = "".join(letter for letter in unicodedata.normalize("NFKD", name) if not unicodedata.combining(letter))
    return re.sub(r"^(the|some) | (music|songs)$|\band\b| ", "", utils.default_process(unaccented))
