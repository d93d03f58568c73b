"""`voiced models`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from voiced.cli.options import AsJson, ConfigFile, hand_down
from voiced.cli.terminal import printable
from voiced.errors import VoicedError, nearest

Names = Annotated[list[str] | None, typer.Argument(help="As `voiced models` lists them.", show_default=False)]

app = typer.Typer(rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def models(context: typer.Context, as_json: AsJson = False, config: ConfigFile = None) -> None:
    """List the downloaded models, fetch the larger ones, or remove some."""
    hand_down(context, config)
    if not context.invoked_subcommand:
        list_(as_json, config)


@app.command("list")
def list_(as_json: AsJson = False, config: ConfigFile = None) -> None:
    """List what is downloaded and in use, with sizes and licences."""
    from voiced.config import load_config
    from voiced.diagnostics.models import on_disk, why_not
    from voiced.paths import models_path
    from voiced.weights.large import LARGE
    from voiced.weights.pins import LICENCES

    entries = on_disk(settings := load_config(config))
    if as_json:
        print(json.dumps([{"name": e.name, "bytes": e.size, "licence": e.licence, "use": e.use} for e in entries]))
        return
    print(f"In {models_path()}:" if entries else "No model has been downloaded. `voiced run` fetches the small ones.")
    width = max((len(entry.name) for entry in entries), default=0)
    for entry in entries:
        use = f"in use for {entry.use}" if entry.use else "not in use"
        print(printable(f"  {entry.name:{width}}  {entry.size / 1e6:5,.0f} MB  {entry.licence:16}  {use}"))
    for model in (model for model in LARGE if not model.is_downloaded):
        print(f"\n{model.name} ({LICENCES[model.repository]}) {model.purpose}. {model.cost}")
        if reason := why_not(model, settings):
            print(f"It is not suggested, as {reason}.")
        elif model.is_being_fetched:
            print(f"It is being downloaded, and {min(model.fetched, 1):.0%} has arrived.")
        else:
            print(
                "`voiced models get` fetches it" + f", and {model.fetched:.0%} has arrived" * bool(model.fetched) + "."
            )


@app.command()
def get(names: Names = None, config: ConfigFile = None) -> None:
    """Fetch the larger models that suit this machine, or those that are named. They take over with no restart."""
    from voiced.config import load_config
    from voiced.diagnostics.models import why_not
    from voiced.weights.large import LARGE

    settings, known = load_config(config), {model.name: model for model in LARGE}
    for name in names or ():
        if name.lower() not in known:
            raise VoicedError(f'There is no larger model called "{name}". Did you mean "{nearest(name, known)}"?')
    for model in [known[name.lower()] for name in names] if names else LARGE:
        if (reason := why_not(model, settings)) and not names:
            print(f"{model.name} is left out, as {reason}. `voiced models get {model.name}` fetches it all the same.")
            continue
        if not model.is_downloaded:
            print(
                f"{'Waiting for the download of' if model.is_being_fetched else 'Fetching'} {model.name}. {model.cost}"
            )
        model.get()
        print(f"{model.name} is ready." + f" It may not be used, as {reason}." * bool(reason))


@app.command()
def remove(names: Names = None, config: ConfigFile = None) -> None:
    """Remove the larger models, or those that are named. A small one that is in use is fetched again when needed."""
    from voiced.cli import offer
    from voiced.config import load_config
    from voiced.diagnostics.models import on_disk
    from voiced.weights import folders
    from voiced.weights.large import LARGE

    known: dict[str, list[Path]] = {model.name: [model.folder] for model in LARGE}
    chosen = [name.lower() for name in names or known]
    known |= {entry.name.lower(): entry.folders for entry in on_disk(load_config(config))}
    if unknown := [name for name in chosen if name not in known]:
        raise VoicedError(f'There is no model called "{unknown[0]}". Did you mean "{nearest(unknown[0], known)}"?')
    if any(model.name in chosen for model in LARGE):
        offer.remember(False)  # Or the next start would fetch it again.
    for name in chosen:
        size = sum(folders.size_of(one) + folders.size_of(folders.scratch_of(one)) for one in known[name])
        for folder in known[name]:
            folders.remove(folder)
        print(f"Removed {name}, which freed {size / 1e6:,.0f} MB." if size else f"{name} was not downloaded.")
