import asyncio

from support.desk import until

from voiced import Config
from voiced.common.lazy import Lazy
from voiced.runtime import Runtime


class Endless:
    async def start(self):
        await asyncio.Event().wait()

    async def close(self):
        pass


async def test_a_backend_that_is_closed_as_it_loads_holds_up_no_other_but_a_stop_ends_the_loading():
    runtime, first, second = Runtime(Config(), []), Lazy(Endless), Lazy(Endless)
    loading = asyncio.create_task(runtime.load([first, second]))
    await until(lambda: first._backend)
    await first.close()
    await until(lambda: second._backend or loading.done())
    assert not loading.done()
    loading.cancel()
    await asyncio.wait([loading])
    assert loading.cancelled()
    await second.close()
    await runtime.close()
