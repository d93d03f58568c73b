"""`voiced language`."""

from pathlib import Path
from typing import Annotated

import typer

from voiced.cli.options import ConfigFile, hand_down
from voiced.cli.terminal import printable

app = typer.Typer(rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def language(context: typer.Context, config: ConfigFile = None) -> None:
    """List the languages that are installed, or check one."""
    from voiced.language import folders, load

    hand_down(context, config)
    for code in () if context.invoked_subcommand else sorted(folders()):
        print(printable(f"{code}  {load(code).data['name']}"))


@app.command()
def check(
    code: Annotated[str, typer.Argument(help="Such as de.", show_default=False)],
    requests: Annotated[Path | None, typer.Option(help="A table in place of the folder's tests.tsv.")] = None,
    config: ConfigFile = None,
) -> None:
    """List what a language's folder lacks, and score its test requests. Nothing is run."""
    from voiced.config import load_config
    from voiced.diagnostics.translation import checked

    report = checked(load_config(config), code.lower(), requests)
    for line in (*report.gaps, *report.mistakes):
        print(printable(line))
    print(report.summary)
    raise typer.Exit(bool(report.gaps))
