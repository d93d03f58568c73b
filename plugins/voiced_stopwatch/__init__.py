"""A stopwatch, and a pomodoro."""

from voiced import Tool, hookimpl


@hookimpl
def register_tools() -> list[Tool]:
    return []
