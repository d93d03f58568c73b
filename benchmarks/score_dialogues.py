"""Types each dialogue of a table to a fresh assistant, judges its last reply, and prints one JSON line.

See benchmarks/README.md.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict

from scoring import arguments


def replies_to(requests: list[str], command: list[str]) -> list[str]:
    """Each request is one `ask`. They share folders that start empty, and where no running daemon is found."""
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {f"XDG_{name}": home for name in ("CONFIG_HOME", "DATA_HOME", "STATE_HOME", "RUNTIME_DIR")}
        options = {"env": env, "stdin": subprocess.DEVNULL, "capture_output": True, "text": True}
        return [subprocess.run([*command, "ask", request], **options).stdout.strip() for request in requests]


def holds(reply: str, pattern: str) -> bool:
    return bool(re.search(pattern, reply, re.IGNORECASE | re.DOTALL))


def main() -> None:
    args, command = arguments(__doc__, "voiced", row="dialogue", whose="assistant's")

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
