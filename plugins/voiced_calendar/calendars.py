"""The user's calendars, kept up to date in the background and readable offline."""

import hashlib
import json
import threading
import time
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import lru_cache
from pathlib import Path

import platformdirs

from voiced import TransientError, VoicedError, files, require_extra
from voiced_calendar import ics, people, words
from voiced_calendar.index import Index
from voiced_calendar.locale import say
from voiced_calendar.series import Event, Series
from voiced_calendar.settings import SECTION, Settings
from voiced_calendar.sources import source_at
from voiced_calendar.sources.base import THREAD, Source, Trouble

NOT_SET_UP = f"No calendar is set up. Run `voiced setup calendar`, or list yours in {SECTION}.sources."
WAIT_IF_FAILING, WAIT_IF_COPY, WAIT_IF_NONE = 0.12, 2, 20
"""Seconds that a question waits for a source: one that failed last time, one with a copy, and one without."""
WAIT_FOR_FILES = 1
"""Seconds after a change on this machine for which any request waits, if it takes that long to read."""
ADDRESSES = "addresses"
"""In a copy, the one entry that is not a document."""


class Calendar:
    """One source, and the latest copy of it."""

    def __init__(self, source: Source, addresses: frozenset[str]) -> None:
        self.source, self.index, self._addresses = source, Index({}), addresses
        self.read_at, self._began = 0.0, 0.0
        self._error: VoicedError | None = None
        self.lock = threading.RLock()
        """Held while the source is read or written."""
        self._refreshing: Future[None] | None = None
        self._saved: Index | None = None
        self._copy = _copy_of(source)

    @property
    def fault(self) -> str:
        """Why it could not be read last time, if it could not."""
        return str(self._error or "")

    def catch_up(self) -> None:
        """Take in files that have changed. A server is never waited for."""
        if self.source.has_changed():
            self.refresh()
        if self._refreshing and not self.source.remote:
            wait([self._refreshing], max(0, self._began + WAIT_FOR_FILES - time.monotonic()))

    def refresh(self) -> Future[None]:
        """Begin reading the source, unless that is under way."""
        if not self._refreshing or self._refreshing.done():
            self._refreshing, self._began = Future(), time.monotonic()
            self._refreshing.set_running_or_notify_cancel()  # So one waiter's cancelling does not reach the others.
            threading.Thread(target=self._refresh, args=[self._refreshing], name=THREAD, daemon=True).start()
        return self._refreshing

    def stored(self, name: str, document: bytes) -> None:
        """Take note of a write, with the lock held."""
        others = {one: text for one, text in self.index.documents.items() if one != name}
        self._take(others | {name: document} if document else others)

    @property
    def seconds_to_wait(self) -> float:
        if not (self.read_at and self.source.remote):
            return WAIT_IF_NONE
        return WAIT_IF_FAILING if self.fault else WAIT_IF_COPY

    def caveat(self, is_late: bool) -> str:
        """What the user should know about the age of an answer from this copy."""
        if not self.read_at:
            return self.fault or say("still-loading", calendar=self.source.called)
        problem = self.fault or say("slow", calendar=self.source.called) * is_late
        age = time.time() - self.read_at
        unit = next((size for size in (86_400, 3600) if age >= size), 60)
        return problem and words.joined(
            problem, say("from-copy", recent=age < 60, age=timedelta(seconds=age - age % unit))
        )

    def gaps(self, unread: list[Series]) -> str:
        """Names what could not be read: any file or calendar, and these events."""
        damaged = [Path(name).name for name in self.index.damaged]
        if damaged in ([""], [self.source.name]):  # A feed, or a single file.
            return say(
                "gap-damaged" if any(self.index.documents.values()) else "gap-empty", calendar=self.source.called
            )
        names = [*damaged, *self.source.missed, *(one.title for one in unread[:3])]
        more = len(names[3:]) + len(unread[3:])
        named = names[:3] + [say("gap-more", count=more)] * bool(more)
        return say("gap-unread", names=named, calendar=self.source.called) if named else ""

    def _refresh(self, done: Future[None]) -> None:
        try:
            with self.lock:
                if self.source.remote and not self.read_at:
                    self._open_copy()
                documents = self.source.read()
                if (feed := documents.get("")) and self.read_at and not self.index.damaged and not ics.is_whole(feed):
                    raise Trouble("came-cut-short", self.source)
                self._take(documents)
                self.read_at, self._error = time.time(), None
        except VoicedError as error:
            self._error = error
        except Exception as error:  # Its text may hold the secret address.
            self._error = Trouble("unreadable", self.source, reason=type(error).__name__)
        finally:
            done.set_result(None)

    def _take(self, documents: dict[str, bytes]) -> None:
        addresses = self._addresses | self.source.addresses
        changed = (documents, addresses) != (self.index.documents, self.index.addresses)
        if changed or self.index.day != date.today():
            self.index = Index(documents, self.index, addresses)
        if self.source.remote and not self.source.missed:  # A copy cannot say what it lacks.
            with suppress(OSError):
                self._save_copy()

    def _save_copy(self) -> None:
        if self._saved is not self.index or not self._copy.exists():
            texts = {name: text.decode("latin-1") for name, text in self.index.documents.items()}
            self._copy.parent.mkdir(0o700, parents=True, exist_ok=True)
            with files.replacing(self._copy) as write:
                write(json.dumps(texts | {ADDRESSES: [*self.source.addresses]}).encode())
            self._saved = self.index
        self._copy.touch()

    def _open_copy(self) -> None:
        with suppress(OSError, ValueError):
            texts = json.loads(self._copy.read_bytes())
            addresses = self._addresses.union(texts.pop(ADDRESSES, ()))
            documents = {name: text.encode("latin-1") for name, text in texts.items()}
            self.index = self._saved = Index(documents, None, addresses)
            self.read_at = self._copy.stat().st_mtime


