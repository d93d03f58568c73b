"""The `voiced` command, with no daemon running."""

import json
import re

import pytest
import soundfile
from support.command import forbid_the_network, voiced
from support.servers import unused_url
from support.sounds import hiss, plain, speech


async def test_a_recording_is_answered_with_no_config_and_then_with_no_network(tmp_path):
    soundfile.write(request := tmp_path / "In.MP3", await speech("What is the capital of France?", rate=44100), 44100)
    command = "ask", "--audio", request, "--out", tmp_path / "out.wav", "--json"
    assert (await voiced(*command)).status == 0
    forbid_the_network(tmp_path)
    result = await voiced(*command)
    assert result.status == 0, result.error
    answer = json.loads(result.out)
    assert plain(answer.pop("transcript")) == "what is the capital of france"
    assert "Paris" in answer.pop("text")
    assert answer == {"route": "model", "tool_calls": []}
    assert soundfile.info(tmp_path / "out.wav").duration > 0.5


async def test_a_models_text_cannot_drive_the_terminal(chat):
    chat.reply = "[bold]Hi[/] \x1b]0;title\x07there"
    result = await voiced("ask", "Hello", "there")
    assert (result.out, result.error) == ("[bold]Hi[/] ]0;titlethere\n", "")
    assert chat.messages == ["Hello there"]


async def test_a_terminal_without_accents_gets_the_rest(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert (await voiced("say", "--print", "Hello, Zoë.")).out == "Hello, Zo?.\n"


async def test_the_version():
    assert re.fullmatch(r"voiced \d+\.\d+\.\d+\n", (await voiced("--version")).out)


async def test_say_prints_a_line_per_sentence():
    result = await voiced("say", "--print", "<think>Hm.</think>**Dr. Elm** paid $4. Nice ☕")
    assert result.out == "Doctor Elm paid four dollars.\nNice\n"


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["ask"], "either a request or --audio"),
        (["ask", " "], "empty"),
        (["ask", "x" * 20_001], "limit is 20,000"),
        (["ask", "--audio", "missing.wav"], "Cannot read missing.wav"),
        (["ask", "--audio", __file__], "not audio"),
        (["ask", "--audio", "hiss.wav"], "no speech"),
        (["say", "Hi", "--out", "missing/out.wav"], "Cannot write"),
        (["--config", "missing.toml", "run"], "Cannot read missing.toml"),
        (["listen"], "not running"),
    ],
)
async def test_a_mistake_gets_one_sentence(arguments, advice, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    soundfile.write("hiss.wav", hiss(2), 16_000)
    assert advice in (await voiced(*arguments)).complaint


async def test_an_unreachable_model_gets_one_sentence(monkeypatch):
    monkeypatch.setenv("VOICED_LLM__MODEL", "openai/test")
    monkeypatch.setenv("VOICED_LLM__API_BASE", unused_url())
    assert "Cannot reach openai/test" in (await voiced("ask", "Hello")).complaint


async def test_bench_times_every_stage(chat):
    result = await voiced("bench", "--count", "2")
    rows = {name: int(p50) for name, p50, _ in (line.rsplit(None, 2) for line in result.out.splitlines()[-4:])}
    assert list(rows) == ["transcription", "end of turn", "first token", "first sound"]
    assert 0 < rows["transcription"] <= rows["first token"] <= rows["first sound"]
