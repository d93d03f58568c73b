import os

import pytest
from support.home import private_home
from support.large_models import spare_cache
from support.pulse import pipewire, sound_server
from support.servers import ChatServer, ElevenLabsServer


@pytest.fixture(autouse=True)
def private_environment(monkeypatch):
    with private_home():
        yield
        monkeypatch.undo()


@pytest.fixture
def large_models():
    with spare_cache() as cache:
        yield cache


@pytest.fixture
async def chat():
    async with ChatServer().running() as server:
        os.environ.update(VOICED_LLM__MODEL="openai/test", VOICED_LLM__API_BASE=server.url)
        yield server


@pytest.fixture
async def elevenlabs():
    async with ElevenLabsServer().running() as server:
        yield server


@pytest.fixture(params=["PulseAudio", "PipeWire"])
async def either_server(request):
    async with pipewire() if request.param == "PipeWire" else sound_server():
        yield request.param
