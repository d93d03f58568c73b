"""What several commands share."""

from pathlib import Path
from typing import Annotated

import typer

BAD_CONFIG = 78
"""The exit status that tells systemd not to restart."""

ConfigFile = Annotated[Path | None, typer.Option("--config", metavar="FILE", help="Read the settings from this file.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
OutFile = Annotated[Path | None, typer.Option("--out", metavar="FILE.wav", help="Save the speech to this file.")]
Count = Annotated[int, typer.Option(min=1, max=10**9, help="How many to list.")]


def hand_down(context: typer.Context, config: Path | None) -> None:
    """Pass `--config` on to the subcommand, so that it works before a command as well as after it."""
    if config:
        context.default_map = {context.invoked_subcommand or "": {"config": config}}


def group(help: str) -> typer.Typer:
    commands = typer.Typer(help=help, no_args_is_help=True, rich_markup_mode=None)

    @commands.callback()
    def options(context: typer.Context, config: ConfigFile = None) -> None:
        hand_down(context, config)

    return commands
