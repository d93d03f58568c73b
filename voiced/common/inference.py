"""Threads for model work. They yield to audio, which must never starve."""

import asyncio
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

import onnxruntime

from voiced.errors import VoicedError

T = TypeVar("T")

CORES = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _yield_to_audio() -> None:
    # On Linux this lowers one thread, and the pools that a model starts from it. Core Audio has its own priority.
    if sys.platform == "linux":
        os.nice(5)


class Workers:
    """A pool of threads at a lower priority than audio."""

    def __init__(self, name: str, count: int = 1) -> None:
        self._pool = ThreadPoolExecutor(count, name, _yield_to_audio)

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """Run work in the pool. Cancelling drops it if it has not begun, and otherwise only discards its result."""
        return await asyncio.wrap_future(self._pool.submit(work, *arguments))

    def post(self, work: Callable[[], object]) -> None:
        """Run this after the work in hand, without waiting for it."""
        self._pool.submit(work)


def onnx_session(file: Path, most_threads: int = 2, as_written: bool = False) -> onnxruntime.InferenceSession:
    """A graph that is run `as_written` is not optimised first, and so loads sooner."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(CORES, most_threads)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.add_session_config_entry("session.prepack.enable_parallel", "1")
    options.enable_cpu_mem_arena = False  # An arena would keep the memory of the longest sentence for ever.
    if as_written:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    try:
        return onnxruntime.InferenceSession(file, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # Its errors share no narrower class.
        raise VoicedError(f"Cannot load {file.name} ({error}). Delete {file.parent}, and it is made again.") from error
