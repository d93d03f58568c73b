"""Writes the conversation to a Markdown file for each day. Keys and passwords that it can recognise are left out."""

import re
import textwrap
from datetime import datetime
from pathlib import Path

import platformdirs
from pydantic import BaseModel

from voiced import Context, events, hookimpl


class Settings(BaseModel):
    folder: Path = platformdirs.user_data_path("voiced") / "transcripts"


@hookimpl
def register_settings() -> type[Settings]:
    return Settings


@hookimpl
def on_event(event: events.Event, context: Context) -> None:
    match event:
        case events.UserMessage(text):
            write(context, "you", text)
        case events.Replied(text, interrupted, ephemeral=False) if text:
            write(context, "voiced (interrupted)" if interrupted else "voiced", text)


def write(context: Context, speaker: str, text: str) -> None:
    now, folder = datetime.now(), context.settings.folder.expanduser()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    file = folder / f"{now:%Y-%m-%d}.md"
    file.touch(0o600)
    with file.open("a", encoding="utf-8") as log:
        log.write(entry(f"{now:%H:%M:%S} {speaker}", context.masked(printable(text))))


def printable(text: str) -> str:
    """Remove the control characters that would drive a terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", "\n".join(text.strip().splitlines()))


def entry(label: str, text: str) -> str:
    """Text with several lines or any markup goes in an indented block, where it cannot pass for another entry."""
    if re.search(r"[\n\\<\[]|&\w+;|&#|([`*_~])(?!\1).+\1", text):  # A mark without a partner does nothing.
        return f"**{label}:**\n\n{textwrap.indent(text, '    ')}\n\n"
    return f"**{label}:** {text}\n\n"
