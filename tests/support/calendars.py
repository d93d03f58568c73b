"""Calendars as other programs write them, and a real CalDAV server."""

import asyncio
import re
import threading
from contextlib import asynccontextmanager
from urllib.parse import quote
from wsgiref.simple_server import WSGIRequestHandler, make_server
from xml.etree import ElementTree

import httpx
import icalendar
from aiohttp import web
from radicale import Application, config
from support.servers import Server

import voiced_calendar
from voiced import Agent, Config

ANN = "mailto:ann@example.org"
RIGHTS = """
[shared]
user: ann
collection: ann/birthdays
permissions: r
[everything]
user: .+
collection: .*
permissions: RrWw
"""
SCHEDULING = f"""<propstat xmlns="DAV:" xmlns:C="urn:ietf:params:xml:ns:caldav"><prop>
<C:calendar-user-address-set><href>{ANN}</href></C:calendar-user-address-set>
<C:schedule-outbox-URL><href>/dav/ann/outbox/</href></C:schedule-outbox-URL>
<C:schedule-default-calendar-URL><href>/dav/ann/work/</href></C:schedule-default-calendar-URL>
</prop><status>HTTP/1.1 200 OK</status></propstat>"""


def event(title, start, end=None, *more, uid=None):
    """`start` and `end` are what follows the property's name."""
    lines = [f"UID:{uid or title}", "DTSTAMP:20270101T000000Z", f"SUMMARY:{title}", f"DTSTART{start}"]
    return "\r\n".join(["BEGIN:VEVENT", *lines, *[f"DTEND{end}"] * bool(end), *more, "END:VEVENT", ""])


def people(organiser, **answers):
    """The lines of an invitation. Each person is a name at example.org."""
    guests = (f"ATTENDEE;PARTSTAT={answer}:mailto:{name}@example.org" for name, answer in answers.items())
    return "\r\n".join([f"ORGANIZER:mailto:{organiser}@example.org", *guests])


def calendar(*parts):
    return f"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//test//EN\r\n{''.join(parts)}END:VCALENDAR\r\n"


LONDON = ";TZID=Europe/London:"
DENTIST = event("Dentist", ":20270305T150000Z", ":20270305T154500Z", "LOCATION:High Street")
STANDUP = event("Standup", f"{LONDON}20170102T093000", f"{LONDON}20170102T094500", "RRULE:FREQ=WEEKLY;BYDAY=MO,TH")


class User:
    """Says yes to each question, unless `answer` is changed."""

    def __init__(self, *sources, plugins=(), **settings):
        self.questions, self.answer = [], lambda: "yes"
        config = Config.model_validate({"plugins": {"calendar": {"sources": [*map(str, sources)], **settings}}})
        self.agent = Agent(plugins=[voiced_calendar, *plugins], config=config, ask=self._asked)

    async def __aenter__(self):
        await self.agent.__aenter__()
        return self

    async def __aexit__(self, *error):
        await self.agent.__aexit__(*error)

    async def __call__(self, text):
        return (await self.agent.act(text)).text

    def _asked(self, question):
        self.questions.append(question)
        return self.answer()


class Export(Server):
    """A secret ICS address. As Outlook does, it serves only browsers. While `go_on` is clear, it waits."""

    def __init__(self):
        super().__init__()
        self.text, self.go_on = calendar(DENTIST), asyncio.Event()
        self.go_on.set()

    def routes(self):
        return [web.get("/v1/{secret}", self.send)]

    async def send(self, request):
        self.requests.append(request.headers)
        await self.go_on.wait()
        if not re.match(r"Mozilla/5\.0 \(.+\).* Chrome/\d+", request.headers["User-Agent"]):
            return web.Response(status=500)
        if request.headers.get("If-None-Match") == (tag := f'"{hash(self.text)}"'):
            return web.Response(status=304)
        return web.Response(text=self.text, headers={"ETag": tag})


