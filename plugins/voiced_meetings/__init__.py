"""Notes of a meeting."""

from voiced import Tool, hookimpl


@hookimpl
def register_tools() -> list[Tool]:
    return []
