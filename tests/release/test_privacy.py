"""What the README says about what leaves the machine, and what is kept on it."""

import os
import signal
from pathlib import Path

from support.command import daemon, forbid_the_network, voiced, write_config, write_hook
from support.desk import desk
from support.pulse import into_the_microphone, needs_pulse, sound_server
from support.sounds import joined, quiet, speech

from voiced.paths import config_path, database_path

LEAKY = """
import os
from voiced import hookimpl

def settings():
    return f"It is {os.environ['GARAGE_TOKEN']}."

def garage():
    raise OSError(f"Refused {os.environ['GARAGE_TOKEN']}")

@hookimpl
def register_tools():
    return [settings, garage]
"""


def all_that_was_written(*folders):
    files = [file for folder in folders for file in folder.rglob("*") if file.is_file()]
    return b"".join(file.read_bytes() for file in files if file.suffix != ".toml" and file.name != ".env").lower()


@needs_pulse
async def test_by_default_it_needs_no_network_and_keeps_only_what_was_said_to_it(tmp_path):
    async with desk():  # The models are now cached.
        aside = await speech("My neighbour bought a purple piano.")
        request = await speech("Jarvis, what is the capital of France?")
    forbid_the_network(tmp_path)
    async with sound_server(), daemon(tmp_path / "log") as running:
        await running.shows("Ready")
        await into_the_microphone(joined(aside, quiet(2.5), request))
        await running.shows("first sound")
        assert "Timer set" in (await voiced("ask", "Set a timer for an hour")).out
        running.process.send_signal(signal.SIGTERM)
        assert await running.process.wait() == 0, running.output
    written = all_that_was_written(tmp_path, database_path().parent)
    assert b"france" in written
    assert not any(word in written for word in (b"neighbo", b"purple", b"piano"))


async def test_no_secret_reaches_a_log_a_trace_or_the_database(chat, tmp_path):
    secrets = key, token, typed = "hunter2hunter2", "opensesame123", "sk-" + "a1" * 12
    write_config(f'[llm]\napi_key = "{key}"\n[log]\ntranscripts = true\n[plugins]\nenable = ["transcript"]')
    config_path().with_name(".env").write_text(f"GARAGE_TOKEN={token}")
    write_hook("leaky", LEAKY)
    chat.calls, chat.reply = [[("settings", {}), ("garage", {})]], f"Your keys are {token} and {typed}."
    async with daemon(tmp_path / "log") as running:
        await running.up()
        await voiced("ask", f"Is {typed} the key to my garage?")
        chat.refusal = 400, {"error": {"message": f"Bad request from {key}"}}
        await voiced("ask", "And now?")
        running.process.send_signal(signal.SIGTERM)
        await running.process.wait()
    written = all_that_was_written(tmp_path, Path(os.environ["XDG_DATA_HOME"]))
    assert b"key to my garage" in written
    assert [secret for secret in secrets if secret.encode() in written] == []
