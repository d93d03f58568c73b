"""Cuts an iCalendar document into its events without parsing them.

So one broken event hides no other, ten years of them need not all be parsed, and an edit leaves the rest byte for byte.
"""

import hashlib
import re
from collections import defaultdict

OPENING, CLOSING = b"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//voiced//EN\r\n", b"END:VCALENDAR\r\n"
EDGE = re.compile(rb"(?im)^(BEGIN|END):(VEVENT|VCALENDAR)[ \t]*(?:\r?\n|\Z)")
ZONE = re.compile(rb"(?ims)^BEGIN:VTIMEZONE.*?^END:VTIMEZONE\s*?\n")
OWN_ZONE = re.compile(rb"(?im)^X-WR-TIMEZONE:.*\n")
FOLD = re.compile(rb"\r?\n[ \t]")
UID = re.compile(rb"(?i)\nUID[^:\n]*:(.*)")


def is_calendar(document: bytes) -> bool:
    return b"BEGIN:VCALENDAR" in document[:1000].upper()


def is_empty(document: bytes) -> bool:
    return not re.search(rb"(?i)BEGIN:(VEVENT|VTODO|VJOURNAL)", document)


def unfolded(text: bytes) -> bytes:
    return FOLD.sub(b"", text)


def events_in(document: bytes) -> dict[str, list[bytes]]:
    """Each event's text, by its UID. A series has several: its rule, and each occurrence that was changed."""
    events, start = defaultdict(list), None
    for edge in EDGE.finditer(document):
        begins = edge[1].upper() == b"BEGIN"
        if start is not None:  # One that was never closed ends here too.
            text = document[start : edge.start() if begins or len(edge[2]) > len("VEVENT") else edge.end()]
            uid = UID.search(unfolded(text))
            events[uid[1].strip().decode(errors="replace") if uid else hashlib.sha256(text).hexdigest()].append(text)
        start = edge.start() if begins and len(edge[2]) == len("VEVENT") else None
    return events


def with_events(document: bytes, old: list[bytes], new: list[bytes]) -> bytes:
    """The document with some events in place of others. The new ones get its line ends."""
    document = document or OPENING + CLOSING
    added = b"".join(new).replace(b"\r\n", b"\n")
    added = added.replace(b"\n", b"\r\n") if b"\r\n" in document else added
    place = document.index(old[0]) if old else document.upper().rindex(b"END:VCALENDAR")
    rest = document[place:]
    for text in old:
        rest = rest.replace(text, b"", 1)
    return document[:place] + added + rest
