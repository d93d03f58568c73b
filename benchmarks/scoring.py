"""The command line that the two scorers share."""

import argparse
import sys
from pathlib import Path


def arguments(description: str | None, example: str, row: str, whose: str) -> tuple[argparse.Namespace, list[str]]:
    """The `table` and `show` before `--`, and the command after it. `row` is what the table holds on each line."""
    parser = argparse.ArgumentParser(description=description, usage=f"%(prog)s TABLE [--show] -- {example}")
    parser.add_argument("table", type=Path)
    parser.add_argument("--show", action="store_true", help=f"also print every {row} that went wrong")
    dashes = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    args, command = parser.parse_args(sys.argv[1:dashes]), sys.argv[dashes + 1 :]
    if not command:
        parser.error(f"name the {whose} command after --")
    return args, command
