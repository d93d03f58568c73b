import asyncio
import gc
import weakref

from support.desk import until

from voiced.answers import reader
from voiced.common.inference import Workers
from voiced.common.resident import Resident


class Model:
    pass


async def test_a_model_that_an_interrupted_turn_was_using_is_still_given_back():
    resident, used = Resident(Model, Workers("model"), idle_seconds=0.1), []

    async def turn():
        used.append(weakref.ref(model := await resident.get()))
        try:
            await asyncio.sleep(60)
        except asyncio.CancelledError as error:
            kept = error, model  # A cycle, through the traceback.
            return len(kept)

    gc.disable()  # As good as so, in a process that is idle.
    try:
        task = asyncio.create_task(turn())
        await until(lambda: used)
        task.cancel()
        await until(lambda: used[0]() is None)
    finally:
        gc.enable()
    assert await resident.get()
    resident.release()


async def test_the_reader_is_given_back_when_idle_and_loaded_again(monkeypatch):
    monkeypatch.setattr(reader, "IDLE_SECONDS", 0.1)
    loaded = weakref.ref(reader._model("reader"))
    await until(lambda: loaded() is None)
    [found] = reader.excerpts("Where is the key?", ["The key is under the mat."])
    assert "mat" in found.words
