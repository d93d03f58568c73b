"""`voiced setup` and `voiced doctor`."""

import asyncio
import io
import os
import re
import stat
from subprocess import PIPE
from unittest.mock import AsyncMock

import pytest
from support.command import VOICED, daemon, use_parrot, voiced, write_config, write_hook
from support.pulse import hiss, into_the_microphone, needs_pulse, pactl, process, sound_server
from support.servers import OllamaServer, unused_url
from support.sounds import speech

from voiced.cli import doctor
from voiced.cli.setup import interview
from voiced.config import editing, load_config
from voiced.diagnostics.machine import Machine
from voiced.diagnostics.room import Room
from voiced.paths import config_path


@pytest.fixture(autouse=True)
def no_real_ollama():
    os.environ["OLLAMA_HOST"] = unused_url().removesuffix("/v1")


@needs_pulse
async def test_setup_tries_each_choice_and_keeps_the_users_comments():
    write_config('# Mine.\n[listen]\nmode = "open"  # For now.\n')
    sentence, phrase = await speech("Open the window."), await speech("Computer.")  # Setup records for only so long.
    async with sound_server(), hiss(), OllamaServer().running() as ollama:
        os.environ["OLLAMA_HOST"] = (server := ollama.url.removesuffix("/v1")).removeprefix("http://")
        async with process(VOICED, "setup", stdin=PIPE, stdout=PIPE) as setup:

            async def at(prompt, answer=None):
                seen = await asyncio.wait_for(setup.stdout.readuntil(prompt.encode()), 120)
                if answer is not None:
                    setup.stdin.write(f"{answer}\n".encode())
                return seen.decode()

            await at("2. Desk", "9\n2\ny")
            await at("Say a sentence now.")
            await into_the_microphone(sentence)
            assert "window" in await at("Keep it?", "y")
            await at("Speaker", "nothing\ny")
            assert "no speaker is called" in await at("Keep it?", "n\nn")
            await at("Voice", "\ny")
            assert "just spoken" in await at("Keep it?", "y")
            await at("Wake phrase", "...\ncomputer\ny")
            assert "at least one word" in await at('Say "computer" now.')
            await into_the_microphone(phrase)
            assert "That woke it." in await at("Keep it?", "y")
            await at("2. llama3.2:latest", "2\ny")
            assert "answers in" in await at("Keep it?", "y")
            await at("Saved")
            assert await setup.wait() == 0

    assert ollama.requests[0]["model"] == "llama3.2:latest"
    assert config_path().read_text().startswith('# Mine.\n[listen]\nmode = "open"  # For now.\n')
    config = load_config()
    assert (config.listen.device, config.voice.device, config.listen.wake_phrase) == ("Desk", "", "computer")
    assert (config.llm.model, config.llm.api_base) == ("ollama_chat/llama3.2:latest", server)


async def test_a_key_goes_to_a_private_file_and_leaving_early_writes_nothing():
    answers = "\nn\n" * 4 + "anthropic/claude-sonnet-4-5\nsk-ant-mine\n"
    assert (await voiced("setup", stdin=answers)).status == 1
    assert not config_path().parent.exists()
    result = await voiced("setup", stdin=f"{answers}n\n")
    assert "sk-ant-mine" not in result.out + result.error + config_path().read_text()
    assert (env := config_path().with_name(".env")).read_text() == "ANTHROPIC_API_KEY='sk-ant-mine'\n"
    assert stat.S_IMODE(env.stat().st_mode) == 0o600


