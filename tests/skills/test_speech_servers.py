"""OpenAI's audio routes on a local server; Wyoming against the real wyoming-piper and wyoming-faster-whisper."""

import asyncio
import io
import os
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import numpy as np
import pytest
import soundfile
from aiohttp import web
from huggingface_hub import hf_hub_download
from support.desk import desk, until
from support.pulse import process
from support.servers import Server, unused_url
from support.sounds import alike, speech
from support.speech_servers import WAV_HEADER, OpenWakeWord, wyoming

import voiced_openai_speech
import voiced_wyoming
from voiced import events
from voiced.common.samples import to_pcm
from voiced.stt.whisper.names import model_source
from voiced.weights.cache import whisper_model

QUESTION = "What is the capital of Peru?"


class AudioServer(Server):
    """Its speech is a stream with no length, which stalls after a second."""

    def __init__(self):
        super().__init__()
        self.uploads, self.keys, self.hung_up = [], set(), asyncio.Event()

    def routes(self):
        return [web.post("/v1/audio/transcriptions", self.transcribe), web.post("/v1/audio/speech", self.speak)]

    async def transcribe(self, request):
        self.keys.add(request.headers.get("Authorization"))
        form = await request.post()
        self.uploads.append((form["model"], form["language"], soundfile.info(io.BytesIO(form["file"].file.read()))))
        return self.refuse() if self.refusal else web.json_response({"text": f" Jarvis, {QUESTION}"})

    async def speak(self, request):
        self.keys.add(request.headers.get("Authorization"))
        self.requests.append(await request.json())
        if self.refusal:
            return self.refuse()
        sound = WAV_HEADER + to_pcm(0.2 * np.sin(np.arange(22_050) * 2 * np.pi * 440 / 22_050))
        await (response := web.StreamResponse()).prepare(request)
        for start, end in [(0, 21), (21, 1001), (1001, None)]:
            await response.write(sound[start:end])
            await asyncio.sleep(0.01)
        try:
            await until(lambda: request.transport is None)
        finally:
            self.hung_up.set()
        return response


def using_openai(**settings):
    return {
        "with_plugins": [voiced_openai_speech],
        "plugins": {"openai_speech": {"timeout_seconds": 60, **settings}},
        "listen": {"transcriber": "openai_speech", "mode": "wake"},
        "voice": {"synthesizer": "openai_speech", "chimes": False},
    }


async def test_only_addressed_talk_is_sent_and_the_reply_streams_until_it_is_stopped(chat):
    async with (
        AudioServer().running() as ears,
        AudioServer().running() as mouth,
        desk(chat, **using_openai(url=ears.url, api_key="gsk_mine", speech_url=mouth.url.removesuffix("/v1"))) as here,
    ):
        await here.say("My card's number is four five six.")
        await asyncio.sleep(1)
        assert not ears.uploads
        await here.say(f"Jarvis, {QUESTION}")
        await here.has_played(0.8)
        await here.session.ask("Stop")
        await until(mouth.hung_up.is_set)
    played = np.concatenate(here.card.played[10:60])
    assert np.abs(np.fft.rfft(played)).argmax() * 48_000 / len(played) == pytest.approx(440, abs=5)
    assert {(model, code, info.samplerate) for model, code, info in ears.uploads} == {("whisper-1", "en", 16000)}
    assert (ears.keys, mouth.keys, mouth.requests[0]["voice"]) == ({"Bearer gsk_mine"}, {None}, "alloy")


def using_wyoming(**servers):
    return {
        "with_plugins": [voiced_wyoming],
        "plugins": {"wyoming": {"timeout_seconds": 60, **servers}},
        "listen": {"mode": "wake"} | dict.fromkeys({"transcriber", "wake_detector"} & servers.keys(), "wyoming"),
        "voice": {"synthesizer": "wyoming" if "synthesizer" in servers else "piper"},
    }


@pytest.mark.parametrize("kind", ["openai", "wyoming"])
async def test_the_local_backends_take_over_from_servers_that_fail(chat, kind):
    async with AudioServer().running() as server:
        server.refusal = 401, {"error": "Incorrect key gsk_mine"}
        down = dict.fromkeys(("transcriber", "synthesizer", "wake_detector"), unused_url().split("/")[2])
        async with desk(chat, **using_openai(url=server.url) if kind == "openai" else using_wyoming(**down)) as here:
            await here.say(f"Jarvis, {QUESTION}")
            assert (await here.replied()).text == "Lima is the capital."
            assert alike(here.seen(events.UserMessage)[0].text, QUESTION)
            assert len(here.card.played) > 50
            assert ("refused the key" if kind == "openai" else "does not answer") in here.runtime.faults[0]


@asynccontextmanager
async def wyoming_server(package, folder, *options):
    address = f"unix://{(socket := folder / package[8:])}"
    async with process(sys.executable, "-m", package, "--uri", address, "--data-dir", folder, *options):
        await until(socket.exists)
        yield address


async def test_real_wyoming_servers_hear_and_speak(chat):
    folder = Path(os.environ["XDG_RUNTIME_DIR"])
    for ending in ("onnx", "onnx.json"):
        file = hf_hub_download("rhasspy/piper-voices", f"en/en_US/john/medium/en_US-john-medium.{ending}")
        (folder / f"john.{ending}").symlink_to(file)
    model = whisper_model(model_source("base"))
    async with (
        wyoming_server("wyoming_piper", folder, "--voice", "john") as voice,
        wyoming_server("wyoming_faster_whisper", folder, "--model", model, "--compute-type", "int8") as ears,
        desk(chat, **using_wyoming(transcriber=ears, synthesizer=voice)) as here,
    ):
        await here.say(f"Jarvis, {QUESTION}")
        await here.replied()
        assert alike(here.seen(events.UserMessage)[0].text, QUESTION)
        assert (here.runtime.faults, (await here.runtime.speech.voice())._retry_at) == ([], 0)
        assert len(here.card.played) > 50
        found = dict(await here.runtime.plugins.hooks.check_setup())
        assert found["wyoming tts"].startswith("piper at ")


async def test_a_wake_server_decides(chat):
    server = OpenWakeWord()
    async with wyoming(server.serve) as address, desk(chat, **using_wyoming(wake_detector=address)) as here:
        await here.card.say(await speech(f"Jarvis, {QUESTION}"))
        await asyncio.sleep(1)
        assert (bool(server.listened_for), here.seen(events.Woke)) == (True, [])
        server.said = "hey_jarvis"
        await here.say(f"Jarvis, {QUESTION}")
        assert (await here.replied()).text == "Lima is the capital."
