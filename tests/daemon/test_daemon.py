"""`voiced run` as its own process."""

import asyncio
import json
import os
import pty
import signal
import stat

import numpy as np
import pytest
from support.command import VOICED, control, daemon, use_parrot, voiced, write_hook
from support.desk import configured, until
from support.pulse import RAW, into_the_microphone, needs_pulse, process
from support.sounds import alike, speech

from voiced.common.samples import RATE, from_pcm
from voiced.paths import socket_path
from voiced.stt.whisper.transcriber import WhisperTranscriber


@needs_pulse
async def test_from_speech_in_to_speech_out(chat, either_server, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICED_LOG__TRANSCRIPTS", "true")
    chat.reply = "The train leaves from the other station."
    request, tape = await speech("Jarvis, where does the train leave from?"), tmp_path / "tape"
    async with daemon(tmp_path / "log") as running:
        await running.shows('Ready. Say "jarvis"')
        assert "pulse" in (await voiced("devices")).out
        async with process("parec", "-d", "speaker.monitor", *RAW, tape):
            await into_the_microphone(request)
            await running.shows("first sound")
            await asyncio.sleep(1)
        assert f"voiced: {chat.reply}" in running.output
        assert "you: " in running.output

    [request] = chat.messages
    assert alike(request, "Where does the train leave from?")
    await (whisper := WhisperTranscriber(configured())).start()
    played = np.pad(np.trim_zeros(from_pcm(tape.read_bytes())), RATE // 4)
    assert alike((await whisper.transcribe(played)).text, chat.reply)


async def test_with_no_microphone_it_says_so_and_serves_its_clients(chat, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICED_LISTEN__DEVICE", "No such thing")
    async with daemon(tmp_path / "log") as running, control() as api:
        await running.shows("microphone")
        assert stat.S_IMODE(socket_path().stat().st_mode) == 0o600
        assert "already running" in (await voiced("run")).complaint

        stream = await api.get("/events")
        assert (await voiced("ask", "One?")).out == f"{chat.reply}\n"
        seen = []
        while "reply" not in [event["type"] for event in seen]:
            seen.append(json.loads((await stream.content.readuntil(b"\n\n")).removeprefix(b"data: ")))
        assert seen[0] == {"type": "state", "state": "idle"}
        assert {"type": "user_message", "text": "One?", "spoken": False} in seen
        assert "".join(event["text"] for event in seen if event["type"] == "reply_delta") == chat.reply

        await voiced("ask", "Two?")
        assert chat.messages == ["One?", chat.reply, "Two?"]

        assert "microphone" in (await voiced("listen")).complaint
        status = json.loads((await voiced("status", "--json")).out)
        assert (status["ready"], status["microphone"], status["pid"]) == (False, None, running.process.pid)
        assert f"fault: {status['faults'][0]}" in (await voiced("status")).out
        assert "microphone" in status["faults"][0]
        assert "Replied" in running.output
        assert not any(words in running.output for words in ("One?", chat.reply))
        assert "Traceback" not in running.output


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
async def test_a_signal_ends_it_cleanly_even_while_it_loads(number, tmp_path):
    socket_path().parent.mkdir()
    socket_path().touch()  # As a crash leaves it.
    async with daemon(tmp_path / "log") as running:
        await running.shows("Loading")
        running.process.send_signal(number)
        assert await asyncio.wait_for(running.process.wait(), 30) == 0
    assert not socket_path().exists()
    assert "Traceback" not in running.output


async def test_a_terminal_shows_the_conversation_and_closing_it_ends_the_daemon(large_models):
    use_parrot()
    ours, theirs = pty.openpty()
    seen, loop = bytearray(), asyncio.get_running_loop()
    loop.add_reader(ours, lambda: seen.extend(os.read(ours, 4096)))
    async with process("setsid", "--ctty", VOICED, "run", stdin=theirs, stdout=theirs) as running:
        await until(lambda: b"2.5 GB" in seen and b"[y/N]" in seen)
        os.write(ours, b"\n")
        await until(lambda: b"Loading" in seen)
        os.write(ours, b"Good morning.\n")
        await until(lambda: b"voiced: Good morning." in seen)
        loop.remove_reader(ours)
        os.close(ours)
        os.close(theirs)
        await asyncio.wait_for(running.wait(), 30)
    assert not socket_path().exists()


async def test_a_warning_is_shown_even_while_the_sound_librarys_noise_is_silenced():
    write_hook(
        "probe",
        """
        import logging
        import os
        from voiced.audio.devices import stderr_silenced

        with stderr_silenced():
            os.write(2, b"ALSA lib pcm.c: Unknown PCM")
            logging.getLogger("voiced").warning("Mind this.")
        """,
    )
    assert (await voiced("plugins")).error == "Mind this.\n"