@pytest.mark.parametrize(
    "text",
    [
        '\ufeff# Note.\r\n[Listen]\r\nWake-Phrase = "old"\r\nmode = "open"',
        '# Note.\nlisten.mode = "open"\nlisten.max_seconds = 9\n[typing]\n',
        '# Note.\nlisten = { mode = "open" }\n',
    ],
)
def test_a_file_is_edited_however_it_was_written(text, tmp_path):
    (real := tmp_path / "real.toml").write_bytes(text.encode())
    (link := tmp_path / "config.toml").symlink_to(real)
    editing.save(link, {"listen.wake_phrase": 'new "one"', "piper.voice": "other"}, {})
    config = load_config(link)
    assert (config.listen.wake_phrase, config.listen.mode, config.piper.voice) == ('new "one"', "open", "other")
    assert link.is_symlink()
    assert "# Note." in real.read_text()
    assert "old" not in real.read_text()


async def test_setup_recommends_what_ollama_has_and_gives_a_cpu_time(monkeypatch, capsys):
    monkeypatch.setattr("voiced.cli.setup.this_machine", lambda: Machine(16))
    monkeypatch.setattr("sys.stdin", io.StringIO("\nn\n" * 4 + "2\nn\n"))
    async with OllamaServer().running() as ollama:
        os.environ["OLLAMA_HOST"] = ollama.host
        await asyncio.to_thread(interview, None)
    out = capsys.readouterr().out
    assert "calls tools; recommended" in out
    assert "takes seconds" in out
    config = load_config()
    assert config.llm.model == "ollama_chat/llama3.2:latest"
    assert config.llm.timeout_seconds == config.agent.max_seconds == 600


def verdicts(result):
    return {line[7:20].strip(): (line[:7].strip(), line[20:]) for line in result.out.split("\n\n")[0].splitlines()}


@needs_pulse
async def test_the_doctor_passes_a_healthy_machine_and_leaves_the_daemon_listening(either_server, tmp_path):
    use_parrot()
    async with hiss(), daemon(tmp_path / "log") as running:
        await pactl("load-module module-loopback source=speaker.monitor sink=mouth latency_msec=60 adjust_time=0")
        await running.warm()
        result = await voiced("doctor")
        passed = {subject for subject, (verdict, _) in verdicts(result).items() if verdict == "ok"}
        assert passed >= {"daemon", "microphone", "level", "speaker", "echo", "model", "keys", "plugins"}, result.out
        assert "encoder" in passed
        assert re.fullmatch(
            r"noise -\d+ dB, echo -\d+ dB after \d+ ms, \d+ dB of it removed", verdicts(result)["room"][1]
        )
        assert result.status == 0
        await running.reaches(lambda status: status["ready"])


@pytest.mark.parametrize(
    ("trials", "faulty", "advised"),
    [([False], set(), False), ([True, False], set(), True), ([True, True], {"echo"}, False)],
)
async def test_hearing_itself_is_a_fault_only_in_two_trials(trials, faulty, advised, capsys):
    checks = AsyncMock(**{"echo.side_effect": [(Room(-66, -17, -59, 0.03), heard) for heard in trials]})
    await doctor._check_room(report := doctor.Report(), checks, sample=None, quiet=None)
    assert (report.faulty, checks.echo.await_count) == (faulty, len(trials))
    assert (doctor.HEARD_ONCE in capsys.readouterr().out) == advised


@needs_pulse
async def test_the_doctor_names_each_fault_with_its_fix(chat):
    chat.refusal = 401, {"error": {"message": "Bad key."}}
    write_config('[llm]\napi_key = "my-own-secret"\n[voice]\ndevice = "nothing"')
    config_path().chmod(0o644)
    write_hook("broken", "import missing")
    async with sound_server():
        result = await voiced("doctor")
    faults = {subject: text for subject, (verdict, text) in verdicts(result).items() if verdict == "FAULT"}
    fixes = {"level": "mute switch", "speaker": "voiced devices", "model": "llm.api_key", "keys": "chmod 600"}
    fixes["plugins"] = "plugins.disable"
    assert (result.status, faults.keys()) == (1, fixes.keys())
    assert all(fix in faults[subject] for subject, fix in fixes.items())
    assert "my-own-secret" not in result.out + result.error
