"""Thin commands over the control API. Each imports what it needs, so that the light ones start at once."""

import logging
import os
import sys

from voiced.cli.commands import app
from voiced.errors import VoicedError


def main() -> None:
    notices = logging.getLogger("voiced")
    notices.addHandler(logging.StreamHandler())
    notices.setLevel(logging.INFO)
    status = 0
    try:
        app(prog_name="voiced")
    except VoicedError as error:
        print(error, file=sys.stderr)
        status = 1
    except SystemExit as ending:
        status = ending.code if isinstance(ending.code, int) else 1
    try:
        sys.stdout.flush()
    finally:
        os._exit(status)  # A model's thread cannot be stopped, and a normal exit would wait for it.
