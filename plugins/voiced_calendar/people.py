"""Who is in a meeting, and which of them is the user."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from voiced_calendar import ics


@dataclass(frozen=True)
class People:
    """Each is known by an address."""

    organiser: str = ""
    guests: frozenset[str] = frozenset()
    declined: frozenset[str] = frozenset()

    @classmethod
    def of(cls, *texts: bytes) -> "People":
        from icalendar.parser import Contentline

        organiser, invited, declined = "", set(), set()
        for line in (line for text in texts for line in ics.properties(text).split(b"\n")):
            if line.upper().startswith((b"ATTENDEE", b"ORGANIZER")):
                with suppress(ValueError):
                    name, details, value = Contentline(line.decode(errors="replace")).parts()  # type: ignore[no-untyped-call]
                    person = address(value if "@" in value else str(details.get("EMAIL", value)))
                    if name.upper() == "ORGANIZER":
                        organiser = person
                    else:
                        invited.add(person)
                    if str(details.get("PARTSTAT")).upper() == "DECLINED":
                        declined.add(person)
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
