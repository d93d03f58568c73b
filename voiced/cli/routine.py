"""`voiced routine`: list, show, run and stop routines."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Any
from urllib.parse import quote

import typer

from voiced.cli.client import Client, any_daemon, running_daemon
from voiced.cli.options import AsJson, ConfigFile, group
from voiced.cli.terminal import answer_to, printable, progress_line
from voiced.errors import VoicedError

app = group("Jobs of several steps.")

Name = Annotated[str, typer.Argument(help="A name from `voiced routine list`.", show_default=False)]
DECIDED_BY = {"code": "code", "judge": "the judge", "untranslated": "the judge, unless its first run translates it"}


@app.command("list")
def list_all(as_json: AsJson = False, config: ConfigFile = None) -> None:
    """List the routines, and those that are under way."""
    with any_daemon(config) as daemon:
        found = daemon.get("/routines")
    lines = [f"{routine['name']}: {routine['description']}" for routine in found["routines"]]
    lines = lines or ["There are no routines. `voiced routine new NAME` starts one."]
    lines += [f"\n{progress_line(run)}" for run in found["runs"]]
    print(json.dumps(found) if as_json else printable("\n".join(lines)))


@app.command()
def show(name: Name, as_json: AsJson = False, config: ConfigFile = None) -> None:
    """Show a routine's input, goals, steps and guardrails."""
    with any_daemon(config) as daemon:
        routine = daemon.get(_route(name))
    print(json.dumps(routine) if as_json else printable("\n".join(_described(routine))))


@app.command()
def run(
    name: Name,
    given: Annotated[list[str] | None, typer.Argument(metavar="[INPUT=VALUE]...", show_default=False)] = None,
    background: Annotated[bool, typer.Option("--background", help="Return at once. The result is announced.")] = False,
    as_json: AsJson = False,
    config: ConfigFile = None,
) -> None:
    """Run a routine, show its progress and print its result. Ctrl-C cancels it."""
    pairs = [pair.partition("=") for pair in given or []]
    if odd := [key for key, sign, _ in pairs if not sign or not key.isidentifier()]:
        raise VoicedError(f'"{odd[0]}" does not name an input. Write INPUT=VALUE: `voiced routine show` lists them.')
    request = {"input": {key: value for key, _, value in pairs}, "background": background}
    with any_daemon(config) as daemon:
        _follow(daemon, name, "run", request, as_json)


@app.command()
def resume(name: Name, as_json: AsJson = False) -> None:
    """Go on with a run that was cut off."""
    _follow(running_daemon(), name, "resume", {}, as_json)


@app.command()
def cancel(name: Name) -> None:
    """Cancel a routine that is under way."""
    running_daemon().call(f"{_route(name)}/cancel")


@app.command()
def new(name: Annotated[str, typer.Argument(help="The routine's name.", show_default=False)]) -> None:
    """Start a routine in TOML, in the config folder."""
    from voiced.cli import scaffold

    scaffold.create_routine(name)


def _follow(daemon: Client, name: str, action: str, request: dict[str, Any], as_json: bool) -> None:
    messages = daemon.events(f"{_route(name)}/{action}", json.dumps(request).encode())
    try:
        for line in messages:
            message = json.loads(line)
            if as_json:
                print(line)
            if _is_the_end(daemon, message, quiet=as_json) or ("status" in message and request.get("background")):
                return
    except KeyboardInterrupt:
        with suppress(VoicedError):  # It had not begun.
            daemon.call(f"{_route(name)}/cancel")
        raise


def _is_the_end(daemon: Client, message: dict[str, Any], quiet: bool) -> bool:
    match message:
        case {"type": "question", "id": key, "text": text}:
            if not (answer := answer_to(text)) and not quiet and not os.isatty(0):
                print(printable(f"{text} (Nobody answered.)"), file=sys.stderr)
            with suppress(VoicedError):  # The run's own end says why.
                daemon.call(f"/questions/{key}", text=answer)
        case {"type": "error", "message": reason}:
            raise VoicedError(printable(reason))
        case {"status": "failed", "step": step, "text": reason}:
            raise VoicedError(printable(f"It stopped at step {step}. {reason}"))
        case {"status": "cancelled"}:
            raise VoicedError("It was cancelled.")
        case {"status": "paused", "name": name}:
            raise VoicedError(f"It is paused. To go on: voiced routine resume {name}")
        case {"status": "running"} if not quiet:
            print(progress_line(message), file=sys.stderr)
        case {"text": text} if text and not quiet:
            print(printable(text))
    return message.get("status") == "done"


def _route(name: str) -> str:
    return f"/routines/{quote(name, safe='') or '-'}"


def _described(routine: dict[str, Any]) -> Iterator[str]:
    yield f"{routine['name']}, from {routine['plugin']}: {routine['description']}"
    if routine["schedule"]:
        from voiced.config.cron import in_words

        yield f"Schedule: {in_words(routine['schedule'])}"
    sections = {
        "Sentences": routine["sentences"],
        "Input": [
            f"{field['name']}{' (optional)' * (not field['required'])}: {field['description'] or ''}".strip(": ")
            for field in routine["input"]
        ],
        "Goals": routine["goals"],
        "Steps": [_step(number, step) for number, step in enumerate(routine["steps"], 1)],
        "Guardrails": [line for rail in routine["guardrails"] for line in _guardrail(rail)],
    }
    for title, lines in sections.items():
        yield from [f"{title}:", *(f"  {line}" for line in lines)] if lines else []


def _step(number: int, step: dict[str, Any]) -> str:
    target = f" -> {step['into']}" if step["into"] else ""
    return f"{number}. {step['kind']}: {' '.join(step['text'].split())}{target}{' (optional)' * step['optional']}"


def _guardrail(rail: dict[str, Any]) -> Iterator[str]:
    yield rail["check"] + (f" (after {', '.join(rail['after'])})" if rail["after"] else "")
    yield f"  decided by: {rail['expression'] or DECIDED_BY[rail['by']]}"
    if rail["then"]:
        yield f"  then: {rail['then']}"
