"""Typed settings, and how they are read."""

from voiced.config.loading import load_config
from voiced.config.schema import Config

__all__ = ["Config", "load_config"]
