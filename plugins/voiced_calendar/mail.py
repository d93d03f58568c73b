"""Who is emailed when a meeting is changed, and the words for it.

A CalDAV server that follows RFC 6638 mails the others at every change, an undo included. Another server may, and so may
a program that syncs a file.
"""

from dataclasses import dataclass
from typing import Literal

from voiced_calendar.calendars import Calendar
from voiced_calendar.locale import say
from voiced_calendar.people import People


@dataclass(frozen=True)
class Mail:
    to: Literal["organiser", "guests", "others"]
    count: int
    """How many are told. It may be nobody."""
    is_sure: bool

    @classmethod
    def of(cls, calendar: Calendar, people: People) -> "Mail":
        source = calendar.source
        is_sure = source.sends_mail and bool(source.addresses & people.everyone)
        user = source.addresses if is_sure else calendar.index.user
        if people.has_as_guest(user):
            return cls("organiser", 1, is_sure)
        if people.organiser in user:
            return cls("guests", len(people.guests - user), is_sure)
        return cls("others", len(people.guests - user), is_sure=False)

    @property
    def as_guest(self) -> bool:
        return self.to == "organiser"

    def warning(self, cancels: bool) -> str:
        """What goes before the question."""
        return self._worded("mail-warning", declines=cancels and self.as_guest)

    def report(self, again: bool = False) -> str:
        """What goes after the reply."""
        return self._worded("mail-report", again=again)

    def _worded(self, message: str, **values: bool) -> str:
        return say(message, to=self.to, count=self.count, sure=self.is_sure, **values) if self.count else ""


def warning(mails: list[Mail]) -> str:
    """Before the question about cancelling these meetings."""
    return mails[0].warning(cancels=True) if len(mails) == 1 else _of_several("mails-warning", mails)


def report(mails: list[Mail], again: bool = False) -> str:
    return mails[0].report(again) if len(mails) == 1 else _of_several("mails-report", mails, again=again)


def _of_several(message: str, mails: list[Mail], **values: bool) -> str:
    sent = [one for one in mails if one.count]
    return say(message, count=len(sent), sure=any(one.is_sure for one in sent), **values) if sent else ""