def _copies() -> Path:
    return platformdirs.user_data_path("voiced") / "calendars"


def _copy_of(source: Source) -> Path:
    return _copies() / f"{hashlib.sha256(source.identity.encode()).hexdigest()[:24]}.json"


def remove_stale_copies(settings: Settings) -> None:
    """Those of calendars that are no longer listed. If an address cannot be told, any copy may be its own."""
    with suppress(VoicedError, OSError):
        wanted = {_copy_of(source_at(place.get_secret_value(), settings)) for place in settings.sources}
        files.remove_drafts(_copies())
        for copy in {*_copies().glob("*.json")} - wanted:
            copy.unlink(missing_ok=True)


@lru_cache(2)
def open_calendars(settings: Settings) -> list[Calendar]:
    if not settings.sources:
        raise VoicedError(NOT_SET_UP)
    require_extra("calendar")
    addresses = frozenset(map(people.address, [*settings.addresses, settings.username])) - {""}
    return [Calendar(source_at(place.get_secret_value(), settings), addresses) for place in settings.sources]


@dataclass(frozen=True)
class View:
    """All the calendars, as fresh as can be had quickly, for one answer."""

    calendars: list[Calendar]
    late: list[Calendar] = field(default_factory=list)
    """Those that did not answer in time."""
    _asked: list[tuple[datetime, datetime]] = field(default_factory=list)

    @classmethod
    def of(cls, settings: Settings, seconds: float = WAIT_IF_NONE, *, copy_will_do: bool = False) -> "View":
        began, found = time.monotonic(), open_calendars(settings)
        reads = {calendar: calendar.refresh() for calendar in found}
        for calendar, read in reads.items():
            while not read.done() and time.monotonic() - began < min(seconds, calendar.seconds_to_wait):
                if copy_will_do and calendar.read_at and time.monotonic() - began > WAIT_IF_FAILING:
                    break
                wait([read], 0.02)
        view = cls(found, [calendar for calendar, read in reads.items() if not read.done()])
        if not any(calendar.read_at for calendar in found):
            raise TransientError(view.noted(""))
        return view

    def between(self, start: datetime, end: datetime) -> list[Event]:
        """In order, and each once, though two calendars may hold it. It then takes up the time if either says so."""
        self._asked.append((start, end))
        found = (event for calendar in reversed(self.calendars) for event in calendar.index.between(start, end))
        single = {(one.summary, one.start, one.end): one for one in sorted(found, key=lambda one: one.busy)}
        return sorted(single.values(), key=lambda event: (event.start, event.end))

    def home_of(self, event: Event) -> Calendar | None:
        return next((calendar for calendar in self.calendars if event.series in calendar.index.series), None)

    def noted(self, answer: str, until: datetime | None = None) -> str:
        """The answer, with all that could make it wrong."""
        caveats = (calendar.caveat(calendar in self.late) for calendar in self.calendars)
        return words.joined(answer, *caveats, self.gaps(until))

    def gaps(self, until: datetime | None = None) -> str:
        """What could not be read and may fall in the time that was looked at, or in its part up to `until`."""

        def matters(series: Series) -> bool:
            return any(series.may_be_within(start, min(end, until or end)) for start, end in self._asked)

        gaps = (calendar.gaps([*filter(matters, calendar.index.unread)]) for calendar in self.calendars)
        return words.joined(*(say("may-have-missed", gap=gap) for gap in gaps if gap))
