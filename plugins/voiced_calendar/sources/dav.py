"""A CalDAV account, or one calendar of it."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit
from xml.etree.ElementTree import Element, SubElement, tostring

from voiced_calendar import ics, people
from voiced_calendar.sources.base import SECONDS, USER_AGENT, Conflict

AT_A_TIME = 200
D, C = "{DAV:}", "{urn:ietf:params:xml:ns:caldav}"
HREF, ETAG, KIND, NAME = f"{D}href", f"{D}getetag", f"{D}resourcetype", f"{D}displayname"
PRINCIPAL, RIGHTS = f"{D}current-user-principal", f"{D}current-user-privilege-set"
DATA, HOMES, ADDRESSES = f"{C}calendar-data", f"{C}calendar-home-set", f"{C}calendar-user-address-set"
OUTBOX, DEFAULT = f"{C}schedule-outbox-URL", f"{C}schedule-default-calendar-URL"
COMPONENTS = f"{C}supported-calendar-component-set"
WRITING = {f"{D}all", f"{D}write", f"{D}write-content"}


class StatusError(Exception):
    """The server's answer was not the one that was needed."""

    def __init__(self, status: int) -> None:
        self.status = status


@dataclass(frozen=True)
class Resource:
    """What a server said of one address."""

    url: str
    properties: dict[str, Any]

    def text(self, name: str) -> str:
        return self.properties[name].text or "" if name in self.properties else ""

    def inside(self, name: str) -> list[Any]:
        return [*self.properties[name].iterdescendants()] if name in self.properties else []

    def links(self, name: str) -> list[str]:
        return [urljoin(self.url, one.text.strip()) for one in self.inside(name) if one.tag == HREF and one.text]

    @property
    def holds_events(self) -> bool:
        components = [one.get("name", "").upper() for one in self.inside(COMPONENTS)]
        return f"{C}calendar" in (one.tag for one in self.inside(KIND)) and "VEVENT" in (components or ["VEVENT"])

    @property
    def is_writable(self) -> bool:
        """If the server does not say, a change is tried."""
        return not self.inside(RIGHTS) or any(one.tag in WRITING for one in self.inside(RIGHTS))


