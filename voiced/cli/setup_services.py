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


def chosen(config: Config, name: str) -> Iterable[Plugin]:
    """The plugin with that name. With none, each that the user picks, as it is asked for."""
    (plugins := Runtime(config).plugins).close()
    offered = {plugin.name: plugin for plugin in plugins.working if "ask_settings" in plugin.hooks}
    if name and (name := plugin_key(name)) not in offered:
        raise VoicedError(f"There is no service {name} to set up. There are: {', '.join(offered) or 'none'}.")
    return [offered[name]] if name else _picked(list(offered.values()))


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
    hook, arguments = plugin.hooks["ask_settings"], {"ask": _ask, "context": plugin.context}
    changes = dict(hook.function(**{name: arguments[name] for name in hook.wants}) or {})  # Here, for Ctrl-C's sake.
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
