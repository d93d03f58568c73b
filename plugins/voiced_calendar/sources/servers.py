"""A calendar on a server: a CalDAV account or calendar, or else an address that serves one ICS file."""

import logging
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any
from urllib.parse import unquote, urlsplit

from voiced import TransientError, VoicedError
from voiced_calendar import ics
from voiced_calendar.settings import SECTION
from voiced_calendar.sources.base import THREAD, Conflict, Source

SECONDS, AT_A_TIME = 30, 200
CALENDAR, ETAG = "{urn:ietf:params:xml:ns:caldav}calendar", "{DAV:}getetag"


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
        self._calendars: list[Any] = []
        self._was_refused = False
        logging.getLogger("httpx").addFilter(_not_a_calendars)
        self._known: dict[str, tuple[str, bytes]] = {}
        """Each document's ETag and bytes."""

    def read(self) -> dict[str, bytes]:
        with self._explained():
            if not (self._is_file or self._calendars):
                self._was_refused = False
                self._calendars = self._discovered()
            self._known = self._objects() if self._calendars else {"": self._download()}
        return {name: document for name, (_, document) in self._known.items()}

    def can_write(self) -> bool:
        return bool(self._calendars)

    def place_for(self, uid: str) -> str:
        return f"{str(self._calendars[0].url).rstrip('/')}/{uid}.ics"

    def edit(self, document: str, change: Callable[[bytes], bytes]) -> bytes:
        with self._explained():
            tag, before = self._get(document)
            after, unchanged = change(before), {"If-Match": tag} if before else {"If-None-Match": "*"}
            headers = {"Content-Type": "text/calendar; charset=utf-8"} | (unchanged if tag or not before else {})
            method, body = ("DELETE", "") if ics.is_empty(after) else ("PUT", after.decode(errors="replace"))
            if (status := self._client.request(document, method, body, headers).status) == 412:
                raise Conflict
            if status >= 300:
                raise TransientError(f"The calendar {self.name} refused the change, with the error {status}.")
            return self._get(document)[1]  # A server may rewrite what it is given.

    @cached_property
    def _client(self) -> Any:
        from caldav.davclient import DAVClient

        logging.getLogger("caldav").disabled = True  # It logs addresses and events.
        username, password = self._login
        return DAVClient(
            self._url, username=username or None, password=password or None, timeout=SECONDS, enable_rfc6764=False
        )

    def _discovered(self) -> list[Any]:
        """The calendar at the address, or else the account's. None if it is no CalDAV server, or refuses."""
        from caldav.elements import dav
        from caldav.lib.error import AuthorizationError, DAVError

        try:
            calendar = self._client.calendar(url=self._url)
            kinds = calendar.get_properties([dav.ResourceType()], parse_props=False).get(dav.ResourceType.tag)
            if kinds is not None and kinds.find(CALENDAR) is not None:
                return [calendar]
            return [one for one in self._client.principal().calendars() if "VEVENT" in one.get_supported_components()]
        except AuthorizationError:  # It may yet serve a file.
            self._was_refused = True
        except (DAVError, ValueError, LookupError, AttributeError, AssertionError):
            pass
        return []

    def _objects(self) -> dict[str, tuple[str, bytes]]:
        """Only what has changed is fetched."""
        found, size = dict[str, tuple[str, bytes]](), 0
        for calendar in self._calendars:
            listed = calendar.get_objects_by_sync_token()
            tags = {str(one.url): (one.url, one.props.get(ETAG)) for one in listed}
            found |= {name: old for name, (_, tag) in tags.items() if (old := self._known.get(name)) and old[0] == tag}
            changed = [url for name, (url, _) in tags.items() if name not in found]
            for start in range(0, len(changed), AT_A_TIME):
                for one in calendar.multiget(changed[start : start + AT_A_TIME]):
                    found[str(one.url)] = one.props.get(ETAG) or "", (document := (one.data or "").encode())
                    self.check_size(size := size + len(document))
        return found

    def _get(self, document: str) -> tuple[str, bytes]:
        if (answer := self._client.request(document)).status == 404:
            return "", b""
        if answer.status != 200:
            raise TransientError(f"The calendar {self.name} answered with the error {answer.status}.")
        return answer.headers.get("ETag", ""), answer.raw.encode() if isinstance(answer.raw, str) else answer.raw

    def _download(self) -> tuple[str, bytes]:
        """Only a login in the address itself is sent: the CalDAV one is another server's."""
        import httpx

        tag, old = self._known.get("", ("", b""))
        options: dict[str, Any] = {"auth": self._own_login, "timeout": SECONDS, "follow_redirects": True}
        with httpx.stream("GET", self._url, headers={"If-None-Match": tag} if tag else {}, **options) as answer:
            if answer.status_code == 304:
                return tag, old
            if answer.status_code in (401, 403):
                raise self._refused()
            body = bytearray()
            for chunk in answer.iter_bytes():
                body += chunk
                self.check_size(max(len(body), int(answer.headers.get("Content-Length", 0))))
        if not answer.is_success or not ics.is_calendar(bytes(body[:1000])):
            if self._was_refused:
                raise self._refused()
            problem = "is not a calendar" if answer.is_success else f"gives the error {answer.status_code}"
            raise VoicedError(f"The calendar address {self.name} {problem}. Check it in {SECTION}.sources.")
        return answer.headers.get("ETag", ""), bytes(body)

    def _refused(self) -> VoicedError:
        return VoicedError(f"The calendar {self.name} refused access. Check {SECTION}.username and password.")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """The libraries' own messages hold the address, so they are never shown."""
        import httpx
        from caldav.lib.error import AuthorizationError, DAVError

        try:
            yield
        except AuthorizationError:
            raise self._refused() from None
        except (OSError, httpx.HTTPError, httpx.InvalidURL):
            raise TransientError(f"I cannot reach the calendar {self.name}.") from None
        except DAVError:
            raise TransientError(f"The calendar {self.name} answered with an error. Check its address.") from None
