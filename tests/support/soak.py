"""Puts a real daemon through turn after turn of every kind, over music, with local servers for its services."""

import asyncio
import os
import statistics
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass

import numpy as np
from support import calendars, home_assistant
from support.command import control, daemon, write_config, write_hook
from support.desk import PATIENCE, until
from support.pulse import RAW, hiss, into_the_microphone, pactl, process, sound_server
from support.servers import ChatServer
from support.sounds import speech

from voiced.common.samples import RATE, to_pcm
from voiced.paths import database_path

PLUGIN = """
import asyncio, os, re, threading, weakref
from pathlib import Path
from voiced import WakeDetector, hookimpl, tool
from voiced.answers import reader
from voiced.audio import speaker
from voiced.common import memory, threads
from voiced.common.resident import Resident

if not hasattr(Resident, "loads"):  # A reload runs this file again.
    Resident.loads, Resident.alive, build = [], [], Resident.__init__

    def hasty(self, load, workers, idle_seconds, *more, **named):
        "It lets go after seconds of quiet, not minutes. A model counts as unloaded once nothing refers to it."

        def counted():
            weakref.finalize(model := load(), Resident.alive.pop)
            Resident.alive.append(None)
            Resident.loads.append(None)
            return model

        build(self, counted, workers, 15, *more, **named)

    Resident.__init__, reader.IDLE_SECONDS = hasty, 1
    speaker.LINGER = 3600  # So that every census finds it open.

class Spy(WakeDetector):
    "A backend is the one part of a plugin that runs on the conversation's loop."

    async def start(self):
        Spy.loop = asyncio.get_running_loop()

    async def detect(self, opening):
        return True

def in_pools():
    "A pool grows to its busiest moment, so only its first thread counts. A plugin's counts while it is busy."
    later = sum(bool(re.fullmatch(r"asyncio_\\d+|.+_[1-9]\\d*", one.name)) for one in threading.enumerate())
    return later + threads._idle._value

@tool(sentences=["take the census"])
def census():
    memory.give_back()  # As the daemon does when it is idle, which here it never is.
    return " ".join(map(str, [
        int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") // 2**20,
        len(os.listdir("/proc/self/task")) - in_pools(),
        len(asyncio.all_tasks(Spy.loop)),
        len(os.listdir("/proc/self/fd")),
        len(Resident.loads),
        len(Resident.alive) + len(reader._shelf._models),
    ]))

@tool(effect="reads")
def double(number: int):
    return 2 * number

@tool(effect="reads")
def crash():
    raise OSError("On purpose.")

@tool(confirm=True)
def launch():
    return "Launched."

@hookimpl
def register_tools():
    return [census, double, crash, launch]

@hookimpl
def register_wake_detectors():
    return {"spy": lambda config: Spy()}
"""
LOADING = 5 * PATIENCE
"""Seconds for whatever may have to load a large model, or learn a language."""
REPLY = "Lima is the capital."
CONFIG = """
[llm]
{llm}

[listen]
wake_detector = "spy"
languages = {languages}

[piper]
voices.de = "en_US-john-medium"

[plugins.calendar]
sources = ["{calendar}"]

[plugins.home_assistant]
url = "{home}"

[plugins.commands.run.tests]
say = ["run the tests"]
command = ["echo", "3 passed"]
"""


@dataclass
class Census:
    turns: int
    megabytes: int
    threads: int
    """Apart from those that a pool has added, or keeps idle."""
    tasks: int
    descriptors: int
    loads: int
    """How often a model that unloads when idle has been loaded."""
    loaded: int
    """How many of those, and of the readers, are still in memory."""
    speaker_faults: int
    plain_turn_ms: float
    """The median since the last census."""


