"""Cuts an iCalendar document into its events, and an event into its lines, without parsing them.

So one broken event hides no other, ten years of them need not all be parsed, and an edit leaves the rest byte for byte.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable

OPENING, CLOSING = b"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//voiced//EN\r\n", b"END:VCALENDAR\r\n"
EDGE = re.compile(rb"(?i)(?<![^\r\n])(BEGIN|END):[ \t]*(VEVENT|VCALENDAR)\b[^\r\n]*\r*\n?")
ZONE = re.compile(rb"(?is)(?<![^\r\n])BEGIN:VTIMEZONE(?:(?!BEGIN:V).)*?END:VTIMEZONE[ \t]*\r*\n?")
LINE = re.compile(rb"[^\r\n]+(?:[\r\n]+[ \t][^\r\n]*)*[\r\n]*")
"""With those that continue it."""
LINE_END = re.compile(rb"\r*\n|\r")
FOLD = re.compile(rb"[\r\n](?<![\r\n]{2})[\r\n]*[ \t]")  # Only from a run's start, or blank lines take ages.
NAME = re.compile(rb"[\w-]+")
INNER = re.compile(rb"(?is)\nBEGIN:(\w+).*?(?:\nEND:\1|\Z)")
UID = re.compile(rb"(?i)\nUID\b[^:\n]*:(.+)")


def is_calendar(document: bytes) -> bool:
    return b"BEGIN:VCALENDAR" in document[:1000].upper()


def is_whole(document: bytes) -> bool:
    """Whether it is a calendar that has its end, and whose events all have their beginnings."""
    edges = b" ".join(b":".join(edge) for edge in EDGE.findall(document)).upper()
    return edges.endswith(b"END:VCALENDAR") and edges.count(b"END:VEVENT") == edges.count(b"BEGIN:VEVENT END:VEVENT")


def is_empty(document: bytes) -> bool:
    return not re.search(rb"(?i)BEGIN:[ \t]*(VEVENT|VTODO|VJOURNAL)", document)


def unfolded(text: bytes) -> bytes:
    """With a bare line feed between its lines, and no spaces at their ends."""
    return b"\n".join(filter(None, map(bytes.rstrip, FOLD.sub(b"", text).splitlines())))


def properties(text: bytes) -> bytes:
    """An event's own lines, unfolded: not those of its alarms."""
    return INNER.sub(b"", unfolded(text))


def name_of(line: bytes) -> str:
    return name[0].decode().upper() if (name := NAME.match(line)) else ""


def line_of(lines: bytes, name: str) -> bytes:
    """The first of some unfolded lines that has this name, or else nothing."""
    return next((line for line in lines.split(b"\n") if name_of(line) == name), b"")


def value_of(lines: bytes, name: str) -> str:
    """For a property whose parameters hold no colon."""
    return line_of(lines, name).partition(b":")[2].strip().decode(errors="replace")


def heading(document: bytes) -> bytes:
    """The unfolded lines that come before its first event."""
    first = next((edge for edge in EDGE.finditer(document) if edge[2].upper() == b"VEVENT"), None)
    return unfolded(document[: first.start()] if first else document)


def uid_of(text: bytes) -> str:
    """An event that has none is known by its text."""
    uid = UID.search(lines := properties(text))
    return uid[1].strip().decode(errors="replace") if uid else hashlib.sha256(lines).hexdigest()


def sequence_of(text: bytes) -> int:
    """How often an event has been revised."""
    return int(value) if (value := value_of(properties(text), "SEQUENCE")).isdecimal() else 0


def events_in(document: bytes) -> dict[str, list[bytes]]:
    """Each event's text, by its UID. A series has several: its rule, and each occurrence that was changed."""
    texts, start = [], None
    for edge in EDGE.finditer(document):
        begins, is_event = edge[1].upper() == b"BEGIN", edge[2].upper() == b"VEVENT"
        if start is not None:  # One that was never closed ends here too.
            texts.append(document[start : edge.end() if is_event and not begins else edge.start()])
        start = edge.start() if begins and is_event else None
    events = defaultdict(list)
    for text in texts if start is None else [*texts, document[start:]]:
        events[uid_of(text)].append(text)
    return events


def with_events(document: bytes, old: list[bytes], new: list[bytes]) -> bytes:
    """The document with some events in place of others. The new ones get its line ends."""
    added = b"".join(text.replace(_line_end(text), _line_end(document)) for text in new)
    place = document.index(old[0]) if old else [*EDGE.finditer(document)][-1].start()
    rest = document[place:]
    for text in old:
        rest = rest.replace(text, b"", 1)
    return document[:place] + added + rest


def with_lines(text: bytes, new: Iterable[bytes], without: Iterable[str] = ()) -> bytes:
    """An event with more lines, and without its own that have some names. Every other byte stays."""
    first, *rest = LINE.findall(text)
    kept, depth, unwanted = [], 0, {*without}
    for line in rest:
        depth += {"BEGIN": 1, "END": -1}.get(name := name_of(line), 0)
        if depth or name not in unwanted:
            kept.append(line)
    return b"".join([first, *(line + _line_end(text) for line in new), *kept])


def _line_end(text: bytes) -> bytes:
    return found[0] if (found := LINE_END.search(text)) else b"\r\n"
