"""The time zones of one iCalendar document."""

import hashlib
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import lru_cache
from zoneinfo import ZoneInfo

from voiced_calendar import ics

TZID = re.compile(rb'(?i)(?<=;TZID=)(?:"[^"\n]*"|[^;:\n]*)')


@dataclass(frozen=True)
class Zones:
    own_name: str = ""
    """Its X-WR-TIMEZONE."""
    definitions: tuple[bytes, ...] = ()

    @classmethod
    def of(cls, document: bytes) -> "Zones":
        return cls(ics.value_of(ics.heading(document), "X-WR-TIMEZONE"), tuple(ics.ZONE.findall(document)))

    @property
    def own(self) -> ZoneInfo | None:
        """The zone of its times that name none. Without one, that is this machine's."""
        with suppress(LookupError, ValueError, OSError):
            return ZoneInfo(self.own_name) if self.own_name else None
        return None

    @property
    def text(self) -> bytes:
        """What a new document needs for the same times to mean the same."""
        return f"X-WR-TIMEZONE:{self.own_name}\r\n".encode() * bool(self.own_name) + b"".join(self.definitions)

    def not_in(self, other: "Zones") -> list[bytes]:
        """The definitions of zones that the other does not define."""
        return [one for one in self.definitions if _name_of(one) not in map(_name_of, other.definitions)]

    def resolved(self, lines: bytes) -> bytes:
        """Unfolded lines, with each zone that only this document defines under the name that icalendar knows it by."""

        def known_as(name: re.Match[bytes]) -> bytes:
            found = (_learn(one) for one in self.definitions if _name_of(one) == name[0].strip(b'"'))
            return next(found, None) or name[0]

        return TZID.sub(known_as, lines)

    def instant(self, moment: date) -> datetime:
        """When a time in the document is."""
        return local(moment.replace(tzinfo=moment.tzinfo or self.own) if isinstance(moment, datetime) else moment)


def local(moment: date) -> datetime:
    """On this machine's clock. A day begins at midnight, and a floating time is taken as it stands."""
    return (moment if isinstance(moment, datetime) else datetime.combine(moment, time())).astimezone()


@lru_cache(256)
def _name_of(definition: bytes) -> bytes:
    return ics.line_of(ics.unfolded(definition), "TZID").partition(b":")[2].replace(b"\\", b"")


@lru_cache(256)
def _learn(definition: bytes) -> bytes | None:
    """icalendar remembers one zone for each name, and Outlook gives many zones the same name. So it gets a new one."""
    from icalendar import Calendar
    from icalendar.timezone import tzp

    lines, name = ics.unfolded(definition).split(b"\n"), hashlib.sha256(definition).hexdigest().encode()
    with suppress(Exception):  # Its events then have an unknown zone, which is reported.
        rules = [ics.value_of(line, "RRULE") for line in lines if ics.name_of(line) == "RRULE"]
        if not tzp.timezone(_name_of(definition).decode(errors="replace")) and all(map(_is_yearly, rules)):
            renamed = (b"TZID:" + name if ics.name_of(line) == "TZID" else line for line in lines)
            Calendar.from_ical(ics.OPENING + b"\n".join([*renamed, ics.CLOSING]))
            return name
    return None


def _is_yearly(text: str) -> bool:
    """icalendar follows a zone's rules with no limit, so they must be as rare as changes of the clocks are."""
    from voiced_calendar.rules import Rule

    rule = Rule(text, first := datetime(2000, 1, 1))
    rule.until = None
    return rule.frequency == "YEARLY" and 0 < len(rule.between(first, first.replace(year=2028))) <= 29
