"""The user's own commands, run in the background."""

import asyncio
from collections.abc import Callable

from voiced import Context, Thing, Tool, hookimpl
from voiced_commands import announcing, names, reports, starting, terminal
from voiced_commands.settings import Settings


@hookimpl
def register_settings() -> type[Settings]:
    return Settings


@hookimpl
def register_tools(context: Context) -> list[Tool]:
    return [*reports.TOOLS, starting.RunCommand(context.settings), starting.stop_command]


@hookimpl
def register_commands() -> list[Callable[..., object]]:
    return [terminal.watch]


@hookimpl
def list_things(context: Context) -> list[Thing]:
    return names.things(context.settings)


@hookimpl
def check_setup(context: Context) -> dict[str, str | Exception]:
    commands = context.settings.run.items()
    return {f"The command {name}": starting.obstacle(name, one) or "ready" for name, one in commands}


@hookimpl
async def on_start(context: Context) -> None:
    context.live["announcer"] = asyncio.create_task(announcing.announce_endings(context))
