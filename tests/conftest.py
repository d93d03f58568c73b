import os
import tempfile

import pytest
from support.servers import ChatServer, ElevenLabsServer


@pytest.fixture(autouse=True)
def private_environment(monkeypatch):
    """No test sees the user's settings, keys, daemon or sound server. Only the model cache is shared."""
    environment = dict(os.environ)
    for name in environment:
        if name.startswith("VOICED_") or name.endswith("_API_KEY"):
            del os.environ[name]
    with tempfile.TemporaryDirectory(prefix="voiced-") as folder:  # Short: a socket's path has a limit.
        os.environ.update(
            XDG_CONFIG_HOME=folder, XDG_DATA_HOME=folder, XDG_RUNTIME_DIR=folder, PULSE_SERVER=f"unix:{folder}/sound"
        )
        yield
    monkeypatch.undo()
    os.environ.clear()
    os.environ.update(environment)


@pytest.fixture
async def chat():
    async with ChatServer().running() as server:
        os.environ.update(VOICED_LLM__MODEL="openai/test", VOICED_LLM__API_BASE=server.url)
        yield server


@pytest.fixture
async def elevenlabs():
    async with ElevenLabsServer().running() as server:
        yield server