class Soak:
    def __init__(self, running, api, chat, german):
        self._running, self._api, self._chat, self._plain = running, api, chat, []
        rare = [self.intent, self.call, self.interrupted, self.failed_call, self.confirmed, self.stopped, self.refused]
        rare += [self.undone, self.services, self.planned, self.command, self.stopwatch, self.small_skills]
        rare += [self.german] * german
        self.kinds = [kind for one in rare for kind in (self.plain, one)]

    async def ask(self, text):
        async with self._api.post("/ask", json={"text": text}) as response:
            return await response.json()

    async def post(self, route):
        async with self._api.post(route) as response:
            assert response.ok, await response.text()

    async def plain(self, number):
        began = time.perf_counter()
        assert (await self.ask(f"Tell me fact {number}."))["text"] == REPLY
        self._plain.append(time.perf_counter() - began)

    async def intent(self, number):
        assert (await self.ask(f"What is {number} plus 1?"))["route"] == "intent"

    async def undone(self, number):
        assert "eggs" in (await self.ask("Add eggs to the shopping list."))["text"]
        assert (await self.ask("Undo that."))["tool_calls"][0]["name"] == "undo_last_change"

    async def services(self, number):
        assert "Standup" in (await self.ask("When is my next meeting?"))["text"]
        assert "Turned on" in (await self.ask("Turn on the bed light."))["text"]

    async def calls(self, text, tool):
        """The reply to a request that this tool takes."""
        reply = await self.ask(text)
        assert [(call["name"], call["error"]) for call in reply.get("tool_calls", ())] == [(tool, None)], (text, reply)
        return reply["text"]

    async def announced(self):
        await self._running.reaches(lambda status: status["state"] == "speaking")
        await self.post("/stop")
        await self._running.reaches(lambda status: status["state"] != "speaking")

    async def planned(self, number):
        await self.calls("Flip a coin in one second.", "do_later")
        await self.announced()
        await self.calls("Flip a coin in an hour.", "do_later")
        await self.calls("Undo that.", "undo_last_change")

    async def command(self, number):
        await self.calls("Run the tests.", "run_command")
        await self.announced()
        assert "3 passed" in (await self.ask("What did it print?"))["text"]

    async def stopwatch(self, number):
        for text in "Start the stopwatch.", "Lap.", "Reset the stopwatch.", "Start a pomodoro.", "Stop the pomodoro.":
            reply = await self.ask(text)
            assert [call["error"] for call in reply.get("tool_calls", ())] == [None], (text, reply)

    async def small_skills(self, number):
        await self.calls("Roll 2d6 plus 3.", "roll_dice")
        assert "everywhere" in await self.calls("What does ubiquitous mean?", "define")
        await self.calls("What can you do?", "list_skills")
        for text in "Speak faster.", "Normal speed.":
            assert (await self.ask(text))["route"] == "intent"

    async def german(self, number):
        assert "Milch" in await self.calls("Setz Milch auf die Einkaufsliste.", "add_to_list")
        await self.calls("Mach das rückgängig.", "undo_last_change")
        assert "ist" in await self.calls("Wie spät ist es in Lima?", "get_time")

    async def call(self, number):
        self._chat.calls = [[("double", {"number": number}), ("double", {"number": "wrong"})]]
        right, wrong = (await self.ask("Twice that?"))["tool_calls"]
        assert (right["result"], bool(wrong["error"])) == (str(2 * number), True)

    async def failed_call(self, number):
        self._chat.calls = [[("crash", {})]]
        assert "On purpose" in (await self.ask("Why not?"))["tool_calls"][0]["error"]

    async def confirmed(self, number):
        self._chat.calls = [[("launch", {})]]
        assert "question" in await self.ask("What about the rocket?")
        assert (await self.ask("Yes."))["tool_calls"][0]["result"] == "Launched."

    async def interrupted(self, number):
        speaking = asyncio.create_task(self._api.post("/say", json={"text": "Hear this. " + "It goes on. " * 9}))
        await self._running.reaches(lambda status: status["state"] == "speaking")
        assert (await self.ask("Something else?"))["text"] == REPLY
        await self._running.reaches(lambda status: status["state"] == "speaking")  # It is said again.
        await self.post("/stop")
        (await speaking).release()

    async def stopped(self, number):
        self._chat.replies = ["This reply |never ends."]
        stalled = asyncio.create_task(self.ask("Go on at length."))
        await until(lambda: not self._chat.replies)
        await self.post("/stop")
        assert "never" not in (await stalled)["text"]

    async def refused(self, number):
        """Mostly at once. One in ten is a passing fault, which is retried after a wait."""
        self._chat.refusal = (503 if number % 10 == 3 else 401), {"error": {"message": "No."}}
        assert "error" in await self.ask("Anyone there?")
        self._chat.refusal = None

    async def spoken(self, audio):
        answered = self._running.output.count("transcription")
        await into_the_microphone(audio)
        await self._running.reaches(lambda _: self._running.output.count("transcription") > answered, LOADING)
        await asyncio.sleep(1)  # Any sound wakes it here, its own echo too, and typed text would join that talk.
        await self.post("/stop")
        await self._running.reaches(lambda status: status["state"] == "idle")

    async def meeting(self, audio):
        assert "question" in await self.ask("Take notes for this meeting.")
        await self.calls("Yes.", "start_meeting_notes")
        await into_the_microphone(audio, "speaker")
        await self.calls("Stop taking notes.", "stop_meeting_notes")
        await self.announced()
        notes = max(database_path().with_name("meetings").glob("*.md"), key=os.path.getmtime).read_text()
        assert "Friday" in notes, notes
        assert REPLY in notes, notes

    async def reload(self, **settings):
        write_config(CONFIG.format(**settings))
        await self.post("/reload")
        await self._running.reaches(lambda status: status["ready"] and not status["loading"], LOADING)

    async def unloaded(self):
        async with asyncio.timeout(LOADING):
            while (await self.counts())[-1]:
                await asyncio.sleep(1)

    async def large_models(self, audio):
        """Both answer a spoken question, unload, and come back for another."""
        for _ in range(2):
            await self.unloaded()
            loads = (await self.counts())[-2]
            await self.spoken(audio)
            assert "Lima" in (await self.ask("What is the capital of Peru?"))["text"]
            assert (await self.counts())[-2] >= loads + 2

    async def counts(self):
        return [int(word) for word in (await self.ask("Take the census."))["text"].split()]

    async def census(self, turns):
        """The least of several counts, as some threads and tasks come and go."""
        counts = []
        for _ in range(4):
            await asyncio.sleep(0.3)
            counts.append(await self.counts())
        plain, self._plain = statistics.median(self._plain), []
        faults = self._running.output.count("The speaker stopped working")
        return Census(turns, *map(min, zip(*counts, strict=True)), faults, round(plain * 1000, 1))


