"""The user's calendars, kept up to date in the background and readable offline."""

import hashlib
import json
import threading
import time
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from functools import lru_cache

import platformdirs

from voiced import TransientError, VoicedError, require_extra
from voiced_calendar import words
from voiced_calendar.index import Index
from voiced_calendar.series import Event
from voiced_calendar.settings import SECTION, Settings
from voiced_calendar.sources import source_at
from voiced_calendar.sources.base import THREAD, Source

NOT_SET_UP = f"No calendar is set up. Run `voiced setup calendar`, or list yours in {SECTION}.sources."
WAIT_IF_RECENT, WAIT_IF_OLD, WAIT_IF_NONE = 0.12, 4, 20
"""Seconds that a question waits for news: with a recent copy, with an old one, and with none."""
RECENT = 600


class Calendar:
    """One source, and the latest copy of it."""

    def __init__(self, source: Source) -> None:
        self.source, self.index = source, Index({})
        self.read_at, self.fault = 0.0, ""
        self.lock = threading.RLock()
        """Held while the source is read or written."""
        self._refreshing: Future[None] | None = None
        name = hashlib.sha256(source.identity.encode()).hexdigest()[:24]
        self._copy = platformdirs.user_data_path("voiced") / "calendars" / f"{name}.json"

    def refresh(self) -> Future[None]:
        """Begin reading the source, unless that is under way."""
        if not self._refreshing or self._refreshing.done():
            self._refreshing = Future()
            self._refreshing.set_running_or_notify_cancel()  # So one waiter's cancelling does not reach the others.
            threading.Thread(target=self._refresh, args=[self._refreshing], name=THREAD, daemon=True).start()
        return self._refreshing

    def stored(self, name: str, document: bytes) -> None:
        """Take note of a write, with the lock held."""
        self._take({**self.index.documents, name: document})

    @property
    def seconds_to_wait(self) -> float:
        if not (self.read_at and self.source.remote):
            return WAIT_IF_NONE
        return WAIT_IF_RECENT if self.fault or time.time() - self.read_at < RECENT else WAIT_IF_OLD

    @property
    def caveat(self) -> str:
        """What the user should know about an answer from this copy."""
        if not self.read_at:
            return self.fault or f"I am still loading the calendar {self.source.name}. Ask again in a moment."
        age = time.time() - self.read_at
        problem = self.fault or f"The calendar {self.source.name} is slow to answer." * (age > RECENT)
        return problem and f"{problem} This is from my copy, which is {words.age(age)} old."

    def _refresh(self, done: Future[None]) -> None:
        try:
            with self.lock:
                if self.source.remote and not self.read_at:
                    self._open_copy()
                self._take(self.source.read())
                self.read_at, self.fault = time.time(), ""
        except VoicedError as error:
            self.fault = str(error)
        except Exception as error:  # Its text may hold the secret address.
            self.fault = f"I cannot read the calendar {self.source.name} ({type(error).__name__})."
        finally:
            done.set_result(None)

    def _take(self, documents: dict[str, bytes]) -> None:
        if (changed := documents != self.index.documents) or self.index.day != date.today():
            self.index = Index(documents, self.index)
        if self.source.remote:
            with suppress(OSError):
                if changed or not self._copy.exists():
                    self._copy.parent.mkdir(0o700, parents=True, exist_ok=True)
                    draft = self._copy.with_suffix(".new")
                    draft.write_text(json.dumps({name: text.decode("latin-1") for name, text in documents.items()}))
                    draft.replace(self._copy)
                self._copy.touch()

    def _open_copy(self) -> None:
        with suppress(OSError, ValueError):
            texts = json.loads(self._copy.read_bytes())
            self.index = Index({name: text.encode("latin-1") for name, text in texts.items()})
            self.read_at = self._copy.stat().st_mtime


@lru_cache(2)
def open_calendars(settings: Settings) -> list[Calendar]:
    if not settings.sources:
        raise VoicedError(NOT_SET_UP)
    require_extra("calendar")
    return [Calendar(source_at(place.get_secret_value(), settings)) for place in settings.sources]


@dataclass(frozen=True)
class View:
    """All the calendars, as fresh as can be had quickly."""

    calendars: list[Calendar]

    @classmethod
    def of(cls, settings: Settings, seconds: float = WAIT_IF_NONE) -> "View":
        began, found = time.monotonic(), open_calendars(settings)
        for calendar, refreshing in [(calendar, calendar.refresh()) for calendar in found]:
            while not refreshing.done() and time.monotonic() - began < min(seconds, calendar.seconds_to_wait):
                wait([refreshing], 0.02)
        view = cls(found)
        if not any(calendar.read_at for calendar in found):
            raise TransientError(view.noted("").strip())
        return view

    def between(self, start: datetime, end: datetime) -> list[Event]:
        """In order, and each once, though two calendars may hold it."""
        found = (event for calendar in reversed(self.calendars) for event in calendar.index.between(start, end))
        single = {(event.title, event.start, event.end): event for event in found}
        return sorted(single.values(), key=lambda event: (event.start, event.end))

    def home_of(self, event: Event) -> Calendar | None:
        return next((calendar for calendar in self.calendars if event.series in calendar.index.series), None)

    def noted(self, answer: str) -> str:
        return " ".join([answer, *filter(None, (calendar.caveat for calendar in self.calendars))])
