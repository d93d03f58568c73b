"""With a real MPD server."""

import asyncio
import os
from pathlib import Path

import pytest
import soundfile
from support.desk import until
from support.pulse import process
from support.sounds import quiet

from voiced_desktop import music
from voiced_desktop.system import mpd_server

SONGS = [
    ("Björk", "Debut", "Human Behaviour"),
    ("Pink Floyd", "Meddle", "Echoes"),
    ("The Beatles", "Help!", "Yesterday"),
    ("Radiohead", "Kid A", "Everything in Its Right Place"),
]


@pytest.fixture(autouse=True)
async def library(tmp_path):
    for artist, album, title in SONGS:
        with soundfile.SoundFile(tmp_path / f"{title}.flac", "w", 16000, 1) as file:
            file.artist, file.album, file.title = artist, album, title
            file.write(quiet(120))
    (config := tmp_path / "mpd.conf").write_text(
        f'music_directory "{tmp_path}"\ndb_file "{tmp_path}/db"\nbind_to_address "{os.environ["MPD_HOST"]}"\n'
        'zeroconf_enabled "no"\naudio_output {\ntype "null"\nname "none"\n}\n'
    )
    async with process("mpd", "--no-daemon", config):
        await until(lambda: Path(os.environ["MPD_HOST"]).exists() and (tmp_path / "db").exists())
        async with mpd_server.connected() as server:
            while "updating_db" in await server.status():
                await asyncio.sleep(0.02)
        yield


async def test_an_artist_a_song_and_back_again(say):
    assert await say("What song is this?") == "Nothing is playing."
    assert await say("Play something by Bjork") == "Playing Björk."
    assert await say("Who sings this?") == "This is Human Behaviour by Björk."
    assert await say("Play the song Echoes by Pink Floid") == "Playing Echoes."
    assert await say("Undo that") == "I went back to the song from before."
    assert await say("Put on some Beatles") == "Playing The Beatles."
    await say("Pause the music")
    assert await say("What is playing?") == "This is Yesterday by The Beatles, paused."
    music._names_lately.cache_clear()
    assert await say("Play Meddle") == "Playing Meddle."
    assert (await say("Play chess")).startswith("I can't do that.")
    assert await say("Play something by Nina Simone") == "I found no Nina Simone in your music."


async def test_any_music(say):
    assert await say("Play some music") == "Playing your music."
    assert (await say("What song is this?")).startswith("This is ")
    assert await say("Undo that") == "I stopped that music, and took it off the queue."


async def test_a_time_is_not_taken_for_part_of_a_long_title(say, answers):
    music._names_lately.cache_clear()
    for opening in ("Play", "Play the song"):
        answers[:] = ["No"]
        await say(f"{opening} Everything in Its Right Place at five")
        assert await say("What song is this?") == "Nothing is playing."
    assert await say("Play Everything in the Right Place") == "Playing Everything in Its Right Place."
