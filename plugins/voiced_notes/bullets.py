"""The lines of a Markdown list: their bullets, their boxes, and what is nested under them."""

import re

BULLET = re.compile(r"(?P<mark>\s*(?:[-*+]|\d+[.)])\s+)(?:\[(?P<tick>[ xX])\]\s+)?(?P<text>\S.*?)\s*")


def insert(lines: list[str], place: int, text: str) -> None:
    """With the file's own line ending."""
    ending = "\r\n" if lines and lines[0].endswith("\r\n") else "\n"
    if lines and place >= len(lines) and not lines[-1].endswith("\n"):
        lines[-1] += ending
    lines.insert(place, text + ending)


def item_of(line: str) -> str | None:
    """The words of a bullet that is not ticked."""
    found = BULLET.fullmatch(line)
    return found["text"] if found and not (found["tick"] or "").strip() else None


def has_a_box(line: str) -> bool:
    return bool((found := BULLET.fullmatch(line)) and found["tick"])


def is_ticked(line: str, text: str) -> bool:
    return bool((found := BULLET.fullmatch(line)) and found["text"] == text and not item_of(line))


def with_tick(line: str) -> str:
    """The bullet with a tick in its box. It is given a box if it has none."""
    return f"{found['mark']}[x] {line[found.start('text') :]}" if (found := BULLET.fullmatch(line)) else line


def nested(lines: list[str], place: int) -> range:
    """The places of the lines that are indented under this one."""
    end = place + 1
    for number in range(end, len(lines)):
        if lines[number].strip():
            if _indent(lines[number]) < _indent(lines[place]) + 2:
                break
            end = number + 1
    return range(place + 1, end)


def lines_under(lines: list[str], place: int) -> list[str]:
    """The text of those lines, as it would be if this one were not indented."""
    return [lines[number].expandtabs(4)[_indent(lines[place]) :].rstrip() for number in nested(lines, place)]


def _indent(line: str) -> int:
    return len(line := line.expandtabs(4)) - len(line.lstrip())
