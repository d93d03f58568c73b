"""Writes the conversation to a Markdown file for each day. Keys and passwords that it can recognise are left out."""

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
        case events.Replied(text, interrupted) if text:
            write(context, "voiced", text + " (interrupted)" * interrupted)


def write(context: Context, speaker: str, text: str) -> None:
    now, folder = datetime.now(), context.settings.folder.expanduser()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    file = folder / f"{now:%Y-%m-%d}.md"
    file.touch(0o600)
    with file.open("a", encoding="utf-8") as log:
        log.write(f"**{now:%H:%M:%S} {speaker}:** {context.masked(text)}\n\n")
