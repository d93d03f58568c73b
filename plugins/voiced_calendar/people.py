"""Who is in a meeting, and which of them is the user."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from voiced_calendar import ics


class Person(NamedTuple):
    """One ORGANIZER or ATTENDEE line."""

    address: str
    name: str
    is_organiser: bool
    answer: str
    """Its PARTSTAT."""
    is_a_room: bool
    """Or a projector, or the like."""


def persons_in(text: bytes) -> Iterator[Person]:
    from icalendar.parser import Contentline

    for line in ics.properties(text).split(b"\n"):
        if line.upper().startswith((b"ATTENDEE", b"ORGANIZER")):
            with suppress(ValueError):
                kind, details, value = Contentline(line.decode(errors="replace")).parts()  # type: ignore[no-untyped-call]
                name = details.get("CN", "")
                yield Person(
                    address(value if "@" in value else str(details.get("EMAIL", value))),
                    name if isinstance(name, str) else " ".join(name),
                    kind.upper() == "ORGANIZER",
                    str(details.get("PARTSTAT", "")).upper(),
                    str(details.get("CUTYPE")).upper() in ("ROOM", "RESOURCE"),
                )


@dataclass(frozen=True)
class People:
    """Each is known by an address."""

    organiser: str = ""
    guests: frozenset[str] = frozenset()
    declined: frozenset[str] = frozenset()

    @classmethod
    def of(cls, *texts: bytes) -> "People":
        persons = [person for text in texts for person in persons_in(text)]
        organiser = next((one.address for one in reversed(persons) if one.is_organiser), "")
        invited = {one.address for one in persons if not one.is_organiser}
        declined = {one.address for one in persons if one.answer == "DECLINED"}
        return cls(organiser, frozenset(invited - {organiser}), frozenset(declined))

    @property
    def everyone(self) -> frozenset[str]:
        return self.guests | {self.organiser} - {""}

    def has_as_guest(self, user: frozenset[str]) -> bool:
        """Whether someone else invited the user."""
        return bool(self.organiser and self.organiser not in user and user & self.guests)

    def is_declined_by(self, user: frozenset[str]) -> bool:
        """If the user may be any of them, every guest must have declined."""
        return bool(user & self.declined if user & self.everyone else self.guests and self.guests <= self.declined)


def address(text: str) -> str:
    return text.strip().casefold().removeprefix("mailto:")


def user_among(meetings: Iterable[People], stated: frozenset[str]) -> frozenset[str]:
    """The addresses that the user is said to have or, if no meeting has them, the only one that is in every meeting."""
    groups = [one.everyone for one in meetings if one.guests]
    if not groups or any(stated & group for group in groups):
        return stated
    return common if len(common := frozenset.intersection(*groups)) == 1 else stated
