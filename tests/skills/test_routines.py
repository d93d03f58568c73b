"""The morning briefing and the podcast."""

import json
import os
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from rapidfuzz import fuzz
from support.command import voiced, write_config
from support.servers import unused_url
from support.sounds import plain

from voiced.audio import files

LINES = [
    "Today we are talking about bees, so tell me, how do they find the flowers?",
    "A worker flies home and dances, and the angle of the dance points to the food.",
    "That is wonderful. What happens to them when the winter comes and it gets cold?",
    "They gather in a tight ball around the queen, and eat the honey that they saved.",
]
SCRIPT = {
    "title": "../Bees & Honey",
    "welcome": "Welcome to the show.",
    "exchanges": [{"question": LINES[n], "answer": LINES[n + 1]} for n in (0, 2)],
    "goodbye": "",
}
LONG_SCRIPT = SCRIPT | {"exchanges": SCRIPT["exchanges"] * 4}
ARTICLE = "<html><body><article>" + "".join(f"<p>Fact {n}: {line}</p>" for n, line in enumerate(LINES * 4))


async def test_the_briefing_needs_no_model_and_no_network():
    os.environ.update(VOICED_LLM__MODEL="openai/none", VOICED_LLM__API_BASE=unused_url(), TZ=f"XXX{clock_at_noon()}")
    write_config(f'[plugins.web]\nhome = "Oslo"\ngeocoding_url = "{unused_url()}"')
    for request in ("Remind me to call Sam at 6 pm", "Remind me to row tomorrow at 9", "Add eggs to the shopping list"):
        await voiced("ask", request)
    answer = json.loads((await voiced("ask", "--json", "Give me my morning briefing.")).out)
    assert answer["route"] == "routine"
    assert f"It is {datetime.now(UTC):%A}" in answer["text"]
    assert answer["text"].endswith("You have a reminder to call Sam at 6 PM today. On your shopping list: eggs.")


def clock_at_noon():
    return f"{datetime.now(UTC).hour - 12:+d}"


@pytest.fixture
async def site(tmp_path):
    async def page(request):
        return web.Response(text=ARTICLE if request.path == "/bees" else "<p>Log in.</p>", content_type="text/html")

    app = web.Application()
    app.router.add_get("/{name}", page)
    write_config(f'[plugins.web]\nallowed_networks = ["127.0.0.1/32"]\n[plugins.podcast]\nfolder = "{tmp_path}/out"')
    async with TestServer(app) as server:
        yield str(server.make_url("/"))


async def test_an_article_becomes_an_mp3_of_the_script_in_two_voices(chat, site, tmp_path):
    chat.replies = [json.dumps(LONG_SCRIPT), json.dumps(SCRIPT)]
    made = await voiced("ask", f"Make a 30 second podcast of {site}bees")
    assert made.out.startswith("Your podcast is ready"), made.error
    assert "Fact 15" in chat.requests[0]["messages"][1]["content"]
    assert "has 252 words and needs 80" in chat.messages[0]
    assert chat.requests[1]["response_format"]["json_schema"]["schema"]["properties"]["exchanges"]["maxItems"] == 3
    mp3 = tmp_path / "out/bees-honey.mp3"
    assert mp3.read_bytes().startswith(b"ID3")
    assert mp3.with_suffix(".txt").read_text().startswith("host: Welcome")
    heard = json.loads((await voiced("ask", "--json", "--audio", mp3)).out)["transcript"]
    assert fuzz.ratio(plain(heard), plain(" ".join([SCRIPT["welcome"], *LINES]))) > 90
    sound = files.decode(mp3.read_bytes())
    assert pitch(sound[:48_000]) > 1.3 * pitch(sound[-48_000:])


def pitch(sound):
    frames = [frame for frame in sound.reshape(-1, 800) if frame.std() > 0.05]
    return np.median([16_000 / (40 + np.correlate(f, f, "full")[839:1030].argmax()) for f in frames])


async def test_elevenlabs_speaks_each_part_in_its_own_voice(chat, elevenlabs, site, tmp_path):
    chat.reply = json.dumps(SCRIPT)
    os.environ.update(VOICED_VOICE__SYNTHESIZER="elevenlabs", VOICED_ELEVENLABS__API_KEY="key")
    os.environ.update(VOICED_ELEVENLABS__API_BASE=elevenlabs.url, VOICED_ELEVENLABS__VOICE="ann")
    order = "routine", "run", "podcast", f"url={site}bees", "minutes=0.5"
    assert "plugins.podcast.guest" in (await voiced(*order)).error
    os.environ["VOICED_PLUGINS__PODCAST__GUEST"] = "bob"
    assert (await voiced(*order)).status == 0
    said = {
        voice: " ".join(one["text"] for one in elevenlabs.requests if one["voice"] == voice) for voice in ("ann", "bob")
    }
    assert ("Welcome" in said["ann"], "queen" in said["bob"], "queen" in said["ann"]) == (True, True, False)
    assert Path(tmp_path, "out/bees-honey.mp3").exists()


async def test_a_page_with_no_article_makes_no_podcast(chat, site, tmp_path):
    assert "too little text" in (await voiced("routine", "run", "podcast", f"url={site}login")).error
    assert (chat.requests, (tmp_path / "out").exists()) == ([], False)
