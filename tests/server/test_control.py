"""Reloading, the control commands, and clients that misbehave."""

import asyncio
import gc
import json
import signal
import subprocess
import sys
import weakref
from subprocess import PIPE

import pytest
from support.command import VOICED, control, daemon, use_parrot, voiced, write_config, write_hook
from support.desk import until
from support.pulse import process

from voiced.config import load_config
from voiced.daemon.daemon import Daemon
from voiced.paths import config_path, socket_path


async def test_a_reload_lets_go_of_the_old_models_and_then_of_the_rest():
    use_parrot()
    host = Daemon(None)
    async with host.opened(load_config()):
        running = asyncio.create_task(host.run())
        await host.runtime.warm.wait()
        held = host.runtime  # As by a stuck sound driver, or a plugin that keeps its context.
        models = [weakref.ref(await part()) for part in (held.speech.voice, held.agent.models.first.backend)]
        await host.reload()
        await until(lambda: not any(model() for model in models))
        del held
        old = weakref.ref(host.runtime)
        await host.reload()
        await until(lambda: old() is None)
        running.cancel()
        await asyncio.wait([running])
    gc.unfreeze()


async def test_a_reload_keeps_the_conversation_and_a_bad_file_keeps_the_settings(chat, tmp_path):
    def prompt():
        return chat.requests[-1]["messages"][0]["content"].partition("\n")[0]

    write_config('[agent]\nsystem_prompt = "First."')
    (env := config_path().with_name(".env")).write_text("OPENAI_API_KEY=key-one")
    async with daemon(tmp_path / "log") as running:
        await running.warm()
        await voiced("ask", "One?")
        async with process(VOICED, "events", stdout=PIPE) as watcher:
            assert json.loads(await watcher.stdout.readline()) == {"type": "state", "state": "idle"}

            write_config('[agent]\nsystem_prompt = "Second."')
            env.write_text("OPENAI_API_KEY=key-two")
            running.process.send_signal(signal.SIGHUP)
            await running.shows("reloaded")
            await voiced("ask", "Two?")
            assert (prompt(), chat.messages) == ("Second.", ["One?", chat.reply, "Two?"])
            assert chat.keys == {"Bearer key-one", "Bearer key-two"}
            while b"Two?" not in await asyncio.wait_for(watcher.stdout.readline(), 30):
                pass

        env.write_text("OPENAI_API_KEY=key-three")
        for text, reason in {
            "[agent": "not valid TOML",
            '[listen]\nmode = "wale"': 'Did you mean "wake"',
            '[voice]\nsynthesizer = "pipr"': 'Did you mean "piper"',
            '[whisper]\nmodel = "/no/such/folder"': "no model folder",
            '[plugins]\nenable = ["notify"]\n[plugins.notify]\nreplys = true': "replys",
        }.items():
            write_config(text)
            complaint = (await voiced("reload")).complaint
            assert complaint.startswith("The old settings stay.")
            assert reason in complaint
            assert reason in running.output
        await voiced("ask", "Three?")
        assert (prompt(), chat.keys) == ("Second.", {"Bearer key-one", "Bearer key-two"})
        assert "Traceback" not in running.output


async def test_a_fault_that_quotes_the_user_does_not_do_so_in_the_log(tmp_path):
    use_parrot()
    write_hook(
        "phone",
        """
        from voiced import hookimpl, tool

        @tool(sentences=["ring {name}"])
        def ring(name: str):
            "Ring someone."
            return {}[name]

        @hookimpl
        def register_tools():
            return [ring]
        """,
    )
    async with daemon(tmp_path / "log") as running:
        await running.up()
        assert "Marguerite" in (await voiced("ask", "Ring Marguerite.")).complaint
        assert "KeyError" in running.output
        assert "Marguerite" not in running.output


async def test_stop_ends_the_reply_under_way(chat, tmp_path):
    chat.reply = "One. |Two."
    async with daemon(tmp_path / "log") as running:
        await running.up()
        asking = asyncio.create_task(voiced("ask", "Count."))
        await until(lambda: chat.requests)
        assert (await voiced("stop")).status == 0
        assert "Two" not in (await asking).out


@pytest.mark.parametrize("command", ["listen", "stop", "events", "reload"])
async def test_without_a_daemon_a_command_says_how_to_start_one(command):
    assert "voiced run" in (await voiced(command)).complaint


async def test_status_and_mute_work_without_a_daemon():
    assert "start muted" in (await voiced("mute")).out
    result = await voiced("status", "--json")
    assert (result.status, json.loads(result.out)["state"], json.loads(result.out)["muted"]) == (1, "stopped", True)


