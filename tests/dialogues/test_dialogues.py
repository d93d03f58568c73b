"""Every dialogue in this folder's tables ends as it should. They are model-written."""

from datetime import datetime
from pathlib import Path

import pytest
import time_machine
from support.dialogues import dialogues, typist


@pytest.fixture(autouse=True)
def at_noon():
    """What "tomorrow" and "at five" mean depends on the hour."""
    with time_machine.travel(datetime(2030, 3, 6, 12).timestamp()):
        yield


@pytest.mark.parametrize(
    "table", sorted(Path(__file__).parent.glob("*/*.tsv")), ids=lambda table: f"{table.parent.name}-{table.stem}"
)
async def test_dialogues(table, tmp_path):
    async with typist(tmp_path, languages=[table.parent.name]) as user:
        outcomes = [(dialogue, await user.replies(dialogue)) for dialogue in dialogues(table)]
    assert [(one.requests, replies) for one, replies in outcomes if not one.is_met_by(replies[-1])] == []
