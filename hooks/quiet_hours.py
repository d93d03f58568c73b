"""Keeps the voice from speaking unprompted at night. What it would have said is still shown."""

from datetime import datetime, time

from pydantic import BaseModel

from voiced import Context, hookimpl


class Settings(BaseModel):
    start: time = time(22)
    end: time = time(7)
    replies: bool = False
    """Silence the answers to your own requests too."""


@hookimpl
def register_settings() -> type[Settings]:
    return Settings


@hookimpl(trylast=True)
def transform_speech(unprompted: bool, context: Context) -> str | None:
    settings, now = context.settings, datetime.now().time()
    start, end = settings.start, settings.end
    quiet = start <= now < end if start <= end else not end <= now < start
    return "" if quiet and (unprompted or settings.replies) else None
