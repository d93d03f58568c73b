"""`voiced plugins`, `voiced match`, and the commands that plugins add."""

import asyncio
import functools
import inspect
import json
import logging
from collections.abc import Callable, Iterable
from contextvars import copy_context
from pathlib import Path
from typing import Any

import typer

from voiced.agent.understanding import read
from voiced.config import load_config
from voiced.errors import VoicedError
from voiced.language import speaking
from voiced.llm.choice import is_large
from voiced.paths import database_path
from voiced.plugins.plugin import Plugin
from voiced.plugins.sources import discover
from voiced.runtime import Runtime
from voiced.store.database import Database
from voiced.tools.context import Context


def report(config: Path | None) -> list[dict[str, Any]]:
    """Load the plugins in this process, and describe each."""
    logging.getLogger("voiced.plugins").setLevel(logging.ERROR)  # The report itself names each fault.
    plugins = Runtime(load_config(config)).plugins
    asyncio.run(plugins.connect())
    try:
        return plugins.report()
    finally:
        plugins.close()


def match(config: Path | None, sentences: Iterable[str], with_model: bool) -> None:
    runtime, runner = Runtime(load_config(config)), asyncio.Runner()
    if with_model and not is_large(runtime.agent.models.first.backend.unstarted):
        raise VoicedError('A second opinion needs `voiced models get smollm3`, and llm.model = "embedded".')
    for sentence in sentences:
        with speaking(runner.run(runtime.language_of(sentence))):
            reading = runner.run(
                read(runtime.agent, runtime.request_in(sentence.strip()), ask_twice=with_model), context=copy_context()
            )
        first = reading.intents[0] if reading and reading.intents else None
        print(json.dumps({"tool": first and first.tool, "arguments": first.arguments if first else {}}))


def command(config: Path | None, name: str) -> Any:
    """The plugins whose code names the hook are tried first, as loading all of them takes seconds."""
    loaded = load_config(config)
    for sources in ([one for one in discover(loaded) if b"register_commands" in one.code()], None):
        for plugin in Runtime(loaded, sources, Database(database_path())).plugins.working:
            if function := plugin.commands.get(name):
                app = typer.Typer(add_completion=False, rich_markup_mode=None)
                app.command(name)(_runner(plugin, name, function))
                return typer.main.get_command(app)
    return None


def _runner(plugin: Plugin, name: str, function: Callable[..., Any]) -> Callable[..., None]:
    signature = inspect.signature(function, eval_str=True)
    injected = {key: plugin.context for key, given in signature.parameters.items() if given.annotation is Context}

    @functools.wraps(function)
    def run(**arguments: Any) -> None:
        try:
            result = function(**arguments, **injected)
            result = asyncio.run(result) if inspect.iscoroutine(result) else result
            plugin.state.save()
        except (VoicedError, typer.Exit, typer.Abort, typer.BadParameter):
            raise
        except Exception as error:
            raise VoicedError(f"The plugin {plugin.name} failed in {name}: {plugin.describe(error)}") from error
        if result is not None:
            print(result)

    shown = [given for key, given in signature.parameters.items() if key not in injected]
    run.__signature__ = signature.replace(parameters=shown)  # type: ignore[attr-defined]
    return run