@asynccontextmanager
async def music(file):
    """Another program plays chords without end, and the microphone hears them."""

    async def play():
        while True:
            async with process("pacat", "-d", "speaker", *RAW, file) as player:
                await player.wait()

    beat = np.arange(RATE // 2) / RATE
    chords = 220 * 2 ** (np.random.default_rng(0).integers(0, 24, (240, 3, 1)) / 12)
    file.write_bytes(to_pcm((0.03 * np.exp(-4 * beat) * np.sin(2 * np.pi * chords * beat).sum(1)).ravel()))
    await pactl("load-module module-loopback source=speaker.monitor sink=mouth latency_msec=60 adjust_time=0")
    playing = asyncio.create_task(play())
    try:
        yield
    finally:
        playing.cancel()
        await asyncio.wait([playing])


async def soak(log, rounds, turns, full=False):
    """A census after each round of a reload, a spoken turn and so many typed ones.

    A `full` round also has German, a meeting, and the large models, which must have been downloaded.
    """
    write_hook("soak", PLUGIN)
    audio, talk = await speech("What is the capital of Peru?"), await speech("The release is planned for Friday.")
    (events := log.with_name("work.ics")).write_text(calendars.calendar(calendars.STANDUP))
    async with (
        ChatServer().running() as chat,
        home_assistant.HomeAssistant().running() as home,
        sound_server(),
        hiss(),
        music(log.with_name("music")),
    ):
        server = f'model = "openai/test"\napi_base = "{chat.url}"'
        settings = {"languages": ["en", "de"] if full else ["en"], "calendar": events, "home": home.url}
        write_config(CONFIG.format(llm=server, **settings))
        os.environ["VOICED_PLUGINS__HOME_ASSISTANT__TOKEN"] = home_assistant.TOKEN
        async with daemon(log) as running, control() as api:
            await running.reaches(lambda status: not status["loading"], LOADING)
            driver = Soak(running, api, chat, german=full)
            for done in range(0, rounds * turns, turns):
                if full:
                    await driver.reload(llm='model = "embedded"', **settings)
                    await driver.large_models(audio)
                await driver.reload(llm=server, **settings)
                await driver.spoken(audio)
                if full:
                    await driver.meeting(talk)
                for number in range(done, done + turns):
                    await driver.kinds[number % len(driver.kinds)](number)
                    chat.requests.clear()
                await driver.unloaded()
                yield await driver.census(done + turns)
            assert "Traceback" not in running.output
