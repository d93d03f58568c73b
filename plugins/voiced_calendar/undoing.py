"""What is kept of a change, and putting it back."""

from copy import copy
from datetime import date, datetime
from typing import Any, Literal, NamedTuple

from voiced import Context, TransientError, VoicedError
from voiced_calendar import mail, words
from voiced_calendar.calendars import Calendar, View, open_calendars
from voiced_calendar.edits import Edit
from voiced_calendar.index import Index
from voiced_calendar.locale import say
from voiced_calendar.settings import Settings
from voiced_calendar.zones import local


class Change(NamedTuple):
    """What an undo says that it reversed."""

    kind: Literal["add", "cancel", "move"]
    title: str
    start: date
    """Where the event was, or else where it was added."""


class Step(NamedTuple):
    """One write, and what it does to each occurrence."""

    calendar: Calendar
    edit: Edit
    changes: list[Change]


def keep(context: Context, reversals: list[Step]) -> None:
    """One is kept as a record, and several as a list of those."""
    records = []
    for calendar, back, changes in reversals:
        texts = [[text.decode("latin-1") for text in part] for part in (back.before, back.after, [back.zones])]
        place = open_calendars(context.settings).index(calendar), calendar.source.name
        records.append([*place, calendar.source.shortened(back.document), back.uid, texts, *map(list, changes)])
    context.keep_for_undo(records if records[1:] else records[0])


def undo(context: Context, kept: list[Any]) -> str:
    """One that cannot be put back holds up no other."""
    view, records = View.of(context.settings), _records(kept)
    undone, mails, errors = list[str](), list[mail.Mail](), list[VoicedError]()
    for record in records:
        try:
            calendar, edit = _reversal(view, record)
            if not (records[1:] and edit.is_made_in(calendar)):  # An earlier try may have got this far.
                sent = mail.Mail.of(calendar, edit.people)
                edit.written_to(calendar)
                mails.append(sent)
            undone += [_undone(change, context.settings) for change in record[5:]]
        except VoicedError as error:
            if not records[1:]:
                raise
            errors.append(error)
            undone += [say("not-put-back", title=title, reason=str(error)) for _, title, _ in record[5:]]
    reply = words.joined(*undone, mail.report(mails, again=True))
    if any(isinstance(error, TransientError) for error in errors):
        raise TransientError(reply)
    return reply


def preview(view: View, kept: list[Any] | None) -> View:
    """The calendars as they will be once that is undone, which is how a correction finds them."""
    for record in _records(kept) if kept else ():
        calendar, edit = _reversal(view, record)
        documents, earlier = calendar.index.documents, copy(calendar)
        undone = edit.applied_to(documents.get(edit.document, b""))
        earlier.index = Index({**documents, edit.document: undone}, calendar.index, calendar.index.addresses)
        view = View([earlier if one is calendar else one for one in view.calendars])
    return view


def _records(kept: list[Any]) -> list[list[Any]]:
    return kept if isinstance(kept[0], list) else [kept]


def _reversal(view: View, record: list[Any]) -> tuple[Calendar, Edit]:
    number, name, document, uid, texts, *_ = record
    found = view.calendars[number : number + 1]
    if not found or found[0].source.name != name:
        raise VoicedError(say("calendar-gone", name=name))
    before, after, [zones] = ([text.encode("latin-1") for text in part] for part in texts)
    return found[0], Edit(found[0].source.lengthened(document), uid, before, after, zones, is_reversal=True)


def _undone(change: str | list[str], settings: Settings) -> str:
    if isinstance(change, str):  # Version 0.2 kept the sentence itself.
        return change
    kind, title, stored = change
    start = local(datetime.fromisoformat(stored)) if "T" in stored else date.fromisoformat(stored)
    when, bare = words.moment(start, settings), words.moment(start, settings, bare=True)
    return say(f"undid-{kind}", title=title, when=when, bare=bare)
