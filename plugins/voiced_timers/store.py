"""What is set, as it is stored. The tools are all async, so they share one thread and need no lock."""

import subprocess
import sys
import time
import uuid
from contextlib import suppress
from datetime import date, datetime
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal, get_args
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field, TypeAdapter, model_validator

from voiced import Context, VoicedError
from voiced_timers.locale import say
from voiced_timers.recurrence import following

Kind = Literal["alarm", "reminder"]
Link = Literal["to", "about", "that"]
"""How a reminder's words follow "remind me": as something to do, a subject or a fact."""

MOST = 200
WAKE_UP = "wake-up"
"""The name of an alarm that was set with "wake me up"."""
LONGEST_NAME = 300
FURTHEST = 200 * 366 * 86_400
"""Seconds. An entry that is further from now than this was not made by us."""


def uptime() -> float:
    """It runs during suspend, and nobody can set it."""
    return time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC))


@cache
def boot() -> str:
    if sys.platform == "linux":
        return Path("/proc/sys/kernel/random/boot_id").read_text()
    return subprocess.check_output(["/usr/sbin/sysctl", "-n", "kern.bootsessionuuid"], text=True)


def wall_clock(moment: datetime, zone: str | None) -> datetime:
    """What a clock in that zone, or else here, shows at the moment."""
    return moment.astimezone(ZoneInfo(zone) if zone else None).replace(tzinfo=None)


class Timer(BaseModel):
    """It counts time that passes, so setting the clock does not move it. Only a reboot leaves it to the clock."""

    kind: Literal["timer"] = "timer"
    id: str = Field(default_factory=lambda: uuid.uuid4().hex)
    made: float = 0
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

    def leaving(self, seconds: float) -> "Timer":
        """A copy with this long left, still paused if this one is."""
        copy = self.model_copy(update={"paused_with": seconds})
        if self.paused_with is None:
            copy.run_for(seconds)
        return copy


class Alarm(BaseModel):
    """It goes by the clock on the wall, wherever the machine is."""

    kind: Kind
    id: str = Field(default_factory=lambda: uuid.uuid4().hex)
    made: float = 0
    name: str | None
    """A reminder's is its task, in the user's own words."""
    link: Link | None = None
    at: datetime
    """Local, with no zone, unless it was given as a span from now or in a zone."""
    zone: str | None = None
    """The IANA key of the zone that it was given in, whose clock changes it follows."""
    span: float | None = None
    """The seconds that it was given as, by which the user may name it."""
    rule: str | None = None
    """How it repeats, as an iCalendar RRULE."""
    start: datetime | None = None
    """Its first time, once it has moved on from that."""
    moved_at: float = 0
    skipped: list[date] = []

    @model_validator(mode="before")
    @classmethod
    def _link_apart(cls, stored: Any) -> Any:
        """Releases 0.1 and 0.2 kept a reminder's link as the first word of its name."""
        if isinstance(stored, dict) and stored.get("kind") == "reminder" and "link" not in stored:
            link, _, task = str(stored.get("name")).partition(" ")
            if link.lower() in get_args(Link):
                return stored | {"link": link.lower(), "name": task}
        return stored

    @property
    def is_interval(self) -> bool:
        """Whether it repeats after a span, such as two hours, and not at a time of day."""
        return (self.rule or "").startswith(("FREQ=MINUTELY", "FREQ=HOURLY"))

    @property
    def left(self) -> float:
        return self.at.timestamp() - time.time()

    @property
    def local(self) -> datetime:
        return datetime.fromtimestamp(self.at.timestamp())

    def on_its_clock(self, moment: datetime) -> datetime:
        return wall_clock(moment, self.zone)

    def next_after(self, moment: datetime) -> datetime:
        """For one that repeats."""
        assert self.rule
        start = self.at if moment >= self.local else self.start or self.at
        at = following(self.rule, start.astimezone(ZoneInfo(self.zone)) if self.zone else start, moment)
        while (day := at.astimezone().date()) in self.skipped:
            at = following(self.rule, at, datetime.combine(day, datetime.max.time()))
        return at

    def skipping(self, *days: date) -> "Alarm":
        return self.model_copy(update={"skipped": [*self.skipped, *days]}).moved_past(datetime.now())

    def moved_past(self, moment: datetime) -> "Alarm":
        update = {"at": self.next_after(moment), "start": self.start or self.at, "moved_at": time.time()}
        return self.model_copy(update=update)


