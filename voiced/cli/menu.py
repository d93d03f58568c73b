"""A numbered choice at the terminal."""

import typer

from voiced.cli.terminal import printable


def pick(options: dict[str, str], current: str, other: str) -> str:
    """`options` holds each value's label. An answer that is not a number is itself the value."""
    options = options | {current: options.get(current, current)}
    values = list(options)
    for number, label in enumerate(options.values(), 1):
        print(printable(f"  {number}. {label}"))
    while True:
        answer: str = typer.prompt(f"A number, or {other}", default=str(values.index(current) + 1)).strip()
        if not answer.isdecimal():
            return answer
        if 1 <= int(answer[:9]) <= len(values):
            return values[int(answer) - 1]
        print(f"Choose from 1 to {len(values)}.")
