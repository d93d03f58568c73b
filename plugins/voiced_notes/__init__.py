"""Notes, lists, and things to remember."""

import re
from pathlib import Path
from typing import Annotated

import platformdirs
from pydantic import AfterValidator, BaseModel, Field

from voiced import Context, Thing, Tool, ToolCall, files, hookimpl
from voiced_notes import facts, items, lists, note_names, notes, recall, taking_off, talks
from voiced_notes.locale import locale
from voiced_notes.page import pages


class Settings(BaseModel):
    folder: Annotated[Path, AfterValidator(Path.expanduser)] = Field(
        default_factory=lambda: platformdirs.user_data_path("voiced") / "notes"
    )


@hookimpl
async def prompt_context(text: str, context: Context) -> str | None:
    return await facts.for_the_model(text, context)


@hookimpl
async def answer_question(question: str, last_resort: bool, general: bool, context: Context) -> ToolCall | None:
    is_personal = (last_resort and not general) or bool(re.search(locale.words["about_the_user"], question))
    return ToolCall("recall", {"question": question}) if await recall.answers(context, question, is_personal) else None


@hookimpl
def expected_names(context: Context) -> list[str]:
    return [file.stem for file in pages(context.settings.folder / "lists")]


@hookimpl
def list_things(context: Context) -> list[Thing]:
    return [*items.things(context), *note_names.things(context)]


@hookimpl
def on_start(context: Context) -> None:
    files.remove_drafts(context.settings.folder)
    files.remove_drafts(context.settings.folder / "lists")


@hookimpl
def register_settings() -> type[Settings]:
    return Settings


@hookimpl
def register_tools() -> list[Tool]:
    return [*notes.TOOLS, *facts.TOOLS, recall.recall, talks.recall_conversation, *lists.TOOLS, *taking_off.TOOLS]