Entry = Timer | Alarm
ENTRY: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="kind")])


@lru_cache(MOST)
def _check_rule(rule: str, start: datetime) -> None:
    """Raises unless it rings again."""
    following(rule, start, start).date()


class Rung(BaseModel):
    """What is ringing, or rang last."""

    entries: dict[str, Entry]
    at: float
    over: bool


class EntryStore:
    """Each entry has a key of its own in the plugin's state."""

    def __init__(self, context: Context) -> None:
        self._state, self._report = context.state, context.report_problem

    def entries(self) -> list[Entry]:
        """The soonest first."""
        return sorted(filter(None, map(self._read, self._keys())), key=lambda entry: entry.left)

    def discard_damaged(self) -> None:
        for key in [key for key in self._keys() if not self._read(key)]:
            del self._state[key]

    def timers(self) -> list[Timer]:
        return [entry for entry in self.entries() if isinstance(entry, Timer)]

    def alarms(self, kind: str) -> list[Alarm]:
        return [entry for entry in self.entries() if isinstance(entry, Alarm) and entry.kind == kind]

    def add(self, entry: Entry) -> None:
        if len(self._state) > MOST:
            raise VoicedError(say("too-many", most=MOST))
        if len(entry.name or "") > LONGEST_NAME:
            raise VoicedError(say("name-too-long", most=LONGEST_NAME))
        self.save(entry.model_copy(update={"made": time.time()}))

    def save(self, entry: Entry) -> None:
        self._state[f"set/{entry.id}"] = entry.model_dump(mode="json")

    def holds(self, entry: Entry) -> bool:
        """As it is, and not changed since."""
        return f"set/{entry.id}" in self._keys() and self._read(f"set/{entry.id}") == entry

    def remove(self, entry: Entry) -> None:
        self._state.pop(f"set/{entry.id}", None)

    def note_ringing(self, entry: Entry) -> None:
        """Those that ring together are snoozed together."""
        together = rung.entries if not (rung := self._rung()).over and time.time() - rung.at < 3600 else {}
        self._keep_rung(Rung(entries=together | {entry.id: entry}, at=time.time(), over=False))

    def note_stopped(self) -> None:
        if entries := self._rung().entries:
            self._keep_rung(Rung(entries=entries, at=time.time(), over=True))

    def rung(self, within: float) -> list[Entry]:
        """What is ringing, or stopped within these seconds."""
        rung = self._rung()
        return list(rung.entries.values()) if time.time() - rung.at < (within if rung.over else 3600) else []

    def forget_rung(self) -> None:
        self._state.pop("rung", None)

    def _keys(self) -> list[str]:
        return [key for key in self._state if key.startswith("set/")]

    def _read(self, key: str) -> Entry | None:
        """None if it is damaged, which must not hide the others."""
        try:
            entry = ENTRY.validate_python(self._state[key])
            if isinstance(entry, Alarm) and entry.rule:
                _check_rule(entry.rule, entry.at)
            if isinstance(entry, Alarm) and entry.zone:
                ZoneInfo(entry.zone)
            if key == f"set/{entry.id}" and abs(entry.left) < FURTHEST:
                return entry
        except KeyError:  # `ZoneInfoNotFoundError` is one too.
            if key not in self._keys():  # A hook's thread reads while a tool cancels.
                return None
        except (ValueError, TypeError, AttributeError, OverflowError):
            pass
        self._report(f'A stored timer or alarm, {key}, is damaged and will not ring. "Cancel all timers" removes it.')
        return None

    def _rung(self) -> Rung:
        with suppress(KeyError, ValueError):
            return Rung.model_validate(self._state["rung"])
        return Rung(entries={}, at=0, over=True)

    def _keep_rung(self, rung: Rung) -> None:
        self._state["rung"] = rung.model_dump(mode="json")
