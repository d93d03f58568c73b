"""Tasks through a real Redis, to real worker processes."""

import asyncio
import json
import os
import re
import shutil
import signal
import subprocess
from collections import Counter
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from support.command import control, daemon, voiced, write_config, write_hook
from support.desk import PATIENCE, desk, until
from support.redis import Redis, needs_redis, redis_server, workers
from support.routines import noting
from support.team import configured, crew, sections

from voiced import ToolCall, TransientError, Worker, events

pytestmark = needs_redis


@pytest.fixture
async def redis():
    async with redis_server() as server:
        yield server


def use_sloth(folder):
    """A model that takes a moment over each task, and for ever over one that says "hang". Returns the announcements.

    A task that is named in the folder `held` waits until that file is gone.
    """
    write_hook(
        "sloth",
        f"""
        import asyncio
        from pathlib import Path
        from voiced import Model, hookimpl

        class Sloth(Model):
            async def stream(self, request):
                task = request.messages[-1]["content"]
                await asyncio.sleep(999 if "hang" in task else 0.4)
                while any(file.name == task for file in Path("{folder}/held").glob("*")):
                    await asyncio.sleep(0.2)
                yield f"Result of {{task}}."

        @hookimpl
        def register_models():
            return {{"sloth": lambda config: Sloth()}}

        @hookimpl
        def transform_speech():
            return ""

        @hookimpl
        def on_event(event):
            if event.type == "reply" and event.unprompted and not event.interrupted:
                with open("{folder}/announced", "a") as file:
                    print(event.text, file=file)
        """,
    )
    write_config('[llm]\nmodel = "sloth"\n[agents.clerk]\n[queue]\nredeliver_seconds = 4')
    (file := folder / "announced").touch()
    return lambda: file.read_text().splitlines()


async def add(*texts):
    async with control() as api:
        for text in texts:
            response = await api.post("/tasks", json={"agent": "clerk", "text": text})
            assert response.ok, await response.text()


async def listed():
    async with control() as api:
        return (await (await api.get("/tasks?count=999")).json())["tasks"]


async def test_200_tasks_end_and_are_announced_once_though_a_worker_is_killed_and_the_daemon_restarts(redis, tmp_path):
    announced = use_sloth(tmp_path)
    (held := tmp_path / "held").mkdir()
    for number in range(140, 200):  # However quick the workers are, they are still busy at the restart.
        (held / f"job {number}").touch()
    async with workers(tmp_path, "clerk", 3) as crew_of_three:
        async with daemon(tmp_path / "first") as first:
            await first.warm()
            await add(*(f"job {number}" for number in range(200)))
            await until(lambda: len(announced()) > 20)
            census = json.loads((await voiced("workers", "--json")).out)
            crew_of_three[0].process.kill()
            first.process.terminate()
            await first.process.wait()
        assert len(announced()) < 150
        held.rename(tmp_path / "released")
        async with daemon(tmp_path / "second"):
            await until(lambda: len(announced()) >= 200)
            tasks = await listed()
            shown = (await voiced("tasks", "show", "200")).out
            maps = Path(f"/proc/{crew_of_three[1].process.pid}/maps").read_text()
    assert Counter(task["status"] for task in tasks) == {"done": 200}
    assert sorted(announced()) == sorted(f'Clerk has finished "job {n}". Result of job {n}.' for n in range(200))
    assert (len(census["workers"]), census["queues"][1]["waiting"] > 0) == (3, True)
    assert max(task["tries"] for task in tasks) > 1
    assert re.search(r"agent clerk \w{8} .*\nmodel sloth", shown)
    assert not re.search(r"portaudio|libav|ctranslate2|onnxruntime|soxr|webrtc", maps)


