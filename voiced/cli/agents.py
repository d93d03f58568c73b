"""`voiced agents`, `tasks`, `worker` and `workers`."""

import json
import sys
from datetime import datetime
from typing import Annotated, Any

import typer

from voiced.cli.client import any_daemon, running_daemon
from voiced.cli.options import BAD_CONFIG, AsJson, ConfigFile, Count, hand_down
from voiced.cli.terminal import printable, shortened
from voiced.errors import ConfigError

Agent = Annotated[str, typer.Argument(help="An id from `voiced agents`.", show_default=False)]
Number = Annotated[int, typer.Argument(min=1, max=10**17, help="From `voiced tasks`.", show_default=False)]

tasks = typer.Typer(rich_markup_mode=None)


def agents(as_json: AsJson = False, config: ConfigFile = None) -> None:
    """List the agents, with their models, voices and tools."""
    with any_daemon(config) as daemon:
        rows = daemon.get("/agents")["agents"]
    lines = []
    for row in rows:
        tools = ", ".join(row["tools"]) if len(row["tools"]) <= 8 else f"{len(row['tools'])} of them"
        lines += [f"{row['id']}{' (answering)' * row['current']}: {row['description']}", f"  model: {row['model']}"]
        lines += [*[f"  voice: {row['voice']}"] * bool(row["voice"]), f"  tools: {tools or 'none'}"]
    print(json.dumps(rows) if as_json else printable("\n".join(lines)))


def worker(agent: Agent, config: ConfigFile = None) -> None:
    """Carry out one agent's tasks from the queue."""
    import asyncio
    import signal
    from contextlib import suppress

    from voiced.config import load_config
    from voiced.library.worker import Worker
    from voiced.paths import database_path

    async def serve() -> None:
        running = asyncio.create_task(Worker(agent, config=load_config(config), database=database_path()).run())
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, running.cancel)
        with suppress(asyncio.CancelledError):
            await running

    try:
        asyncio.new_event_loop().run_until_complete(serve())  # `asyncio.run` would wait for busy threads.
    except ConfigError as error:
        print(error, file=sys.stderr)
        raise typer.Exit(BAD_CONFIG) from None


def workers(as_json: AsJson = False, config: ConfigFile = None) -> None:
    """List the workers that are alive, and how many tasks wait for them."""
    with any_daemon(config) as daemon:
        census = daemon.get("/workers")
    lines = []
    for queue in census["queues"]:
        own = [one for one in census["workers"] if one["agent"] == queue["agent"]]
        lines.append(f"{queue['agent']}: {queue['waiting']} waiting, {queue['running']} running")
        lines += [f"  {one['id']} on {one['host']}, process {one['pid']}" for one in own] or ["  no worker"]
    print(json.dumps(census) if as_json else printable("\n".join(lines)))


@tasks.callback(invoke_without_command=True)
def options(context: typer.Context, count: Count = 20, as_json: AsJson = False, config: ConfigFile = None) -> None:
    """List, show, add and cancel delegated tasks."""
    hand_down(context, config)
    if not context.invoked_subcommand:
        list_all(count, as_json, config)


@tasks.command("list")
def list_all(count: Count = 20, as_json: AsJson = False, config: ConfigFile = None) -> None:
    """List the latest tasks."""
    with any_daemon(config) as daemon:
        rows = daemon.get(f"/tasks?count={count}")["tasks"]
    for row in rows:
        print(json.dumps(row) if as_json else printable(f"{_heading(row)}  {shortened(row['text'], 60)}"))
    if not rows and not as_json:
        print("No task has been delegated.")


@tasks.command()
def show(number: Number, as_json: AsJson = False, config: ConfigFile = None) -> None:
    """Print a task, its steps and its result."""
    from voiced.cli.trace import step_lines

    with any_daemon(config) as daemon:
        row = daemon.get(f"/tasks/{number}")
    steps = ["", *step_lines(row["trace"])] if row["trace"] else []
    lines = [_heading(row).strip(), row["text"], *steps, "", row["result"]]
    print(json.dumps(row) if as_json else printable("\n".join(lines).strip()))


@tasks.command()
def add(agent: Agent, text: Annotated[list[str], typer.Argument(help="The task.", show_default=False)]) -> None:
    """Give an agent a task, and print its number. The result is announced."""
    print(running_daemon().call("/tasks", agent=agent, text=" ".join(text))["id"])


@tasks.command()
def cancel(number: Number) -> None:
    """Cancel a task."""
    running_daemon().call(f"/tasks/{number}/cancel")


def _heading(row: dict[str, Any]) -> str:
    return f"{row['id']:>5}  {datetime.fromtimestamp(row['started']):%m-%d %H:%M:%S}  {row['status']:<9} {row['agent']}"
