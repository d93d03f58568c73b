"""What is set, as it is stored. The tools are all async, so they share one thread and need no lock."""

import subprocess
import sys
import time
import uuid
from datetime import date, datetime
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from voiced import Context, VoicedError
from voiced_timers.recurrence import following

MOST = 200
LONGEST_NAME = 300


def uptime() -> float:
    """It runs during suspend, and nobody can set it."""
    return time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC))


@cache
def boot() -> str:
    if sys.platform == "linux":
        return Path("/proc/sys/kernel/random/boot_id").read_text()
    return subprocess.check_output(["/usr/sbin/sysctl", "-n", "kern.bootsessionuuid"], text=True)


class Timer(BaseModel):
    """It counts time that passes, so setting the clock does not move it. Only a reboot leaves it to the clock."""

    kind: Literal["timer"] = "timer"
    id: str = Field(default_factory=lambda: uuid.uuid4().hex)
    name: str | None
    length: float
    paused_with: float | None = None
    ends: float = 0
    ends_by_uptime: float = 0
    boot: str = ""

    @property
    def left(self) -> float:
        if self.paused_with is not None:
            return self.paused_with
        return self.ends_by_uptime - uptime() if self.boot == boot() else self.ends - time.time()

    def run_for(self, seconds: float) -> None:
        self.paused_with = None
        self.ends, self.ends_by_uptime, self.boot = time.time() + seconds, uptime() + seconds, boot()


class Alarm(BaseModel):
    """It goes by the clock on the wall, wherever the machine is."""

    kind: Literal["alarm", "reminder"]
    id: str = Field(default_factory=lambda: uuid.uuid4().hex)
    name: str | None
    at: datetime
    """Local, with no zone, unless it was given as a span from now."""
    rule: str | None = None
    """How it repeats, as an iCalendar RRULE."""
    repeats: str = ""
    """The same in words."""
    start: datetime | None = None
    """Its first time, once it has moved on from that."""
    moved_at: float = 0
    skipped: list[date] = []

    @property
    def left(self) -> float:
        return self.at.timestamp() - time.time()

    @property
    def local(self) -> datetime:
        return datetime.fromtimestamp(self.at.timestamp())

    def next_after(self, moment: datetime) -> datetime:
        """For one that repeats."""
        assert self.rule
        at = following(self.rule, self.at if moment >= self.local else self.start or self.at, moment)
        while at.date() in self.skipped:
            at = following(self.rule, at, datetime.combine(at.date(), datetime.max.time()))
        return at

    def moved_past(self, moment: datetime) -> "Alarm":
        update = {"at": self.next_after(moment), "start": self.start or self.at, "moved_at": time.time()}
        return self.model_copy(update=update)


Entry = Timer | Alarm
ENTRY: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="kind")])


class Book:
    """Each entry has a key of its own in the plugin's state."""

    def __init__(self, context: Context) -> None:
        self._state = context.state

    def entries(self) -> list[Entry]:
        """The soonest first."""
        stored = (self._state[key] for key in self._state if key.startswith("set/"))
        return sorted(map(ENTRY.validate_python, stored), key=lambda entry: entry.left)

    def timers(self) -> list[Timer]:
        return [entry for entry in self.entries() if isinstance(entry, Timer)]

    def alarms(self, kind: str) -> list[Alarm]:
        return [entry for entry in self.entries() if isinstance(entry, Alarm) and entry.kind == kind]

    def add(self, entry: Entry) -> None:
        if len(self._state) > MOST:
            raise VoicedError(f"{MOST} timers, alarms and reminders are set, which is the limit. Cancel some first.")
        if len(entry.name or "") > LONGEST_NAME:
            raise VoicedError(f"That is longer than {LONGEST_NAME} characters. Say it more briefly.")
        self.save(entry)

    def save(self, entry: Entry) -> None:
        self._state[f"set/{entry.id}"] = entry.model_dump(mode="json")

    def holds(self, entry: Entry) -> bool:
        """As it is, and not changed since."""
        return bool(self._state.get(f"set/{entry.id}") == entry.model_dump(mode="json"))

    def remove(self, entry: Entry) -> None:
        self._state.pop(f"set/{entry.id}", None)

    def note_ringing(self, entry: Entry) -> None:
        """Those that ring together are snoozed together."""
        rung = self._state.get("rung")
        together = rung["entries"] if rung and not rung["over"] and time.time() - rung["at"] < 3600 else {}
        entries = together | {entry.id: entry.model_dump(mode="json")}
        self._state["rung"] = {"entries": entries, "at": time.time(), "over": False}

    def note_stopped(self) -> None:
        if rung := self._state.get("rung"):
            self._state["rung"] = rung | {"at": time.time(), "over": True}

    def rung(self, within: float) -> list[Entry]:
        """What is ringing, or stopped within these seconds."""
        rung = self._state.get("rung")
        recent = rung and time.time() - rung["at"] < (within if rung["over"] else 3600)
        return list(map(ENTRY.validate_python, rung["entries"].values())) if rung and recent else []

    def forget_rung(self) -> None:
        self._state.pop("rung", None)
