"""Parses the texts that share a UID, and tells which of them belong together."""

from dataclasses import dataclass
from typing import Any

from voiced_calendar import ics
from voiced_calendar.people import People
from voiced_calendar.zones import Zones

RULES = frozenset({"RRULE", "RDATE"})
TIMES = RULES | {"DTSTART", "DTEND", "DURATION", "EXDATE", "RECURRENCE-ID"}
FRAME = frozenset({"BEGIN", "END", "UID", "SEQUENCE", "ATTENDEE", "ORGANIZER"})
"""Lines that icalendar is not given."""


@dataclass(frozen=True, eq=False)
class Part:
    """One VEVENT."""

    text: bytes
    parsed: Any
    sequence: int
    is_doubtful: bool
    """Whether it was cut off, or something that bears on its time could not be read."""
    people: People

    @classmethod
    def of(cls, text: bytes, zones: Zones) -> "Part":
        from icalendar import Event

        lines = zones.resolved(ics.properties(text)).split(b"\n")
        names = [ics.name_of(line) for line in lines]
        wanted = (line for line, name in zip(lines, names, strict=True) if name not in FRAME)
        parsed = Event.from_ical(decoded(b"\n".join([b"BEGIN:VEVENT", *wanted, b"END:VEVENT"])))
        is_doubtful = names[-1] != "END" or not all(
            _is_read(_listed(parsed.get(name, [])), names.count(name)) for name in TIMES.intersection(names)
        )
        return cls(text, parsed, ics.sequence_of(text), is_doubtful, People.of(text))

    @property
    def title(self) -> str:
        return " ".join(map(str, _listed(self.parsed.get("SUMMARY", []))))

    @property
    def is_override(self) -> bool:
        """Whether it changes an occurrence that another part gives."""
        return "RECURRENCE-ID" in self.parsed

    @property
    def is_for_the_rest(self) -> bool:
        """Whether it changes all the later occurrences too."""
        return self.is_override and str(self.parsed["RECURRENCE-ID"].params.get("RANGE")).upper() == "THISANDFUTURE"

    @property
    def repeats(self) -> bool:
        return not RULES.isdisjoint(self.parsed)


@dataclass(frozen=True, eq=False)
class Family:
    """The parts of one event. Some programs give different events the same UID."""

    master: Part | None
    """There is none if the user was invited to single occurrences."""
    outdated: list[Part]
    overrides: list[Part]


def families_of(parts: list[Part]) -> list[Family]:
    """A part is an older version of another only if it has the same title and a lower SEQUENCE."""
    masters, overrides = [one for one in parts if not one.is_override], [one for one in parts if one.is_override]
    versions: dict[str, list[Part]] = {}
    for one in masters:
        versions.setdefault(one.title, []).append(one)
    families = []
    for title, same in versions.items():
        latest = max(one.sequence for one in same)
        outdated = [one for one in same if one.sequence < latest]
        own = [one for one in overrides if one.title == title or one.title not in versions]
        families += [Family(one, outdated, own) for one in same if one.sequence == latest]
    return families or [Family(None, [], overrides)]


def decoded(text: bytes) -> str:
    """iCalendar is UTF-8, but older Windows programs write cp1252."""
    from charset_normalizer import from_bytes

    match = from_bytes(text, cp_isolation=["utf_8", "cp1252"], threshold=99, preemptive_behaviour=False).best()
    return text.decode(match.encoding if match else "utf_8", "replace")


def _is_read(values: list[Any], lines: int) -> bool:
    """icalendar drops a line that it cannot split, and takes a time in a zone that it does not know for local."""
    zoned = (one for value in values if "TZID" in value.params for one in getattr(value, "dts", [value]))
    return len(values) == lines and all(getattr(one.dt, "tzinfo", True) for one in zoned)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
