"""A coin and dice."""

from voiced import Tool, hookimpl


@hookimpl
def register_tools() -> list[Tool]:
    return []
