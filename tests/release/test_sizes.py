"""Work is counted in SQLite's own steps, which no busy machine changes. `benchmarks/sizes.py` has the times."""

import time

import pytest
from support.archive import archive

from voiced import Config, VoicedError
from voiced.agent.stored_history import StoredHistory
from voiced.config import load_config
from voiced.masking import Masker
from voiced.paths import config_path
from voiced.store.conversations import Record
from voiced.store.traces import Traces


async def steps_to_start_and_take_a_turn(database):
    steps = []
    database._connection.set_progress_handler(lambda: steps.append(1), 10)
    await (history := StoredHistory(database)).resume()
    await history.keep(Record("new", time.time(), "Hello.", [], "Hi."))
    Traces(database, Config().trace, Masker()).add(time.time(), {})
    history.clear()
    database.close()
    assert not database.fault
    return len(steps)


async def test_100_000_stored_turns_add_no_work_to_start_up_or_a_turn(tmp_path):
    few = await steps_to_start_and_take_a_turn(archive(tmp_path / "few", 100))
    assert 0 < await steps_to_start_and_take_a_turn(archive(tmp_path / "many", 100_000)) <= few + 2


@pytest.mark.parametrize("name", ["config.toml", ".env"])
def test_a_huge_settings_file_is_refused(name):
    config_path().parent.mkdir()
    config_path().with_name(name).write_text("# A remark.\n" * 30_000)
    with pytest.raises(VoicedError, match="limit of 256 kB"):
        load_config()
