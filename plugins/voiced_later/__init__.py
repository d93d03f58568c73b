"""Any request, later or for a while."""

from voiced import Tool, hookimpl


@hookimpl
def register_tools() -> list[Tool]:
    return []
