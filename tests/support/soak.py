"""Puts a real daemon through turn after turn of every kind, with a local server for its model."""

import asyncio
import os
import statistics
import time
from dataclasses import dataclass

from support.command import control, daemon, write_hook
from support.desk import until
from support.pulse import hiss, into_the_microphone, sound_server
from support.servers import ChatServer
from support.sounds import speech

PLUGIN = """
import asyncio, os
from pathlib import Path
from voiced import WakeDetector, hookimpl, tool
from voiced.common import memory

class Spy(WakeDetector):
    "A backend is the one part of a plugin that runs on the conversation's loop."

    async def start(self):
        Spy.loop = asyncio.get_running_loop()

    async def detect(self, opening):
        return True

@tool(sentences=["take the census"])
def census():
    memory.give_back()  # As the daemon does when it is idle, which here it never is.
    return " ".join(map(str, [
        int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") // 2**20,
        len(os.listdir("/proc/self/task")),
        len(asyncio.all_tasks(Spy.loop)),
        len(os.listdir("/proc/self/fd")),
    ]))

def double(number: int):
    return 2 * number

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
REPLY = "Lima is the capital."


@dataclass
class Census:
    turns: int
    megabytes: int
    threads: int
    tasks: int
    descriptors: int
    plain_turn_ms: float
    """The median since the last census."""


class Soak:
    def __init__(self, running, api, chat):
        self._running, self._api, self._chat, self._plain = running, api, chat, []
        rare = [self.intent, self.call, self.interrupted, self.failed_call, self.confirmed, self.stopped, self.refused]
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
        await until(lambda: self._running.output.count("transcription") > answered)

    async def census(self, turns):
        """The least of several counts, as some threads and tasks come and go."""
        counts = []
        for _ in range(4):
            await asyncio.sleep(0.3)
            counts.append([int(word) for word in (await self.ask("Take the census."))["text"].split()])
        plain, self._plain = statistics.median(self._plain), []
        return Census(turns, *map(min, zip(*counts, strict=True)), round(plain * 1000, 1))


async def soak(log, rounds, turns):
    """A census after each round of a reload, a spoken turn and so many typed ones."""
    write_hook("soak", PLUGIN)
    audio = await speech("What is the capital of Peru?")
    async with ChatServer().running() as chat, sound_server(), hiss():
        os.environ.update(
            VOICED_LLM__MODEL="openai/test", VOICED_LLM__API_BASE=chat.url, VOICED_LISTEN__WAKE_DETECTOR="spy"
        )
        async with daemon(log) as running, control() as api:
            await running.warm()
            driver = Soak(running, api, chat)
            for done in range(0, rounds * turns, turns):
                await driver.post("/reload")
                await running.reaches(lambda status: status["ready"])
                await driver.spoken(audio)
                for number in range(done, done + turns):
                    await driver.kinds[number % len(driver.kinds)](number)
                    chat.requests.clear()
                yield await driver.census(done + turns)
            assert "Traceback" not in running.output