class Account:
    """Its methods raise `StatusError`, or what the connection raises."""

    def __init__(self, url: str, username: str, password: str) -> None:
        from caldav.davclient import DAVClient

        logging.getLogger("caldav").disabled = True  # It logs addresses and events.
        login: dict[str, Any] = {"username": username or None, "password": password or None}
        self._client = DAVClient(
            url, **login, headers={"User-Agent": USER_AGENT}, timeout=SECONDS, enable_rfc6764=False
        )
        self.missed: list[str] = []
        self._known: dict[str, dict[str, tuple[str, bytes]]] = {}
        """For each calendar, each document's ETag and bytes."""
        start = self._find(url, 0, KIND, PRINCIPAL)[0]
        self._depth = 0 if start.holds_events else 1
        self._user = self._user_of(start)
        self._homes = [start.url] if start.holds_events else self._user.links(HOMES) or [self._user.url]
        self.addresses = frozenset(map(people.address, self._user.links(ADDRESSES)))
        self.sends_mail = bool(self._user.links(OUTBOX))
        self.calendars = self._listed()
        """The one for new events comes first."""

    def read(self, check_size: Callable[[int], None]) -> dict[str, bytes]:
        """The calendars are listed afresh. One that fails keeps its last documents, and hides no other."""
        calendars = self._listed()
        known, missed = dict[str, dict[str, tuple[str, bytes]]](), []
        for calendar in calendars:
            known[calendar.url] = found = dict(self._known.get(calendar.url, {}))
            try:
                is_complete = self._update(calendar.url, found, lambda: check_size(_size(known.values())))
            except StatusError:
                if len(calendars) == 1:
                    raise
                is_complete = False
            if not is_complete:
                missed.append(calendar.text(NAME) or _key(calendar.url).rpartition("/")[2])
        self.calendars, self._known, self.missed = calendars, known, missed
        return {name: document for found in known.values() for name, (_, document) in found.items()}

    def calendar_of(self, document: str) -> Resource | None:
        return next((one for one in self.calendars if _key(one.url) == _key(urljoin(document, "."))), None)

    def edit(self, document: str, change: Callable[[bytes], bytes]) -> bytes:
        """The ETag is taken from `getetag`, because a proxy that compresses changes the one in a GET's header."""
        tag, before = self._current(document)
        after, unchanged = change(before), {"If-Match": tag} if before else {"If-None-Match": "*"}
        headers = {"Content-Type": "text/calendar; charset=utf-8"} | (unchanged if tag or not before else {})
        method, body = ("DELETE", "") if ics.is_empty(after) else ("PUT", after.decode())
        if (status := self._request(document, method, body, headers).status) == 412:
            raise Conflict
        if status >= 300:
            raise StatusError(status)
        try:
            return self._current(document)[1]  # A server may rewrite what it is given.
        except (StatusError, OSError):  # The change is made all the same.
            return after

    def _listed(self) -> list[Resource]:
        wanted = KIND, NAME, COMPONENTS, RIGHTS, DEFAULT
        listed = [one for home in self._homes for one in self._find(home, self._depth, *wanted)]
        usual = [_key(link) for one in [self._user, *listed] for link in one.links(DEFAULT)]
        return sorted((one for one in listed if one.holds_events), key=lambda one: _key(one.url) not in usual)

    def _user_of(self, start: Resource) -> Resource:
        """A calendar can be read without knowing whose it is."""
        try:
            return self._find((start.links(PRINCIPAL) or [start.url])[0], 0, HOMES, ADDRESSES, OUTBOX, DEFAULT)[0]
        except StatusError:
            if start.holds_events:
                return start
            raise

    def _update(self, calendar: str, found: dict[str, tuple[str, bytes]], check_size: Callable[[], None]) -> bool:
        """Fetch only what has changed. Returns whether the server gave all that it listed."""
        listed = (one for one in self._find(calendar, 1, ETAG, KIND) if _key(one.url) != _key(calendar))
        tags = {one.url: one.text(ETAG) for one in listed if not one.inside(KIND)}
        for name in found.keys() - tags.keys():
            del found[name]
        changed = [name for name, tag in tags.items() if not tag or name not in found or found[name][0] != tag]
        count = 0
        for start in range(0, len(changed), AT_A_TIME):
            found |= (fetched := self._fetch(calendar, changed[start : start + AT_A_TIME]))
            count += len(fetched)
            check_size()
        return count == len(changed)

    def _current(self, document: str) -> tuple[str, bytes]:
        return self._fetch(urljoin(document, "."), [document]).get(document, ("", b""))

    def _fetch(self, calendar: str, documents: list[str]) -> dict[str, tuple[str, bytes]]:
        query, names = _query(f"{C}calendar-multiget", [ETAG, DATA]), {_key(name): name for name in documents}
        for name in documents:
            SubElement(query, HREF).text = urlsplit(name).path
        found = (one for one in self._ask(calendar, "REPORT", query, {}) if one.text(DATA) and _key(one.url) in names)
        return {names[_key(one.url)]: (one.text(ETAG), one.text(DATA).encode()) for one in found}

    def _find(self, url: str, depth: int, *properties: str) -> list[Resource]:
        found = self._ask(url, "PROPFIND", _query(f"{D}propfind", properties), {"Depth": str(depth)})
        if not (found or depth):
            raise StatusError(404)
        return found

    def _ask(self, url: str, method: str, query: Element, headers: dict[str, str]) -> list[Resource]:
        headers = {"Content-Type": "application/xml; charset=utf-8", **headers}
        answer = self._request(url, method, tostring(query, "unicode"), headers)
        if answer.status != 207 or answer.tree is None:
            raise StatusError(answer.status)
        return [
            Resource(
                urljoin(url, response.findtext(HREF, "").strip()),
                {
                    one.tag: one
                    for group in response.iterfind(f"{D}propstat")
                    if " 200" in group.findtext(f"{D}status", "")
                    for one in group.iterfind(f"{D}prop/*")
                },
            )
            for response in answer.tree.iter(f"{D}response")
        ]

    def _request(self, url: str, method: str, body: str, headers: dict[str, str]) -> Any:
        from caldav.lib.error import AuthorizationError, RateLimitError

        try:
            return self._client.request(url, method, body, headers)
        except AuthorizationError as error:
            raise StatusError(error.status or 401) from None
        except RateLimitError:
            raise StatusError(503) from None
        except SyntaxError:  # Its XML is broken or cut short.
            raise StatusError(502) from None


def _query(name: str, properties: Iterable[str]) -> Element:
    SubElement(query := Element(name), f"{D}prop").extend([*map(Element, properties)])
    return query


def _key(url: str) -> str:
    """Servers differ in what they escape."""
    return unquote(urlsplit(url).path).rstrip("/")


def _size(calendars: Iterable[dict[str, tuple[str, bytes]]]) -> int:
    return sum(len(document) for found in calendars for _, document in found.values())
