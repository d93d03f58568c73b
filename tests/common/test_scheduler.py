import asyncio
import time

import time_machine
from support.desk import until

from voiced.common.scheduler import Scheduler


async def test_each_thing_is_acted_on_once_when_the_wall_clock_reaches_it():
    due, begun, finish = {"tea": time.time(), "bread": time.time() + 3600}, [], asyncio.Event()

    async def act(key):
        begun.append(key)
        await finish.wait()
        del due[key]

    running = asyncio.create_task(Scheduler(lambda: due, look_every=0.01).run(act))
    await until(lambda: begun)
    with time_machine.travel(time.time() + 3601):
        await until(lambda: len(begun) > 1)
    finish.set()
    await until(lambda: not due)
    running.cancel()
    assert begun == ["tea", "bread"]
