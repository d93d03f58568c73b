"""`voiced config`."""

import json
import logging
from pathlib import Path

from voiced.cli.options import AsJson, ConfigFile, group
from voiced.errors import VoicedError
from voiced.paths import config_path

app = group("Find, print and check the settings.")


@app.command()
def path(config: ConfigFile = None) -> None:
    """Print where the config file is, or would be."""
    print(config.expanduser() if config else config_path())


@app.command()
def show(as_json: AsJson = False, config: ConfigFile = None) -> None:
    """Print every setting as it stands, with secrets masked."""
    import tomlkit
    from pydantic_core import to_jsonable_python

    from voiced.config import load_config
    from voiced.runtime import Runtime

    runtime = Runtime(load_config(config))  # Only the plugins know which of their own settings are secret.
    settings = runtime.config.model_dump(mode="json")
    settings["plugins"] |= to_jsonable_python(runtime.plugins.shown_settings)
    shown = runtime.masker.within(settings)
    print(json.dumps(shown) if as_json else tomlkit.dumps(shown).strip())


@app.command()
def check(config: ConfigFile = None) -> None:
    """Look for mistakes in the settings, the plugins' included. `voiced doctor` also tries them out."""
    from voiced.config import load_config
    from voiced.diagnostics.languages import language_gaps

    if errors := checked(config):
        raise VoicedError("\n".join(errors))
    print("The settings are fine.", *language_gaps(load_config(config)), sep="\n")


def checked(config: Path | None) -> list[str]:
    """Raises for what would stop the daemon, and returns what it would run without."""
    from voiced.config import load_config
    from voiced.runtime import Runtime

    logging.getLogger("voiced.plugins.manager").setLevel(logging.ERROR)
    runtime = Runtime(load_config(config))
    plugins, _ = runtime.plugins, runtime.speech  # Choosing the speech backends checks their names.
    return [*plugins.errors, *(fault for plugin in plugins.working for fault in plugins.routine_faults(plugin))]
