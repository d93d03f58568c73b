"""Scores `voiced match -` on a table of requests, and prints one JSON line. See benchmarks/README.md."""

import json
import subprocess
import sys
from collections import Counter

from scoring import arguments

COVERED = "right", "wrong", "missed"
"""The outcomes of a request that some tool should take."""
UNCOVERED = "stolen", "left"


def outcome_of(tool: str | None, right: str) -> str:
    """`right` is the tools that would do, joined by "|", or "-" for none."""
    if right == "-":
        return "stolen" if tool else "left"
    return "right" if tool in right.split("|") else "wrong" if tool else "missed"


def main() -> None:
    args, command = arguments(__doc__, "voiced match -", row="request", whose="matching")

    rows = [line.split("\t") for line in args.table.read_text("utf-8").splitlines()[1:]]
    sentences = "".join(f"{sentence}\n" for _, _, sentence in rows)
    answers = subprocess.check_output(command, input=sentences, encoding="utf-8")
    counts: Counter[tuple[str, str]] = Counter()
    for (source, right, sentence), answer in zip(rows, map(json.loads, answers.splitlines()), strict=True):
        outcome = outcome_of(answer["tool"], right)
        counts.update([(source, outcome), ("all", outcome)])
        if args.show and outcome not in ("right", "left"):
            print(outcome, right, sentence, answer["tool"], answer["arguments"], sep="\t", file=sys.stderr)

    def share(source: str, outcome: str) -> float | None:
        total = sum(counts[source, each] for each in (COVERED if outcome in COVERED else UNCOVERED))
        return round(counts[source, outcome] / total, 4) if total else None

    figures = {outcome: share("all", outcome) for outcome in ("right", "wrong", "stolen")}
    sources = sorted({source for source, _, _ in rows})
    print(json.dumps(figures | {f"right_{source}": share(source, "right") for source in sources}))


if __name__ == "__main__":
    main()
