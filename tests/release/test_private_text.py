"""Private text serves the turn that asked for it. It is not stored, and reaches no later request to a model."""

import os
import signal
from pathlib import Path

from support.command import daemon, succeeds, write_config, write_hook
from support.desktops import copy, x11

ROUTINE = """
from voiced import Routine, call, hookimpl, say

@hookimpl
def register_routines():
    return [Routine("peek", [call("read_clipboard").into("copied"), say("It says {copied}")])]
"""


def stored(*folders):
    return b"".join(file.read_bytes() for folder in folders for file in folder.rglob("*") if file.is_file()).lower()


async def stop(running):
    running.process.send_signal(signal.SIGTERM)
    assert await running.process.wait() == 0, running.output


async def test_the_clipboard_is_read_out_and_then_is_nowhere(chat, tmp_path):
    write_config('[log]\ntranscripts = true\n[plugins]\nenable = ["transcript"]')
    write_hook("peek", ROUTINE)
    async with x11(), daemon(tmp_path / "log") as running:
        await running.up()
        copy("UTF8_STRING", b"correct horse battery")
        for request in "What did I copy?", "Say that again", "Run peek":
            assert "correct horse battery" in await succeeds("ask", request), request
        await succeeds("ask", "Why is the sky blue?")
        await stop(running)
    assert "What did I copy?" in str(chat.requests)
    assert "horse" not in str(chat.requests)
    assert b"horse" not in stored(tmp_path, Path(os.environ["XDG_DATA_HOME"]))


async def test_a_model_gets_only_the_facts_that_bear_on_the_request(chat, tmp_path):
    async def sent_with(request):
        await succeeds("ask", request)
        return str(chat.requests[-1])

    async with daemon(tmp_path / "log") as running:
        await running.up()
        await succeeds("ask", "Remember that the wifi password is purple monkey")
        await succeeds("ask", "Remember that I am allergic to peanuts")
        await succeeds("history", "new")
        assert "purple monkey" in await succeeds("ask", "What do you remember?")
        for request in "Who wrote Emma?", "Why is my wifi slow?", "What makes a good password?":
            sent = await sent_with(request)
            assert "monkey" not in sent, request
            assert "peanuts" not in sent, request
        assert "peanuts" in await sent_with("Which nuts should I avoid?")
