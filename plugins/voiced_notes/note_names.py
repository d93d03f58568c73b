"""Which notes the user means."""

import hashlib
import re
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Annotated

from voiced import Context, Slot, Thing, VoicedError, parse
from voiced_notes.locale import say
from voiced_notes.page import Page
from voiced_notes.words import about, is_only

OLDEST_OFFERED, LATEST_OFFERED = 5, 100
"""The oldest are things too, or "my oldest note" would be the oldest of the latest."""
LABEL = re.compile(r"n[0-9a-f]{10}")


def _words(text: str) -> str | None:
    return None if is_only(text, "not_a_subject") else text


Subject = Annotated[str | None, Slot(_words)]
Note = Annotated[str | None, Slot(_words, kind="note")]


class _NoteThing(Thing):
    """Its name is a label, and its words are an alias. Without them, as it is mentioned, it is the same thing."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Thing) and (other.kind, other.name) == (self.kind, self.name)

    def __hash__(self) -> int:
        return hash(self.name)


def notebook(context: Context) -> Page:
    return Page.named(context.settings.folder, "notes")


def things(context: Context) -> list[Thing]:
    return _things(page := notebook(context), page.changed, _called())


def mention(context: Context, notes: list[str]) -> None:
    """A mention is stored, so it has none of the words: they may be a secret, or be deleted."""
    context.mention(*(Thing("note", label(note), called=_called()) for note in notes))


def meant(context: Context, subject: str | None, note: str | None, last: bool, first: bool) -> list[str]:
    """Oldest first."""
    notes = notebook(context).items()
    if note:
        labels = {note, *(thing.name for thing in parse.named(note, map(_as_thing, notes)))}
        if not (notes := [one for one in notes if label(one) in labels]) and LABEL.fullmatch(note):
            raise VoicedError(say("note-gone"))
    if subject:
        texts = about(subject, [*map(text_of, notes)])
        notes = [one for one in notes if text_of(one) in texts]
    return notes[:1] if first else notes[-1:] if last else notes


def label(note: str) -> str:
    return f"n{hashlib.sha256(note.encode(errors='replace')).hexdigest()[:10]}"


def text_of(note: str) -> str:
    """Without its date."""
    return re.sub(r"^\d{4}-\d\d-\d\d: ", "", note).rstrip(".")


def day_of(note: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(note[:10]) if note[10:12] == ": " else None
    return None


@lru_cache(2)
def _things(page: Page, changed: object, called: str) -> list[Thing]:
    notes = page.readable_items()
    return [*map(_as_thing, [*notes[:OLDEST_OFFERED], *notes[OLDEST_OFFERED:][-LATEST_OFFERED:]])]


def _as_thing(note: str) -> Thing:
    return _NoteThing("note", label(note), aliases=(text_of(note),), called=_called())


def _called() -> str:
    return say("note-called", name="{}")
