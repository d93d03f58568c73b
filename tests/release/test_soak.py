"""A short soak. `benchmarks/soak.py` runs the long one, and watches memory and speed too."""

import sys

import pytest
from support.pulse import needs_pulse
from support.soak import soak


@needs_pulse
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
async def test_turns_faults_and_reloads_leave_no_tasks_threads_or_descriptors_behind(tmp_path):
    first, _, last = [census async for census in soak(tmp_path / "log", rounds=3, turns=26)]
    assert last.tasks <= first.tasks
    assert last.descriptors <= first.descriptors + 1  # A client may keep a connection for its next request.
    assert last.threads <= first.threads
