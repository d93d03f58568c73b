"""A disk that takes no writes, rows that are damaged, and plugins' tasks that die."""

import asyncio
import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest
import time_machine
from support.command import control, daemon, succeeds, use_parrot, voiced, write_hook
from support.desk import desk, until

import voiced_timers
from voiced import VoicedError, events
from voiced.paths import database_path
from voiced.store.database import Database


@contextmanager
def small_disk():
    folder = database_path().parent
    os.environ["XDG_DATA_HOME"] = str(disk := folder.with_name("disk"))
    disk.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=2m", "test", disk], capture_output=True).returncode:
        pytest.skip("needs the right to mount a file system")
    try:
        yield disk
    finally:
        subprocess.run(["umount", "--lazy", disk], check=True)


@pytest.mark.parametrize("fault", ["full", "read-only"])
@pytest.mark.parametrize("crashed", [False, True])
async def test_with_no_writes_timers_still_ring_and_history_can_be_read(fault, crashed, tmp_path):
    use_parrot()
    os.environ["VOICED_LOG__TRANSCRIPTS"] = "true"
    with small_disk() as disk:
        if crashed:
            async with daemon(tmp_path / "first") as running:
                await running.up()
                await succeeds("ask", "Set a bread timer for 3 seconds")
        else:
            await succeeds("ask", "Set a bread timer for 3 seconds")
        if fault == "full":
            subprocess.run(["cp", "/dev/zero", disk / "filler"], capture_output=True)
            assert not shutil.disk_usage(disk).free
        else:
            subprocess.run(["mount", "-o", "remount,ro", disk], check=True)
        for command in ([], ["export"], ["search", "BREAD"]):
            assert "bread timer" in await succeeds("history", *command)
        await succeeds("trace")
        async with daemon(tmp_path / "log") as running, control() as api:
            await running.reaches(lambda status: status["state"] == "ringing")
            await running.shows("bread timer is done")
            assert len((await (await api.get("/conversation")).json())["turns"]) == 1


async def test_with_no_writes_a_repeating_alarm_goes_on_and_a_missed_one_is_told(chat):
    class ReadOnly(Database):
        locked = False

        def run(self, statement, *values):
            if self.locked and not statement.startswith("SELECT"):
                raise VoicedError("The disk is full.")
            return super().run(statement, *values)

    def missed():
        return sum("You missed your alarm" in reply.text for reply in here.seen(events.Replied))

    async with desk(chat, with_plugins=[voiced_timers], database=(database := ReadOnly())) as here:
        await here.session.ask("Set an alarm for 6:15 am every day")
        database.locked = True
        async with here.runtime.started():
            for day in (1, 2):
                with time_machine.travel(time.time() + 3 * day * 86_400 + 4000):
                    await until(lambda day=day: missed() == day)


@pytest.mark.parametrize(
    "row",
    [
        "{not json",
        "[]",
        '{"kind": "timer", "id": "bad", "name": null}',
        '{"kind": "timer", "id": "bad", "name": null, "length": 1, "ends": NaN}',
        '{"kind": "alarm", "id": "bad", "name": null, "at": "2020-01-01T07:00:00", "rule": "FREQ=SOMETIMES"}',
    ],
)
async def test_a_damaged_timer_is_skipped_and_reported(chat, row):
    (database := Database()).run(
        "INSERT INTO plugin_state VALUES ('timers', 'set/bad', ?1), ('timers', 'rung', ?1)", row
    )
    async with desk(chat, with_plugins=[voiced_timers], database=database) as here, here.runtime.started():
        await here.session.ask("Set a tea timer for 1 second")
        await until(lambda: here.session.state == "ringing")
        [problem] = here.runtime.plugins.all["timers"].problems
        assert "set/bad, is damaged" in problem
        await here.session.ask("Cancel all timers")
        assert not database.run("SELECT 1 FROM plugin_state WHERE key = 'set/bad'")


async def test_a_plugins_task_that_dies_shows_in_the_status_and_is_restarted(tmp_path):
    use_parrot()
    write_hook(
        "poller",
        """
        import asyncio
        from voiced import hookimpl, tool

        tasks = []

        async def poll():
            await asyncio.sleep(0.1)
            if len(tasks) < 5:
                raise OSError("The feed broke.")
            await asyncio.Event().wait()

        async def handled():
            raise OSError("Nobody's business.")

        @hookimpl
        async def on_start():
            await asyncio.gather(handled(), return_exceptions=True)
            tasks.extend([asyncio.create_task(poll()), asyncio.create_task(asyncio.Event().wait())])

        @tool(sentences=["count the tasks"])
        def count():
            return f"{sum(not task.done() for task in tasks)} of {len(tasks)}"

        @hookimpl
        def register_tools():
            return [count]
        """,
    )
    async with daemon(tmp_path / "log") as running, asyncio.timeout(60):
        await running.reaches(lambda status: "The feed broke" in str(status["faults"]))
        while (await voiced("ask", "Count the tasks")).out != "2 of 6\n":
            pass
        status = (await voiced("status")).out
    assert "poller: A task died, and is being restarted. OSError: The feed broke. (poller.py, line" in status
    assert "business" not in status