@asynccontextmanager
async def radicale(folder, mail=None):
    """Yields a client for the user "ann", with the password "sesame!", who has the calendar /ann/home/.

    She can only read /ann/birthdays/, which "bob" can write. With a `mail` list, the server schedules.
    """
    (folder / "users").write_text("ann:sesame!\nbob:sesame!\n")
    (folder / "rights").write_text(RIGHTS)
    login = {"type": "htpasswd", "htpasswd_filename": f"{folder}/users", "htpasswd_encryption": "plain", "delay": "0"}
    rights, storage = {"type": "from_file", "file": f"{folder}/rights"}, {"filesystem_folder": f"{folder}/collections"}
    (settings := config.load()).update({"auth": login, "rights": rights, "storage": storage})
    with make_server("127.0.0.1", 0, site := Site(Application(settings), mail), handler_class=Quiet) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        with httpx.Client(base_url=f"http://127.0.0.1:{server.server_port}/dav", auth=("ann", "sesame!")) as client:
            client.request("MKCALENDAR", "/ann/home/").raise_for_status()
            client.broken = site.broken
            try:
                yield client
            finally:
                server.shutdown()


class Quiet(WSGIRequestHandler):
    def log_message(self, *_):
        pass


class Site:
    """Radicale as Nextcloud is served: under a path, beside web pages, and behind Apache's compression."""

    def __init__(self, radicale, mail):
        self.radicale, self.mail = httpx.Client(transport=httpx.WSGITransport(radicale, script_name="/dav")), mail
        self.broken = set()
        """Paths that give an error."""

    def __call__(self, environ, start_response):
        names = {"CONTENT_TYPE", *(name for name in environ if name.startswith("HTTP_"))} - {"HTTP_ACCEPT_ENCODING"}
        headers = {name.removeprefix("HTTP_").replace("_", "-"): environ[name] for name in names}
        body = environ["wsgi.input"].read(int(environ.get("CONTENT_LENGTH") or 0))
        answer = self.answer(environ["REQUEST_METHOD"], environ["PATH_INFO"], headers, body)
        kept = [one for one in answer.headers.items() if one[0] not in ("content-length", "content-encoding")]
        start_response(f"{answer.status_code} {answer.reason_phrase}", kept)
        return [answer.content]

    def answer(self, method, path, headers, body):
        if path == "/.well-known/caldav":
            return httpx.Response(301, headers={"Location": "/dav/"})
        if not path.startswith("/dav/") or path in self.broken:
            return httpx.Response(500 if path in self.broken else 405, html="<!DOCTYPE html><p>Sorry")
        url = f"http://{headers['HOST']}{quote(path.removeprefix('/dav'))}"
        letters = []
        if self.mail is not None and method in ("PUT", "DELETE") and path.endswith(".ics"):
            old = self.radicale.get(url, auth=("ann", "sesame!"))
            if (letters := _letters(old.content * old.is_success, body)) is None:
                return httpx.Response(403, text="allowed-attendee-scheduling-object-change")
        answer = self.radicale.request(method, url, headers=headers, content=body)
        if answer.is_success and letters:
            self.mail += letters
        if method == "GET" and "ETag" in answer.headers:
            answer.headers["ETag"] = answer.headers["ETag"].removesuffix('"') + '-gzip"'
        if self.mail is not None and method == "PROPFIND" and path == "/dav/ann/" and answer.status_code == 207:
            return httpx.Response(207, headers={"Content-Type": "text/xml"}, content=_with_scheduling(answer.content))
        return answer


def _with_scheduling(multistatus):
    tree = ElementTree.fromstring(multistatus)
    tree[0].append(ElementTree.fromstring(SCHEDULING))
    return ElementTree.tostring(tree)


def _letters(old, new):
    """Who RFC 6638 has the server write to, and the SEQUENCE that they get. None if a guest may not do this."""
    before, after = (icalendar.Calendar.from_ical(text).events if text else [] for text in (old, new))
    if not (organiser := (first := [*after, *before][0]).get("ORGANIZER")):
        return []
    if organiser == ANN:
        sequence = max((one.sequence for one in after), default=first.sequence + 1)
        return [(guest.email, sequence) for guest in first.attendees if guest != ANN]
    if (
        before
        and after
        and {(one.start, one.sequence) for one in before} != {(one.start, one.sequence) for one in after}
    ):
        return None
    return [(organiser.email, first.sequence)]
