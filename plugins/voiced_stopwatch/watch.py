"""Time that runs, or stands still. It goes by the wall clock, so that it outlives a restart."""

import time
import uuid
from contextlib import suppress
from datetime import timedelta
from typing import Self, TypeVar

from pydantic import BaseModel, Field, ValidationError

from voiced import Context, VoicedError
from voiced_stopwatch.locale import say


class Watch(BaseModel):
    id: str = Field(default_factory=lambda: uuid.uuid4().hex)
    before: float = 0
    """The seconds that it had counted when it last stood still."""
    since: float | None = None
    """When it last began to run. None while it stands still."""

    @property
    def is_running(self) -> bool:
        return self.since is not None

    @property
    def seconds(self) -> float:
        return self.before + (0 if self.since is None else max(0, time.time() - self.since))

    def at(self, seconds: float, running: bool) -> Self:
        return self.model_copy(update={"before": seconds, "since": time.time() if running else None})


W = TypeVar("W", bound=Watch)


def load(context: Context, kind: type[W]) -> W | None:
    """The user has at most one of each kind. A damaged one counts as none."""
    with suppress(ValidationError):
        return kind.model_validate(context.state.get(kind.__name__))
    return None


def save(context: Context, kind: type[W], watch: W | None) -> None:
    context.state[kind.__name__] = watch and watch.model_dump()


def change(context: Context, kind: type[W], watch: W | None) -> None:
    """Save it, and keep the one before for `undo`."""
    context.keep_for_undo({"before": load(context, kind), "after": watch})
    context.mention(say(f"the-{kind.__name__.lower()}"))
    save(context, kind, watch)


def undo(context: Context, kind: type[W], kept: dict[str, object]) -> W | None:
    """Returns the one that is back."""
    before, after = (kind.model_validate(kept[when]) if kept[when] else None for when in ("before", "after"))
    if ((now := load(context, kind)) and now.id) != (after and after.id):
        raise VoicedError(say("changed-since"))
    if now and before and after and before.id == after.id and before.is_running != after.is_running:
        before = now.at(now.seconds, before.is_running)  # The time of a pause still does not count.
    save(context, kind, before)
    return before


def length(seconds: float) -> timedelta:
    return timedelta(seconds=round(seconds))
