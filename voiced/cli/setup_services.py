"""The last step of `voiced setup`: the plugins that ask for their own settings, such as the calendar."""

import json
import sys
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import typer
from pydantic import SecretStr

from voiced.cli.extras import install_for
from voiced.cli.terminal import printable
from voiced.config import Config
from voiced.config.loading import with_settings
from voiced.config.schema import plugin_key
from voiced.diagnostics.checks import Checks
from voiced.errors import VoicedError
from voiced.plugins.plugin import Plugin
from voiced.runtime import Runtime


def with_hooks(config: Config, name: str = "") -> list[Plugin]:
    """The plugins that take part in setup, or the one with that name."""
    (plugins := Runtime(config).plugins).close()
    offered = {
        one.name: one for one in plugins.working if {"ask_settings", "finish_setup", "undo_setup"} & {*one.hooks}
    }
    if name and (name := plugin_key(name)) not in offered:
        raise VoicedError(f"There is no service {name} to set up. There are: {', '.join(offered) or 'none'}.")
    return [offered[name]] if name else list(offered.values())


def chosen(plugins: list[Plugin], named: bool) -> Iterable[Plugin]:
    """Those with settings to ask for. Unless one was named, each that the user picks, as it is asked for."""
    services = [plugin for plugin in plugins if "ask_settings" in plugin.hooks]
    return services if named else _picked(services)


def call_each(plugins: list[Plugin], name: str) -> dict[str, Any]:
    """Call that hook of each. A fault is printed, and the rest go on. Returns the settings that they gave."""
    changes = dict[str, Any]()
    for plugin in (plugin for plugin in plugins if name in plugin.hooks):
        try:
            changes |= _call(plugin, name)
        except typer.Abort:
            raise
        except Exception as error:
            print(printable(f"{plugin.name}: {plugin.describe(error)}"))
    return changes


def _call(plugin: Plugin, name: str) -> dict[str, Any]:
    """On this thread, for Ctrl-C's sake."""
    arguments = {"ask": _ask, "tell": lambda line: print(printable(line)), "context": plugin.context}
    return dict(plugin.hooks[name].function(**{key: arguments[key] for key in plugin.hooks[name].wants}) or {})


def _picked(plugins: list[Plugin]) -> Iterator[Plugin]:
    """A script that pipes in its five answers is only told of them."""
    numbered = {str(number): plugin for number, plugin in enumerate(plugins, 1)}
    while plugins:
        print("\nYour own services. `voiced setup NAME` also sets one up.")
        for number, plugin in numbered.items():
            print(printable(f"  {number}. {plugin.name}: {plugin.about}"))
        if not sys.stdin.isatty() or not (answer := _ask("A number, or Enter to finish")):
            return
        if answer in numbered:
            yield numbered[answer]


def _ask(question: str, secret: bool = False) -> str:
    return str(typer.prompt(printable(question), default="", show_default=False, hide_input=secret)).strip()


def choose(plugin: Plugin, config: Config) -> dict[str, Any]:
    changes = _call(plugin, "ask_settings")
    try:
        install_for(with_settings(config, changes, "Your answer"))
    except VoicedError as error:
        print(printable(str(error)))
    return changes


async def attempt(plugin: Plugin, checks: Checks) -> str:
    if error := checks.runtime.plugins.all[plugin.name].error:
        raise VoicedError(error)
    findings = await checks.runtime.plugins.hooks.check_setup(plugin.name)
    lines = checks.runtime.masker("\n".join(f"{subject}: {finding}" for subject, finding in findings))
    if any(isinstance(finding, Exception) and not isinstance(finding, Warning) for _, finding in findings):
        raise VoicedError(lines)
    return lines


def for_dotenv(changes: Mapping[str, Any]) -> dict[str, str]:
    """The settings that hold a secret, each as the text of its variable."""
    texts = {}
    for key, value in changes.items():
        if isinstance(value, SecretStr):
            texts[key] = value.get_secret_value()
        elif isinstance(value, list) and any(isinstance(item, SecretStr) for item in value):
            texts[key] = json.dumps(value, default=SecretStr.get_secret_value)
    return texts
