"""The user's own commands, run in the background."""

from voiced import Tool, hookimpl


@hookimpl
def register_tools() -> list[Tool]:
    return []
