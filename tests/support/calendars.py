"""Calendars as other programs write them, and a real CalDAV server."""

import sys
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

import httpx
from support.desk import until
from support.pulse import process
from support.servers import unused_url

import voiced_calendar
from voiced import Agent, Config


def event(title, start, end=None, *more, uid=None):
    """`start` and `end` are what follows the property's name."""
    lines = [f"UID:{uid or title}", "DTSTAMP:20270101T000000Z", f"SUMMARY:{title}", f"DTSTART{start}"]
    return "\r\n".join(["BEGIN:VEVENT", *lines, *[f"DTEND{end}"] * bool(end), *more, "END:VEVENT", ""])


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


@asynccontextmanager
async def radicale(folder):
    """Yields a client for the user "ann", with the password "sesame!", who has the calendar /ann/home/."""

    def answers():
        with suppress(httpx.TransportError):
            return client.request("PROPFIND", "/ann/").is_success

    (folder / "users").write_text("ann:sesame!\n")
    host = urlsplit(unused_url()).netloc
    options = f"--config= --hosts={host} --auth-type=htpasswd --auth-htpasswd-encryption=plain --auth-delay=0".split()
    paths = f"--auth-htpasswd-filename={folder}/users", f"--storage-filesystem-folder={folder}/collections"
    with httpx.Client(base_url=f"http://{host}", auth=("ann", "sesame!")) as client:
        async with process(sys.executable, "-m", "radicale", *options, *paths):
            await until(answers)
            client.request("MKCALENDAR", "/ann/home/").raise_for_status()
            yield client
