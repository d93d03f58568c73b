"""A calendar on a server: a CalDAV account or calendar, or else an address that serves one ICS file."""

import logging
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

from voiced import TransientError, VoicedError
from voiced_calendar import ics
from voiced_calendar.locale import say
from voiced_calendar.settings import SECTION
from voiced_calendar.sources.base import SECONDS, THREAD, USER_AGENT, Source, Trouble
from voiced_calendar.sources.dav import Account, StatusError


def _not_a_calendars(record: logging.LogRecord) -> bool:
    """Drops httpx's line about a calendar's request, which holds its secret address."""
    return record.threadName != THREAD


class Server(Source):
    remote = True

    def __init__(self, url: str, username: str, password: str) -> None:
        parts = urlsplit(re.sub(r"(?i)^webcals?:", "https:", url))
        self.name, self.identity = f"at {parts.hostname}", f"{username}@{url}"
        self._url = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
        self._own_login = (unquote(parts.username), unquote(parts.password or "")) if parts.username else None
        self._login = self._own_login or (username, password)
        self._is_file = bool(re.match("(?i)webcal", url) or parts.path.lower().endswith(".ics") or parts.query)
        self._account: Account | None = None
        self._obstacle: StatusError | None = None
        """A refusal or a fault that may have hidden that it is a CalDAV server."""
        logging.getLogger("httpx").addFilter(_not_a_calendars)
        self._tag, self._file = "", b""

    @property
    def called(self) -> str:
        return say("calendar-at", host=urlsplit(self._url).hostname)

    def read(self) -> dict[str, bytes]:
        with self._explained():
            if not (self._is_file or self._account):
                self._account = self._discovered()
            if not (account := self._account):
                return {"": self._download()}
            documents = account.read(self.check_size)
        self.missed, self.addresses, self.sends_mail = account.missed, account.addresses, account.sends_mail
        return documents

    def can_write(self, document: str | None = None) -> bool:
        if not self._account:
            return False
        found = [self._account.calendar_of(document)] if document else self._account.calendars
        return any(one and one.is_writable for one in found)

    def place_for(self, uid: str) -> str:
        return f"{next(one for one in self._found().calendars if one.is_writable).url.rstrip('/')}/{uid}.ics"

    def edit(self, document: str, change: Callable[[bytes], bytes]) -> bytes:
        with self._explained():
            try:
                return self._found().edit(document, change)
            except StatusError as error:
                if error.status == 401 or error.status >= 500:
                    raise
                raise VoicedError(say("change-refused", calendar=self.called, status=error.status)) from None

    def _found(self) -> Account:
        if not self._account:
            raise Trouble("unreachable", self)
        return self._account

    def _discovered(self) -> Account | None:
        """None if it has no CalDAV calendar, or refuses: it may yet serve a file."""
        self._obstacle = None
        for url in self._starting_points():
            try:
                if (account := Account(url, *self._login)).calendars:
                    return account
            except StatusError as error:
                if error.status in (401, 403, 500, 502, 503, 504):
                    self._obstacle = error
        return None

    def _starting_points(self) -> Iterator[str]:
        """A bare host says where its CalDAV is, as in RFC 6764."""
        import httpx

        yield self._url
        if not urlsplit(self._url).path.strip("/"):
            known = urljoin(self._url, "/.well-known/caldav")
            answer = httpx.get(known, headers={"User-Agent": USER_AGENT}, timeout=SECONDS)
            place = urlsplit(urljoin(known, answer.headers.get("Location", "")))
            # Behind a proxy it often names http, which would send the password in the clear.
            yield (place._replace(scheme="https") if known.startswith("https:") else place).geturl()

    def _download(self) -> bytes:
        """Only a login in the address itself is sent: the CalDAV one is another server's."""
        import httpx

        headers = {"User-Agent": USER_AGENT} | ({"If-None-Match": self._tag} if self._tag else {})
        options: dict[str, Any] = {"auth": self._own_login, "timeout": SECONDS, "follow_redirects": True}
        with httpx.stream("GET", self._url, headers=headers, **options) as answer:
            if answer.status_code == 304:
                return self._file
            body = bytearray()
            for chunk in answer.iter_bytes():
                body += chunk
                self.check_size(max(len(body), int(answer.headers.get("Content-Length", 0))))
        if not answer.is_success or not ics.is_calendar(bytes(body[:1000])):
            if self._obstacle or answer.status_code in (401, 403):
                raise self._obstacle or StatusError(answer.status_code)
            problem = "is not a calendar" if answer.is_success else f"gives the error {answer.status_code}"
            raise VoicedError(f"The calendar address {self.name} {problem}. Check it in {SECTION}.sources.")
        self._file = bytes(body)
        self._tag = answer.headers.get("ETag", "") if ics.is_whole(self._file) else ""  # Or else it is fetched again.
        return self._file

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """The libraries' own messages hold the address, so they are never shown."""
        import httpx
        from caldav.lib.error import DAVError

        try:
            yield
        except StatusError as error:
            if error.status in (401, 403):
                advice = f"Check {SECTION}.username and password."
                raise VoicedError(f"The calendar {self.name} refused access. {advice}") from None
            if error.status >= 500:
                raise Trouble("server-error", self, status=error.status) from None
            advice = "Check its address."
            raise TransientError(f"The calendar {self.name} answered with the error {error.status}. {advice}") from None
        except (OSError, httpx.HTTPError, httpx.InvalidURL):
            raise Trouble("unreachable", self) from None
        except DAVError:
            raise TransientError(f"The calendar {self.name} answered with an error. Check its address.") from None
