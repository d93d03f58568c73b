"""Thin commands over the control API. Each imports what it needs, so that the light ones start at once."""

import io
import logging
import os
import sys

from voiced.cli.control import SHORT_CUTS
from voiced.errors import VoicedError


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal that lacks a letter still gets the rest, and a pipe gets each line at once.
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    if sys.stderr:
        # Descriptor 2 is silenced while a sound device opens, and a warning can come at any time.
        sys.stderr = os.fdopen(os.dup(2), "w", buffering=1, encoding=sys.stderr.encoding, errors="backslashreplace")
    notices = logging.getLogger("voiced")
    notices.addHandler(logging.StreamHandler())
    notices.setLevel(logging.INFO)
    status = 0
    try:
        SHORT_CUTS.get(tuple(sys.argv[1:]), _parse_and_run)()
    except KeyboardInterrupt:
        status = 130
    except BrokenPipeError:
        os._exit(1)
    except VoicedError as error:
        print(error, file=sys.stderr)
        status = 1
    except SystemExit as ending:
        status = ending.code if isinstance(ending.code, int) else 1
    try:
        sys.stdout.flush()
    finally:
        os._exit(status)  # A model's thread cannot be stopped, and a normal exit would wait for it.


def _parse_and_run() -> None:
    from voiced.cli.commands import app

    app(prog_name="voiced")
