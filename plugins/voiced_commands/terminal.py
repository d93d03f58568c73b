"""`voiced watch`."""

import os
import signal
import sys
from typing import Annotated

import typer

from voiced import Context, user_environment
from voiced_commands import names, runs, watcher
from voiced_commands.settings import spoken


def watch(
    context: Context,
    command: Annotated[list[str], typer.Argument(help="The program and its arguments, after --.", show_default=False)],
    name: Annotated[str, typer.Option(help="What to call it. By default, its first words.", show_default=False)] = "",
) -> None:
    """Run a command here as usual, and announce how it ended."""
    with runs.recorded(spoken(name) or names.of_line(command, context.settings), {}) as (folder, _):
        status = watcher.Watcher(folder, in_terminal=True).run(command, user_environment(keys=True))
    if not watcher.ring(folder) and sys.stderr.isatty():
        print("voiced is not running, so it said nothing.", file=sys.stderr)
    if status == -signal.SIGINT:  # A shell ends its loop only for a command that died of it.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        os.kill(os.getpid(), signal.SIGINT)
    raise typer.Exit(status if status >= 0 else 128 - status)
