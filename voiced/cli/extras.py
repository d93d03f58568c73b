"""Installs the extras that the config turns on. `scripts/run` runs this with its own arguments."""

import argparse
import sys
from contextlib import suppress
from pathlib import Path

from voiced import extras
from voiced.config import Config, load_config
from voiced.errors import ConfigError, VoicedError


def install_for(config: Config) -> None:
    """If a bundled plugin has an extra, that has its name, and is wanted once the plugin has settings."""
    configured = {*(config.plugins.model_extra or ())} & {*extras.extras_of()} - {"dev", *config.plugins.disable}
    models = [config.llm.model, config.llm.fallback_model, config.router.model, config.routines.judge_model]
    models += [agent.model for agent in (config.agent, *config.agents.values())]
    others = {"aws": any(map(extras.needs_aws, models)), "queue": config.queue.url.get_secret_value()}
    for name in sorted(configured | {name for name, wanted in others.items() if wanted}):
        extras.install(name)


if __name__ == "__main__":
    (parser := argparse.ArgumentParser(add_help=False, allow_abbrev=False)).add_argument(
        "--config", type=Path, nargs="?"
    )
    try:
        with suppress(ConfigError):  # The command itself explains that.
            install_for(load_config(parser.parse_known_args()[0].config))
    except VoicedError as error:
        print(error, file=sys.stderr)
