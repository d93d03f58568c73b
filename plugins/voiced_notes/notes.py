"""Dated notes, all in one file."""

import time
from datetime import date

from voiced import Context, VoicedError, formats, tool
from voiced_notes import note_names
from voiced_notes.locale import locale, say
from voiced_notes.note_names import Note, Subject, day_of, meant, notebook, text_of
from voiced_notes.page import revert
from voiced_notes.words import quoted

NOTES_READ = 5
THAT_NOTE_SECONDS = 300
"""How long "that note" means the one that was last taken or read out."""


@tool(
    effect="adds",
    proposal=lambda text: say("note-question", text=text and locale.rules.standing_alone(text)),
    undo=lambda kept: _about_notes("deleted-notes", revert(kept)[1]),
    risky=True,
)
async def take_note(context: Context, text: str | None = None) -> str:
    """Write down a note."""
    if not (text := text or await context.ask(say("ask-note"))):
        raise VoicedError(say("nothing-noted"))
    text = locale.rules.standing_alone(text)
    context.keep_for_undo(edit := notebook(context).add(f"{date.today()}: {text}"))
    _talked_about(context, edit.added)
    return say("noted", text=text.rstrip("."))


@tool(effect="reads")
def read_notes(
    context: Context, subject: str | None = None, last: bool = False, first: bool = False, note: Note = None
) -> str:
    """Read the latest notes, or those about a subject, or only the last or the first one.

    Args:
        note: One note, by its place, such as "second", or by some of its words.
    """
    if not (found := meant(context, subject, note, last, first)):
        return say("no-notes", subject=subject or note)
    _talked_about(context, latest := found[-NOTES_READ:][::-1])
    more = [say("latest-notes", count=NOTES_READ, total=len(found))] if found[NOTES_READ:] else []
    return "\n".join([*more, *map(_read_out, latest)])


def _read_out(note: str) -> str:
    text = f"{text_of(note)}."
    return say("dated-note", day=formats.day(day, "near"), text=text) if (day := day_of(note)) else text


def _talked_about(context: Context, notes: list[str]) -> None:
    note_names.mention(context, notes)
    context.state["that note"] = None if notes[1:] else [note_names.label(notes[0]), time.time()]


def _to_delete(
    context: Context, subject: str | None, note: str | None, all: bool, last: bool, first: bool
) -> list[str]:
    """All that are meant, or else the ones to choose among."""
    label, when = context.state.get("that note") or ("", 0)
    if not (subject or note or all or last or first) and time.time() - when < THAT_NOTE_SECONDS:
        note = label
    if not (found := meant(context, subject, note, last, first)):
        raise VoicedError(say("no-notes", subject=subject or note))
    return found if all else [*dict.fromkeys(found)][-NOTES_READ:][::-1]


def _propose_deleting(
    context: Context, subject: str | None, note: str | None, all: bool, last: bool, first: bool
) -> str | bool:
    """If several fit, the tool asks which, and that is question enough."""
    notes = _to_delete(context, subject, note, all, last, first)
    return (all or not notes[1:]) and _about_notes("delete-notes-question", notes)


def _confirm_deleting(
    context: Context, subject: str | None, note: str | None, all: bool, last: bool, first: bool
) -> str | bool:
    """ "My second note" may be counted from either end, or be the one that holds the word "second"."""
    return bool(all or note) and _propose_deleting(context, subject, note, all, last, first)


@tool(
    effect="destroys",
    confirm=_confirm_deleting,
    proposal=_propose_deleting,
    undo=lambda kept: _about_notes("put-back-notes", revert(kept)[1]),
    risky=True,
)
async def delete_note(
    context: Context,
    subject: Subject = None,
    all: bool = False,
    last: bool = False,
    first: bool = False,
    note: Note = None,
) -> str:
    """Delete the note about a subject, or the last, the first or all such notes.

    Args:
        note: One note, by its place, such as "second", or by some of its words.
    """
    notes = _to_delete(context, subject, note, all, last, first)
    if not all:
        options = quoted([*map(text_of, notes)])
        if (place := await context.choose(say("which-note"), options)) is None:
            raise VoicedError(say("say-which-note", notes=formats.listed(options, "or")))
        notes = [notes[place]]
    context.keep_for_undo(notebook(context).remove(*notes))
    return _about_notes("deleted-notes", notes)


def _about_notes(message: str, notes: list[str]) -> str:
    return say(message, count=len(notes), text=text_of(notes[0]))


TOOLS = [take_note, read_notes, delete_note]