@pytest.mark.parametrize("command", ["--help", "status", "listen", "stop", "mute", "unmute", "events"])
def test_the_hotkey_commands_import_nothing_heavy(command):
    run = subprocess.run([sys.executable, "-X", "importtime", "-m", "voiced", command], capture_output=True, text=True)
    imported = {line.split("|")[-1].strip() for line in run.stderr.splitlines()}
    assert "voiced.cli.control" in imported
    assert not imported & {"asyncio", "pydantic", "numpy", "rich", "aiohttp", "sqlite3", "pluggy"}


async def test_the_shell_completes_commands(monkeypatch):
    for name, value in {
        "_VOICED_COMPLETE": "complete_bash",
        "COMP_WORDS": "voiced service st",
        "COMP_CWORD": "2",
    }.items():
        monkeypatch.setenv(name, value)
    assert (await voiced()).out.split() == ["start", "stop", "status"]


async def raw(request):
    reader, writer = await asyncio.open_unix_connection(socket_path())
    writer.write(request)
    return reader, writer


async def test_bad_requests_are_refused_and_bad_clients_stall_nobody(tmp_path):
    use_parrot()
    async with daemon(tmp_path / "log") as running, control() as api:
        await running.up()
        for body in ["", "[]", '{"text": 1}', "[" * 100_000, b"\xff\xfe\xfd"]:
            response = await api.post("/ask", data=body)
            assert (response.status, "must be JSON" in (await response.json())["error"]) == (400, True)
        post = b"POST /%s HTTP/1.1\r\nHost: voiced\r\n%s\r\n\r\n"
        for request, status in [
            (post % (b"ask", b"Content-Length: 300000"), b"413"),
            (post % (b"transcribe", b"Content-Length: 300000000"), b"413"),
            (post % (b"ask", b"Transfer-Encoding: chunked") + b"fffff\r\n" + b" " * 400_000, b"413"),
            (post % (b"ask", b"Content-Encoding: gzip\r\nContent-Length: 9") + b"not gzip!", b"400"),
            (post % (b"nothing", b"Content-Length: 0"), b"404"),
            (b"my private words\r\n\r\n", b"400"),
        ]:
            reader, writer = await raw(request)
            assert (await asyncio.wait_for(reader.readline(), 30)).split()[1] == status
            writer.close()

        deaf, deaf_end = await raw(b"GET /events HTTP/1.1\r\nHost: voiced\r\n\r\n")
        _, mute_end = await raw(post % (b"ask", b"Content-Length: 20") + b"{")
        _, gone = await raw(post % (b"ask", b"Content-Length: 13") + b'{"text": "a"}')
        gone.transport.abort()
        for _ in range(300):
            assert (await api.post("/ask", json={"text": "word " * 400})).ok
        await asyncio.wait_for(deaf.read(), 30)  # It was disconnected, so there is an end.
        deaf_end.close()
        mute_end.close()
        assert not any(text in running.output for text in ("Traceback", "private"))


async def test_config_commands_find_show_and_check_it(tmp_path):
    write_hook(
        "shop",
        """
        from pydantic import BaseModel, SecretStr
        from voiced import hookimpl

        class Settings(BaseModel):
            login: SecretStr
            size: int = 1

        @hookimpl
        def register_settings():
            return Settings
        """,
    )
    (file := tmp_path / "my config.toml").write_text(
        """
        llm = { api_key = "hidden-1", api_base = "http://me:hidden-2@localhost:1", options = { secret = "hidden-3" } }
        mcp.files = { command = "serve", args = ["--token", "hidden-4"], env = { LOGIN = "hidden-5" } }
        mcp.web = { url = "http://localhost:1/mcp?key=hidden-7" }
        plugins.shop = { login = "hidden-6" }
        listen.wake_phrase = "computer"
        """
    )
    assert (await voiced("config", "path")).out == f"{config_path()}\n"
    assert (await voiced("--config", file, "config", "path")).out == f"{file}\n"
    shown = (await voiced("config", "show", "--config", file)).out
    assert 'wake_phrase = "computer"' in shown
    assert "hidden" not in shown
    assert (await voiced("config", "--config", file, "check")).status == 0

    write_config('[plugins.shop]\nlogin = "x"\nsize = "large"')
    assert "size" in (await voiced("config", "check")).complaint
    write_config('[listen]\ntranscriber = "wisper"')
    assert 'Did you mean "whisper"' in (await voiced("config", "check")).complaint
    assert (await voiced("run")).status == 78
