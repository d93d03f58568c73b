"""What is kept of a change, and putting it back."""

from copy import copy
from datetime import date, datetime
from typing import Any, Literal, NamedTuple

from voiced import Context, VoicedError
from voiced_calendar import words
from voiced_calendar.calendars import Calendar, View, open_calendars
from voiced_calendar.edits import Edit
from voiced_calendar.index import Index
from voiced_calendar.locale import say
from voiced_calendar.mail import Mail
from voiced_calendar.settings import Settings
from voiced_calendar.zones import local


class Change(NamedTuple):
    """What an undo says that it reversed."""

    kind: Literal["add", "cancel", "move"]
    title: str
    start: date
    """Where the event was, or else where it was added."""


def keep(context: Context, calendar: Calendar, back: Edit, change: Change) -> None:
    texts = [[text.decode("latin-1") for text in part] for part in (back.before, back.after, [back.zones])]
    place = open_calendars(context.settings).index(calendar), calendar.source.name
    context.keep_for_undo([*place, back.document, back.uid, texts, [*change]])


def undo(context: Context, kept: list[Any]) -> str:
    calendar, edit = _reversal(View.of(context.settings), kept)
    report = Mail.of(calendar, edit.people).report(again=True)
    edit.written_to(calendar)
    return words.joined(_undone(kept[-1], context.settings), report)


def preview(view: View, kept: list[Any]) -> View:
    """The calendars as a correction will find them."""
    calendar, edit = _reversal(view, kept)
    documents, earlier = calendar.index.documents, copy(calendar)
    undone = edit.applied_to(documents.get(edit.document, b""))
    earlier.index = Index({**documents, edit.document: undone}, calendar.index, calendar.index.addresses)
    return View([earlier if one is calendar else one for one in view.calendars])


def _reversal(view: View, kept: list[Any]) -> tuple[Calendar, Edit]:
    number, name, document, uid, texts, _ = kept
    found = view.calendars[number : number + 1]
    if not found or found[0].source.name != name:
        raise VoicedError(say("calendar-gone", name=name))
    before, after, [zones] = ([text.encode("latin-1") for text in part] for part in texts)
    return found[0], Edit(document, uid, before, after, zones, is_reversal=True)


def _undone(change: str | list[str], settings: Settings) -> str:
    if isinstance(change, str):  # Version 0.2 kept the sentence itself.
        return change
    kind, title, stored = change
    start = local(datetime.fromisoformat(stored)) if "T" in stored else date.fromisoformat(stored)
    when, bare = words.moment(start, settings), words.moment(start, settings, bare=True)
    return say(f"undid-{kind}", title=title, when=when, bare=bare)
