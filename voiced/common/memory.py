"""Asks glibc to return the memory that the models have freed. Other C libraries do that by themselves."""

import ctypes
import gc
import platform

M_ARENA_MAX = -8

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def share_one_heap() -> None:
    """Call before threads start. Each would get a heap of its own, whose end `give_back` cannot reach."""
    if _glibc:
        _glibc.mallopt(M_ARENA_MAX, 1)


def give_back() -> None:
    if _glibc:
        _glibc.malloc_trim(0)


def give_back_a_model() -> None:
    """An interrupted turn leaves a cycle that holds its model, and an idle process would never collect it."""
    gc.collect()
    give_back()