async def test_the_user_is_told_at_once_of_no_worker_and_no_redis_and_both_may_come_back(redis, tmp_path):
    announced, request = use_sloth(tmp_path), "Ask the clerk to count sheep and tell me when you're done."
    async with daemon(tmp_path / "log") as running:
        await running.up()
        assert "No worker is running for clerk" in (await voiced("ask", request)).out
        async with workers(tmp_path, "clerk", 1) as [worker]:
            await add("hang on")
            await running.shows("Task 1, for clerk: running")
            payloads = [await redis.command("get", key) for key in (await redis.command("keys", "*:data:*")).split()]
            assert [json.loads(payload)["a"][0]["prompt"] for payload in payloads] == ["hang on"]
            assert (await voiced("tasks", "cancel", "1")).status == 0
            assert "already ended" in (await voiced("tasks", "cancel", "1")).complaint
            async with asyncio.timeout(PATIENCE):
                while "clerk: 0 waiting, 0 running" not in (await voiced("workers")).out:
                    pass

            worker.process.send_signal(signal.SIGSTOP)
            await add("the lost one")
            await redis.stop()
            worker.process.send_signal(signal.SIGCONT)
            assert f"Cannot reach Redis at 127.0.0.1:{redis.port}" in (await voiced("ask", request)).out
            await redis.start()
            await until(announced)
            worker.process.terminate()
            assert await worker.process.wait() == 0
        assert announced() == ['Clerk has finished "the lost one". Result of the lost one.']
        assert "no worker" in (await voiced("workers")).out.partition("clerk")[2]
        assert "open-sesame" not in running.output + worker.output + (await voiced("config", "show")).out
        assert "Traceback" not in running.output + worker.output


@asynccontextmanager
async def remote(mine, redis, **queue):
    """A daemon, and a worker that is started from Python."""
    own = {"queue": {"url": redis.url, **queue}, "clerk": {"max_retries": 0}}
    working = asyncio.create_task(Worker("Clerk", config=configured("clerk", **own), plugins=[mine]).run())
    try:
        while "clerk" not in await redis.command("zrange", "voiced:workers", "0", "-1"):
            await asyncio.sleep(0.05)
        front, _ = crew(front=[ToolCall("delegate", {"agent": "clerk", "task": "Pay."}), "It is over."], clerk=[])
        async with desk(with_plugins=[front], **sections("clerk", **own)) as here, here.runtime.started():
            yield here
    finally:
        working.cancel()
        await asyncio.wait([working])


@pytest.mark.parametrize("allow", [[], ["pa*"]])
async def test_a_worker_denies_what_needs_confirmation_unless_its_config_allows_it(redis, allow):
    done = []
    mine, _ = crew([noting("pay", done, confirm=True)], front=[], clerk=[ToolCall("pay"), "Over."])
    async with remote(mine, redis, allow=allow) as here:
        reply = await here.session.ask("Have it paid.")
    assert (reply.work.response.tool_calls[0].result, done) == ("Over.", ["pay"] * len(allow))


async def test_a_task_that_keeps_failing_on_a_worker_ends_with_its_error(redis):
    mine, models = crew(front=[], clerk=[TransientError("The model is overloaded.")] * 9)
    async with remote(mine, redis, max_tries=2) as here:
        await here.session.ask("@clerk Add it up, in the background.")
        assert (await here.event(events.Replied, 2)).text.endswith("The model is overloaded.")
    assert len(models["clerk"].requests) == 2


async def test_a_worker_names_what_is_wrong_with_its_settings():
    assert "needs queue.url" in (await voiced("worker", "assistant")).complaint
    os.environ["VOICED_QUEUE__URL"] = Redis().url
    refusal = await voiced("worker", "asistant")
    assert (refusal.status, "Did you mean assistant?" in refusal.error) == (78, True)


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_accepts_the_workers_unit(tmp_path):
    unit = (Path(__file__).parents[2] / "systemd/voiced-worker@.service").read_text()
    (tmp_path / "voiced-worker@.service").write_text(unit.replace("%h/.local/bin/voiced", shutil.which("true")))
    command = ["systemd-analyze", "--user", "verify", tmp_path / "voiced-worker@clerk.service"]
    checked = subprocess.run(command, capture_output=True, text=True)
    assert (checked.returncode, "voiced-worker" in checked.stderr) == (0, False), checked.stderr
