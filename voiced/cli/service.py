"""`voiced service`."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from voiced.cli import settings
from voiced.cli.client import Client
from voiced.cli.options import ConfigFile, group
from voiced.errors import VoicedError
from voiced.paths import socket_path

if TYPE_CHECKING:
    from voiced.service.manager import Manager

app = group("Run the assistant in the background, from login on.")


@app.command()
def install(config: ConfigFile = None) -> None:
    """Start it now, and at every login."""
    for error in settings.checked(config):
        print(error, file=sys.stderr)
    service = manager()
    _refuse_if_running_in_terminal(service)
    service.install(config)
    print(f"Installed {service.file}. voiced has been started, and will start at login.")
    if warning := unseen_variables(config):
        print(warning, file=sys.stderr)
    if sys.platform == "darwin":
        print("Allow it the microphone when macOS asks. If it never does, `voiced status` says what to do.")


@app.command()
def uninstall() -> None:
    """Stop it, and remove the service and what setup added to the desktop. Settings and conversations are kept."""
    from voiced.cli import setup_services
    from voiced.config import Config, load_config

    try:
        config = load_config(None)
    except VoicedError:  # A mistake in it must not stand in the way.
        config = Config()
    setup_services.call_each(setup_services.with_hooks(config), "undo_setup")
    if (service := manager()).file.exists():
        service.uninstall()
    print("The service is not installed now.")


@app.command()
def start() -> None:
    """Start it."""
    _refuse_if_running_in_terminal(service := _installed())
    try:
        service.start()
    except VoicedError as error:
        raise VoicedError("\n".join([str(error), *_mistakes(service)])) from error


@app.command()
def stop() -> None:
    """Stop it until the next login."""
    _installed().stop()


@app.command()
def status() -> None:
    """Say whether it runs, and name any mistake in its settings. The exit status is 0 only if it runs."""
    print(state := (service := _installed()).state())
    for mistake in _mistakes(service):
        print(mistake)
    raise typer.Exit(not state.startswith("running"))


@app.command()
def logs(
    lines: Annotated[int, typer.Option("--lines", "-n", min=1, help="How many to print.")] = 50,
    follow: Annotated[bool, typer.Option("--follow", "-f", help="Keep printing.")] = False,
) -> None:
    """Print its log."""
    command = manager().log_command(lines, follow)
    try:
        os.execvp(command[0], command)
    except OSError as error:
        raise VoicedError(f"Cannot run {command[0]}: {error.strerror}. The service needs it.") from error


def manager() -> "Manager":
    from voiced.service.launchd import Launchd
    from voiced.service.systemd import Systemd

    return Launchd() if sys.platform == "darwin" else Systemd()


def unseen_variables(config: Path | None) -> str:
    """A warning, if this shell has settings or keys that the service will lack."""
    from voiced.config.loading import config_file, dotenv_beside

    stored = dotenv_beside(file := config_file(config))
    ours = [name for name in os.environ if name.upper().startswith("VOICED_") or name.endswith("_API_KEY")]
    names = ", ".join(sorted(name for name in ours if name.upper() not in stored))
    return names and f"The service does not see this shell's {names}. Put what it needs in {file.parent / '.env'}."


def _installed() -> "Manager":
    if not (service := manager()).file.exists():
        raise VoicedError("The service is not installed. Run `voiced service install`.")
    return service


def _mistakes(service: "Manager") -> list[str]:
    """What is wrong with the settings that the service reads: its own file, and none of this shell's variables."""
    for name in [name for name in os.environ if name.upper().startswith("VOICED_")]:
        del os.environ[name]
    try:
        return settings.checked(service.config())
    except VoicedError as error:
        return [f"It cannot start until this is fixed. {error}"]


def _refuse_if_running_in_terminal(service: "Manager") -> None:
    if Client(socket_path()).reachable() and not (service.file.exists() and service.state().startswith("running")):
        raise VoicedError("voiced is already running in a terminal. End that with Ctrl-C first.")
