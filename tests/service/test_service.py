"""The service's files and commands. The managers themselves are scripts that note their arguments."""

import asyncio
import os
import plistlib
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest
from support.command import VOICED, daemon, use_parrot, voiced, write_hook
from support.desk import until
from support.pulse import process

from voiced import VoicedError
from voiced.service.launchd import Launchd
from voiced.service.systemd import Systemd

AWKWARD = "my files 100% $HOME"


@pytest.fixture
def program(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")

    def make(name, script=""):
        (file := tmp_path / name).write_text(f'#!/bin/sh\necho "$*" >> {tmp_path}/calls\n{script}')
        file.chmod(0o755)
        return lambda: (tmp_path / "calls").read_text().splitlines()

    return make


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
@pytest.mark.parametrize("folder", [AWKWARD, "ada's"])
def test_systemd_finds_no_fault_in_the_unit(folder, tmp_path):
    (python := tmp_path / folder / "python").parent.mkdir()
    python.symlink_to(sys.executable)
    unit = Systemd().render([str(python), "-m", "voiced", "run"], {"XDG_DATA_HOME": AWKWARD})
    (file := tmp_path / "voiced.service").write_bytes(unit)
    verdict = subprocess.run(["systemd-analyze", "--user", "verify", file], capture_output=True, text=True)
    assert (verdict.returncode, verdict.stdout + verdict.stderr) == (0, "")


async def test_the_service_is_installed_controlled_and_removed(program, tmp_path, monkeypatch):
    calls = program("systemctl", "echo ActiveState=active; echo StatusText=idle")
    program("journalctl")
    monkeypatch.setenv("OPENAI_API_KEY", "sk-not-for-the-unit")
    (config := tmp_path / f"{AWKWARD}.toml").touch()
    assert "voiced service install" in (await voiced("service", "start")).complaint

    installed = await voiced("service", "install", "--config", config)
    assert "does not see this shell's OPENAI_API_KEY" in installed.error
    unit = Systemd().file.read_text()
    assert f'"run" "--config" "{str(config).replace("%", "%%")}"\n' in unit
    assert "sk-not" not in unit
    assert (await voiced("service", "status")).out == "running: idle\n"
    for command in ("stop", "start", "logs", "uninstall"):
        assert (await voiced("service", command)).status == 0
    assert not Systemd().file.exists()
    assert [call.split()[1] for call in calls()] == (
        "daemon-reload enable restart show stop start --no-pager disable daemon-reload".split()
    )


async def test_a_mistake_in_the_services_own_config_is_named(program, tmp_path):
    program("systemctl", 'echo ActiveState=failed; echo StatusText=; [ "$2" != start ]')
    (config := tmp_path / f'{AWKWARD} "a\\n".toml').write_text('[listen]\nmode = "opne"')
    Systemd().install(config)
    os.environ["VOICED_LISTEN__MODE"] = "open"  # The service does not see it.
    status, start = await voiced("service", "status"), await voiced("service", "start")
    assert (status.status, start.status, status.out.splitlines()[0]) == (1, 1, "failed")
    for text in (status.out, start.error):
        assert f"{config}: listen.mode should be" in text

    config.write_text("[plugins.web]\ntimeout_seconds = 0")
    assert "[plugins.web]" in (await voiced("service", "status")).out


async def test_a_manager_that_cannot_be_reached_is_explained(program):
    program("systemctl", "echo 'Failed to connect to bus: No medium found' >&2; exit 1")
    assert "without sudo" in (await voiced("service", "install")).complaint
    assert not Systemd().file.exists()


def test_a_first_install_that_fails_leaves_nothing(program):
    calls = program("systemctl", '[ "$2" != restart ]')
    with pytest.raises(VoicedError, match="restart"):
        Systemd().install(None)
    assert not list(Systemd().file.parent.iterdir())
    assert calls()[-2:] == ["--user disable --now voiced.service", "--user daemon-reload"]


@pytest.mark.parametrize(("state", "last_call"), [("active", "start"), ("inactive", "stop")])
def test_a_later_install_that_fails_puts_the_earlier_one_back(state, last_call, program):
    service = Systemd()
    refuse = f'! {{ [ "$2" = restart ] && grep -q broken.toml {service.file}; }}'
    calls = program("systemctl", f"echo ActiveState={state}; echo StatusText=idle; {refuse}")
    service.install(None)
    earlier = service.file.read_bytes()
    with pytest.raises(VoicedError, match="restart"):
        service.install(Path("broken.toml"))
    assert service.file.read_bytes() == earlier
    assert "--user daemon-reload" in calls()[-3:]
    assert calls()[-1] == f"--user {last_call} voiced.service"


def test_a_launchd_agent_that_fails_to_load_is_removed(program, tmp_path, monkeypatch):
    program("launchctl", "exit 5")
    monkeypatch.setenv("HOME", str(tmp_path))
    with pytest.raises(VoicedError, match="bootstrap"):
        Launchd().install(None)
    assert not Launchd().file.exists()


def test_the_service_finds_the_shells_cuda_libraries(program, monkeypatch):
    program("systemctl")
    monkeypatch.setenv("LD_LIBRARY_PATH", "/opt/cuda/lib64")
    Systemd().install(None)
    assert 'Environment="LD_LIBRARY_PATH=/opt/cuda/lib64"' in Systemd().file.read_text()


def test_the_launchd_agent(program, tmp_path, monkeypatch):
    calls = program("launchctl", '[ "$1" != print ]')
    monkeypatch.setenv("HOME", str(home := tmp_path / "Ada & <Bo>"))
    monkeypatch.setenv("OPENAI_API_KEY", "sk-not-for-the-agent")
    Launchd().install(Path(AWKWARD))

    agent = plistlib.loads(text := (file := home / "Library/LaunchAgents/voiced.plist").read_bytes())
    assert agent["ProgramArguments"] == [
        sys.executable,
        "-P",
        "-m",
        "voiced",
        "run",
        "--config",
        f"{Path.cwd()}/{AWKWARD}",
    ]
    assert (agent["Label"], agent["RunAtLoad"], agent["KeepAlive"]) == ("voiced", True, {"SuccessfulExit": False})
    assert agent["StandardOutPath"] == f"{home}/Library/Logs/voiced.log"
    assert b"sk-not" not in text
    assert calls()[-1] == f"bootstrap gui/{os.getuid()} {file}"
    assert (Launchd().state(), Launchd().config()) == ("stopped", Path.cwd() / AWKWARD)


@pytest.mark.skipif(sys.platform != "linux", reason="needs abstract sockets")
async def test_it_is_ready_with_no_microphone_and_only_a_live_loop_feeds_the_watchdog(tmp_path):
    use_parrot()
    write_hook(
        "jam",
        f"""
        import os, time
        from voiced import Model, hookimpl

        class Jam(Model):
            async def stream(self, request):
                open("{tmp_path}/jammed", "w").close()
                while os.path.exists("{tmp_path}/jammed"):
                    time.sleep(0.05)
                yield "Done."

        @hookimpl
        def register_models():
            return {{"jam": lambda config: Jam()}}
        """,
    )
    messages, loop = [], asyncio.get_running_loop()
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"\0{tmp_path}")
        loop.add_reader(systemd, lambda: messages.append(systemd.recv(4096).decode()))
        os.environ.update(NOTIFY_SOCKET=f"@{tmp_path}", WATCHDOG_USEC="400000", VOICED_LLM__MODEL="jam")
        async with daemon(tmp_path / "log") as running:
            await until(lambda: any("microphone" in message for message in messages))
            assert messages[0] == "READY=1"
            assert messages[-1].startswith("WATCHDOG=1\nSTATUS=")

            asking = asyncio.create_task(voiced("ask", "Jam."))
            await until((tmp_path / "jammed").exists)
            await asyncio.sleep(0.2)
            messages.clear()
            await asyncio.sleep(1)
            assert not messages
            (tmp_path / "jammed").unlink()
            await asking
            running.process.send_signal(signal.SIGTERM)
            await until(lambda: "STOPPING=1" in messages)
        loop.remove_reader(systemd)


async def test_the_journal_gets_priorities_and_no_timestamps():
    use_parrot()
    script = f'export JOURNAL_STREAM=$(stat -L -c %d:%i /proc/$$/fd/1); exec "{VOICED}" run'
    async with process("sh", "-c", script, stdout=PIPE) as running:
        assert await running.stdout.readline() == b"<6>Loading the models.\n"
        assert (await running.stdout.readline()).startswith(b"<3>No microphone")
