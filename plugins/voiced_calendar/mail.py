"""Who is emailed when a meeting is changed, and the words for it.

A CalDAV server that follows RFC 6638 mails the others at every change, an undo included. Another server may, and so may
a program that syncs a file.
"""

from dataclasses import dataclass

from voiced_calendar.calendars import Calendar
from voiced_calendar.people import People


@dataclass(frozen=True)
class Mail:
    to: str
    """Such as "its 2 guests". It is empty if nobody is told."""
    is_sure: bool
    as_guest: bool

    @classmethod
    def of(cls, calendar: Calendar, people: People) -> "Mail":
        source = calendar.source
        is_sure = source.sends_mail and bool(source.addresses & people.everyone)
        user = source.addresses if is_sure else calendar.index.user
        if people.has_as_guest(user):
            return cls("its organiser", is_sure, as_guest=True)
        if people.organiser in user:
            count = len(people.guests - user)
            return cls("its guest" * count if count < 2 else f"its {count} guests", is_sure, as_guest=False)
        return cls("the others in it" * bool(people.guests - user), is_sure=False, as_guest=False)

    def warning(self, cancels: bool) -> str:
        """What goes before the question."""
        told = f"{self.to}{' that you decline' * (cancels and self.as_guest)}"
        will = "will" if self.is_sure else "may"
        return self.to and f"This {will} email {told}, and so {will} undoing it."

    def report(self, again: bool = False) -> str:
        """What goes after the reply."""
        return self.to and f"That {'emails' if self.is_sure else 'may email'} {self.to}{' again' * again}."
