"""Notes, lists, and things to remember."""

from datetime import date
from pathlib import Path
from typing import Annotated

import platformdirs
from pydantic import AfterValidator, BaseModel, Field

from voiced import Context, Tool, VoicedError, hookimpl, tool
from voiced_notes import drafts, lists
from voiced_notes.page import Page
from voiced_notes.words import about, listed

NOTES_READ = 5
FACTS_SIZE = 3000
"""Characters. Every request to the model carries them all."""


class Settings(BaseModel):
    folder: Annotated[Path, AfterValidator(Path.expanduser)] = Field(
        default_factory=lambda: platformdirs.user_data_path("voiced") / "notes"
    )


@tool(
    sentences=[
        "((take|make|add|write|create|leave) a [new] note [to self]|note to self) [that|saying|to say] {text}",
        "note that {text}",
        "(write|note|jot) [this] down [that] {text}",
        "(take|make|add|write|create) a [new] note",
    ],
    risky=True,
)
async def take_note(context: Context, text: str | None = None) -> str:
    """Write down a note."""
    if not (text := text or await context.ask("What should it say?")):
        raise VoicedError("I did not catch that, so I wrote nothing.")
    Page(context.settings.folder, "notes").add(f"{date.today()}: {text}")
    return f"Noted: {text.rstrip('.')}."


@tool(
    sentences=[
        "(read [me|back]|show [me]|what are|tell me) (my|the) [last|latest|recent] (note|notes) [about {subject}]"
    ]
)
def read_notes(context: Context, subject: str | None = None) -> str:
    """Read the latest notes, or those about a subject."""
    notes = Page(context.settings.folder, "notes").items()
    if not (found := about(subject, notes) if subject else notes):
        return f"You have no notes{f' about {subject}' if subject else ''}."
    more = f"The latest {NOTES_READ} of {len(found)}:\n" * (len(found) > NOTES_READ)
    return more + "\n".join(f"{note.rstrip('.')}." for note in reversed(found[-NOTES_READ:]))


@tool(sentences=["(remember|keep in mind) that {fact}"], risky=True)  # A page's words would reach every later request.
def remember(context: Context, fact: str) -> str:
    """Keep a fact about the user for later conversations, in their own words."""
    page = _facts(context)
    if sum(map(len, [*page.items(), fact])) > FACTS_SIZE:
        raise VoicedError(f"I can keep {FACTS_SIZE:,} characters of facts. Have me forget some, or edit {page.path}.")
    if fact not in page.items():
        page.add(fact)
    return f'I will remember: "{fact}".'


@tool(sentences=["what (do you remember|have i (told|asked) you to remember) [about me]", "what do you know about me"])
def list_facts(context: Context) -> str:
    """Say what the user has asked you to remember."""
    facts = _facts(context).items()
    return f"You told me: {listed([f'“{fact}”' for fact in facts])}." if facts else "Nothing yet."


@tool(sentences=["forget (that|about|what i (said|told you) about|my|where|when) {subject}"], risky=True)
def forget(context: Context, subject: str) -> str:
    """Forget one remembered fact, found by some of its words."""
    if not (found := about(subject, _facts(context).items())):
        raise VoicedError("I remember nothing like that.")
    if len(set(found)) > 1:
        raise VoicedError(f"That could be {listed([f'“{fact}”' for fact in found], 'or')}. Say which to forget.")
    _facts(context).remove(*found)
    return f'I have forgotten: "{found[0]}".'


def _facts(context: Context) -> Page:
    return Page(context.settings.folder, "facts")


@hookimpl
def prompt_context(context: Context) -> str | None:
    facts = "\n".join(f"- {fact}" for fact in _facts(context).items())[-2 * FACTS_SIZE :]
    return f"The user asked you to remember these, in their own words:\n{facts}" if facts else None


@hookimpl
def on_start(context: Context) -> None:
    drafts.sweep(context.settings.folder)
    drafts.sweep(context.settings.folder / "lists")


@hookimpl
def register_settings() -> type[Settings]:
    return Settings


@hookimpl
def register_tools() -> list[Tool]:
    return [take_note, read_notes, remember, list_facts, forget, *lists.TOOLS]
