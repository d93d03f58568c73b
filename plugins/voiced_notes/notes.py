"""Dated notes, all in one file."""

import hashlib
import re
import time
from datetime import date
from typing import Annotated

from voiced import Context, Slot, VoicedError, formats, parse, tool
from voiced_notes.locale import say
from voiced_notes.page import Page, revert
from voiced_notes.words import about, is_only, quoted

NOTES_READ = 5
THAT_NOTE_SECONDS = 300
"""How long "that note" means the one that was last taken or read out."""

Subject = Annotated[str | None, Slot(lambda text: None if is_only(text, "not_a_subject") else text)]


def _undo_taking(kept: object) -> str:
    return _about_notes("deleted-notes", revert(kept)[1])


@tool(
    effect="adds",
    proposal=lambda text: say("note-question", text=text),
    undo=_undo_taking,
    risky=True,
)
async def take_note(context: Context, text: str | None = None) -> str:
    """Write down a note."""
    if not (text := text or await context.ask(say("ask-note"))):
        raise VoicedError(say("nothing-noted"))
    context.keep_for_undo(edit := _page(context).add(f"{date.today()}: {text}"))
    _talked_about(context, edit.added)
    return say("noted", text=text.rstrip("."))


@tool(
    effect="reads",
)
def read_notes(context: Context, subject: str | None = None, last: bool = False, first: bool = False) -> str:
    """Read the latest notes, or those about a subject, or only the last or the first one."""
    if not (found := _found(context, subject, last, first)):
        return say("no-notes", subject=subject)
    _talked_about(context, found)
    lines = [f"{note.rstrip('.')}." for note in reversed(found[-NOTES_READ:])]
    more = [say("latest-notes", count=NOTES_READ, total=len(found))] if found[NOTES_READ:] else []
    return "\n".join([*more, *lines])


def _found(context: Context, subject: str | None, last: bool, first: bool) -> list[str]:
    notes = _page(context).items()
    found = about(subject, notes) if subject else notes
    return found[:1] if first else found[-1:] if last else found


def _talked_about(context: Context, notes: list[str]) -> None:
    """Note what "that note" now means. Only a digest is stored, so that a deleted note leaves no copy."""
    context.state["that note"] = None if notes[1:] else [_digest(notes[0]), time.time()]


def _digest(note: str) -> str:
    return hashlib.sha256(note.encode(errors="replace")).hexdigest()


def _to_delete(context: Context, subject: str | None, all: bool, last: bool, first: bool) -> list[str]:
    """The notes that are meant. It never picks one of several."""
    if not (found := _found(context, subject, last, first)):
        raise VoicedError(say("no-notes", subject=subject))
    digest, when = context.state.get("that note") or ("", 0)
    if not (subject or all or last or first) and time.time() - when < THAT_NOTE_SECONDS:
        found = [note for note in found if _digest(note) == digest]
        if not found:
            raise VoicedError(say("note-gone"))
    if not all and len(set(found)) > 1:
        latest = quoted([_text(note) for note in found[-NOTES_READ:]])
        raise VoicedError(say("say-which-note", notes=formats.listed(latest, "or")))
    return found if all else found[:1]


def _propose_deleting(context: Context, subject: str | None, all: bool, last: bool, first: bool) -> str:
    return _about_notes("delete-notes-question", _to_delete(context, subject, all, last, first))


def _confirm_deleting(context: Context, subject: str | None, all: bool, last: bool, first: bool) -> str | bool:
    """ "My second note" is not the one that happens to hold the word "second"."""
    is_a_place = subject and parse.day(f"the {subject}")
    return bool(all or is_a_place) and _propose_deleting(context, subject, all, last, first)


def _undo_deleting(kept: object) -> str:
    return _about_notes("put-back-notes", revert(kept)[1])


@tool(
    effect="destroys",
    confirm=_confirm_deleting,
    proposal=_propose_deleting,
    undo=_undo_deleting,
    risky=True,
)
def delete_note(
    context: Context, subject: Subject = None, all: bool = False, last: bool = False, first: bool = False
) -> str:
    """Delete the note about a subject, or the last, the first or all such notes. By default, the one just read."""
    notes = _to_delete(context, subject, all, last, first)
    context.keep_for_undo(_page(context).remove(*notes))
    return _about_notes("deleted-notes", notes)


def _page(context: Context) -> Page:
    return Page.named(context.settings.folder, "notes")


def _about_notes(message: str, notes: list[str]) -> str:
    return say(message, count=len(notes), text=_text(notes[0]))


def _text(note: str) -> str:
    return re.sub(r"^\d{4}-\d\d-\d\d: ", "", note).rstrip(".")


TOOLS = [take_note, read_notes, delete_note]
