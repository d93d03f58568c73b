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
from voiced_desktop.locale import locale, say
from voiced_desktop.media import press
from voiced_desktop.system import mpd_server, players

TAGS = ("artist", "album", "title", "genre")
ALIKE, MOST_SONGS = 82, 200


@tool(
    effect="reads",
    private=False,
    untrusted=True,
)
async def get_playing() -> str:
    """Name the song that this computer is playing."""
    player = await players.likeliest()
    if player.status == "stopped":
        return say("song-none")
    if not player.title:
        return say("song-unknown")
    return say("song" if player.is_on else "song-paused", title=player.title, artist=player.artist)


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
    return None if _place_of(name, _names_lately(time.monotonic() // 60)) is None else name


async def _take_back(kept: dict[str, Any]) -> str:
    if "added" not in kept:
        await press("pause")
        return say("media-undone", action="pause")
    async with mpd_server.connected() as server:
        await server.stop()
        queued = {song["id"] for song in await server.playlistinfo()}
        for song in queued.intersection(kept["added"]):
            await server.deleteid(song)
        if kept["state"] != "stop" and kept["songid"] in queued:
            await server.seekid(kept["songid"], kept["elapsed"])
            await server.pause(int(kept["state"] == "pause"))
            return say("music-restored")
    return say("music-stopped")


@tool(
    effect="changes",
    private=False,
    proposal=lambda name=None: say("music-proposal", name=name),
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
        return say("music-resumed", title=running[0].title)
    if not any(player.name == "mpd" for player in running):
        raise VoicedError(say("music-cannot-search" if name else "no-player"))
    async with mpd_server.connected() as server:
        title, files = await _found(server, name) if name else (None, await _any(server))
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
    return say("music-started", title=title)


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
    work, _, artist = name.rpartition(locale.words["music"]["by"])
    match = await _nearest(server, name, TAGS)
    if not match and work and (by := await _nearest(server, artist, ("artist",))):
        match = (*found, *by) if (found := await _nearest(server, work, ("title", "album"), *by)) else None
    if not match:
        raise VoicedError(say("music-not-found", name=name))
    files = [song["file"] for song in await server.find(*match)]
    return match[1], random.sample(files, len(files)) if match[0] in ("artist", "genre") else files


async def _nearest(server: Any, name: str, tags: tuple[str, ...], *within: str) -> tuple[str, ...] | None:
    """The tag and the value that are spelt most like it."""
    values = [(tag, entry[tag]) for tag in tags for entry in await server.list(tag, *within)]
    place = _place_of(name, [_plain(value) for _, value in values])
    return None if place is None else values[place]


def _place_of(name: str, plain_names: list[str]) -> int | None:
    """Of the one that is spelt most like it, as a transcriber guesses at a name's spelling."""
    if not (best := process.extractOne(_plain(name), plain_names, scorer=fuzz.ratio, score_cutoff=ALIKE)):
        return None
    plain, score, place = best
    # A long title is still alike with "at five" after it, but then it is more alike without.
    shorter = (name[: space.start()] for space in re.finditer(" ", name))
    return None if any(fuzz.ratio(_plain(words), plain) > score for words in shorter) else place


def _plain(name: str) -> str:
    unaccented = "".join(letter for letter in unicodedata.normalize("NFKD", name) if not unicodedata.combining(letter))
    return re.sub(locale.words["music"]["padding"], "", utils.default_process(unaccented)).replace(" ", "")
