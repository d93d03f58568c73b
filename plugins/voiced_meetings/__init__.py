"""Notes of a meeting."""

from pathlib import Path
from typing import Annotated

import platformdirs
from pydantic import AfterValidator, BaseModel, Field

from voiced import Context, Tool, hookimpl
from voiced_meetings import tools
from voiced_meetings.scribe import Scribe


class Settings(BaseModel):
    folder: Annotated[Path, AfterValidator(Path.expanduser)] = Field(
        default_factory=lambda: platformdirs.user_data_path("voiced") / "meetings"
    )
    longest_hours: float = Field(4, gt=0, le=24)
    """After this, the recording has been forgotten."""


@hookimpl
def register_settings() -> type[Settings]:
    return Settings


@hookimpl
def register_tools() -> list[Tool]:
    return [*tools.TOOLS]


@hookimpl
async def on_start(context: Context) -> None:
    context.live["scribe"] = scribe = Scribe(context)
    scribe.own_up()


@hookimpl
async def on_stop(context: Context) -> None:
    if scribe := context.live.pop("scribe", None):
        await scribe.close()
