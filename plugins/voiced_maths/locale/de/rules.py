"""The shared rules, which read `words.toml`."""

from voiced_maths.rules import *  # noqa: F403
