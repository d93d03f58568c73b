"""Types each dialogue of a table to a fresh assistant, judges its last reply, and prints one JSON line.

See benchmarks/README.md.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path


def replies_to(requests: list[str], command: list[str]) -> list[str]:
    """Each request is one `ask`. They share folders that start empty, and where no running daemon is found."""
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {f"XDG_{name}": home for name in ("CONFIG_HOME", "DATA_HOME", "STATE_HOME", "RUNTIME_DIR")}
        options = {"env": env, "stdin": subprocess.DEVNULL, "capture_output": True, "text": True}
        return [subprocess.run([*command, "ask", request], **options).stdout.strip() for request in requests]


def holds(reply: str, pattern: str) -> bool:
    return bool(re.search(pattern, reply, re.IGNORECASE | re.DOTALL))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, usage="%(prog)s TABLE [--show] -- voiced")
    parser.add_argument("table", type=Path)
    parser.add_argument("--show", action="store_true", help="also print every dialogue that went wrong")
    dashes = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    args, command = parser.parse_args(sys.argv[1:dashes]), sys.argv[dashes + 1 :]
    if not command:
        parser.error("name the assistant's command after --")

    results: defaultdict[str, list[bool]] = defaultdict(list)
    for line in args.table.read_text("utf-8").splitlines()[1:]:
        kind, requests, wanted, banned = (*line.split("\t"), "")[:4]  # The last column is optional.
        replies = replies_to(requests.split(" | "), command)
        right = holds(replies[-1], wanted) and not (banned and holds(replies[-1], banned))
        results[kind].append(right)
        if args.show and not right:
            print(kind, requests, " | ".join(replies), sep="\t", file=sys.stderr)

    every = [right for got in results.values() for right in got]
    by_kind = {kind: f"{sum(got)}/{len(got)}" for kind, got in results.items()}
    print(json.dumps({"right": round(sum(every) / len(every), 3)} | by_kind))


if __name__ == "__main__":
    main()
