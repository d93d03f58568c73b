"""Limits, slow loads, trickles and wake words, with no microphone or speaker."""

import asyncio
import re
import tomllib
from contextlib import asynccontextmanager
from pathlib import Path

import numpy as np
import pytest
from support.desk import PATIENCE, configured, until
from support.speech_servers import Groq, OpenWakeWord, Speaches, wyoming

import voiced_openai_speech
import voiced_wyoming
from voiced import Phrase, VoicedError

SOUND = np.zeros(1600, np.float32)


@asynccontextmanager
async def backend(plugin, kind, listen=None, **settings):
    [(name, build)] = getattr(plugin, f"register_{kind}s")().items()
    made = build(configured(plugins={name: {"timeout_seconds": PATIENCE} | settings}, listen=listen or {}))
    try:
        async with asyncio.timeout(PATIENCE):
            await made.start()
            yield made
    finally:
        await made.close()


async def use(made, text="Good morning."):
    if hasattr(made, "transcribe"):
        return await made.transcribe(SOUND)
    return sum([len(chunk) async for chunk in made.synthesize(Phrase(text))])


either_kind = pytest.mark.parametrize("kind", ["transcriber", "synthesizer"])


@pytest.mark.parametrize(
    ("text", "ending"),
    [("the lamp has turned ever since, " * 14 + "they say.", ","), ("granite " * 60 + "rock", "e"), ("灯" * 401, "灯")],
    ids=["clauses", "words", "no spaces"],
)
async def test_a_long_sentence_is_said_whole_in_pieces_that_groq_takes(text, ending):
    async with Groq().running() as server, backend(voiced_openai_speech, "synthesizer", url=server.url) as voice:
        samples = await use(voice, text)
    assert (" " if " " in text else "").join(server.requests) == text
    assert [piece[-1] for piece in server.requests[:-1]] == [ending] * 2
    assert samples == 100 * sum(map(len, server.requests))


@either_kind
async def test_speaches_is_given_time_to_load_and_is_kept_loaded(kind, monkeypatch):
    monkeypatch.setattr("voiced_openai_speech.connection.KEEP_EVERY", 0.05)
    async with Speaches().running() as server:
        asyncio.get_running_loop().call_later(0.3, server.may_load.set)
        async with backend(voiced_openai_speech, kind, url=server.url, timeout_seconds=0.1):
            assert server.loaded
            server.loaded.clear()
            await until(lambda: server.loaded)
    assert set(server.requests) <= {"", "Hello."}


@either_kind
async def test_a_server_that_may_charge_gets_only_the_users_requests(kind):
    async with Groq().running() as server, backend(voiced_openai_speech, kind, url=server.url) as made:
        assert await use(made)
    assert len(server.requests) == 1


@either_kind
async def test_the_manuals_example_fits_speaches(kind):
    page = (Path(__file__).parents[2] / "docs/speech-servers.md").read_text()
    settings = tomllib.loads(re.findall(r"```toml\n(.*?)```", page, re.DOTALL)[0])["plugins"]["openai_speech"]
    async with Speaches().running() as server:
        server.may_load.set()
        async with backend(voiced_openai_speech, kind, **settings | {"url": server.url}) as made:
            assert await use(made)


@either_kind
async def test_an_http_server_that_trickles_is_given_up_on(kind):
    async with Groq().running() as server:
        server.trickles = True
        async with backend(voiced_openai_speech, kind, url=server.url, timeout_seconds=0.3) as made:
            with pytest.raises(VoicedError, match="too slow"):
                await use(made)


def speaking(seconds, chunks):
    async def serve(read, write):
        await read()
        for _ in range(chunks):
            await write("audio-chunk", {"rate": 1000, "width": 2, "channels": 1}, bytes(int(2000 * seconds)))
            await asyncio.sleep(0.02)
        await write("audio-stop")

    return serve


async def chattering(_, write):
    while True:
        await write("transcript-chunk", {"text": ""})
        await asyncio.sleep(0.02)


@pytest.mark.parametrize(("kind", "serve"), [("transcriber", chattering), ("synthesizer", speaking(0.001, 10**6))])
async def test_a_wyoming_server_that_trickles_is_given_up_on(kind, serve):
    async with wyoming(serve) as address, backend(voiced_wyoming, kind, timeout_seconds=0.3, **{kind: address}) as made:
        with pytest.raises(VoicedError, match="too slow"):
            await use(made)


async def test_a_voice_that_keeps_ahead_of_its_playing_may_outlast_the_timeout():
    async with (
        wyoming(speaking(1, 60)) as address,
        backend(voiced_wyoming, "synthesizer", timeout_seconds=1, synthesizer=address) as voice,
    ):
        assert await use(voice) == 60_000


@pytest.mark.parametrize(
    ("phrase", "named", "names", "chosen"),
    [
        ("jarvis", "", (), "hey_jarvis"),
        ("Hey, Mycroft", "", (), "hey_mycroft"),
        ("ok nabu", "", (), "okay_nabu"),
        ("jarvis", "alexa", (), "alexa"),
        ("jarvis", "hey_jarvis_v0.1", (), "hey_jarvis"),
        ("jarvis", "hey_jarvis", ("alexa_v0.1", "hey_jarvis_v0.1"), "hey_jarvis_v0.1"),
        ("jarvis", "", ("hey_jarvis", "jarvis"), "jarvis"),
    ],
)
async def test_a_wake_server_listens_for_the_users_word(phrase, named, names, chosen, monkeypatch):
    monkeypatch.setattr("voiced_wyoming.backends.SECONDS_TO_DETECT", 0.0)
    async with (
        wyoming((server := OpenWakeWord(*names)).serve) as address,
        backend(
            voiced_wyoming, "wake_detector", {"wake_phrase": phrase}, wake_detector=address, wake_word=named
        ) as ears,
    ):
        await ears.detect(SOUND)
    assert server.listened_for == [[chosen]]


@pytest.mark.parametrize(("phrase", "named"), [("computer", ""), ("jarvis", "hey_jarvs")])
async def test_a_word_that_the_server_lacks_is_named_and_no_sound_is_sent(phrase, named):
    async with (
        wyoming((server := OpenWakeWord()).serve) as address,
        backend(
            voiced_wyoming, "wake_detector", {"wake_phrase": phrase}, wake_detector=address, wake_word=named
        ) as ears,
    ):
        with pytest.raises(VoicedError, match=f'cannot listen for "{named or phrase}". It has: okay_nabu, hey_jarvis'):
            await ears.detect(SOUND)
    assert not server.listened_for
