"""Joining a video meeting."""

import re
from datetime import datetime, timedelta
from urllib.parse import urlsplit

from voiced import Context, Routine, VoicedError, call, say, tool
from voiced_calendar.calendars import View
from voiced_calendar.locale import locale
from voiced_calendar.series import Event
from voiced_calendar.zones import local

EARLY = timedelta(hours=1)
FIELDS = ("X-GOOGLE-CONFERENCE", "X-MICROSOFT-SKYPETEAMSMEETINGURL", "CONFERENCE", "LOCATION", "URL", "DESCRIPTION")
LINK = re.compile(r"https://[^\s<>\"'\\]*[^\s<>\"'\\.,;)\]]")
SERVICES = re.compile(
    r"(.+\.)?(zoom\.us|meet\.google\.com|teams\.(microsoft|live)\.com|webex\.com|meet\.jit\.si|whereby\.com)"
)


def _place(link: str) -> str:
    """Its host, with any login and port. Empty if it is no address, as "https://[company].example.com" is not."""
    try:
        return urlsplit(link).netloc.lower()
    except ValueError:
        return ""


def _is_a_service(link: str) -> bool:
    return bool(SERVICES.fullmatch(_place(link)))


def _link_of(event: Event) -> str | None:
    details = event.details
    links = [link for field in FIELDS for link in LINK.findall(str(details.get(field, ""))) if _place(link)]
    return next(filter(_is_a_service, links), links[0] if links else None)


def video_link(event: Event) -> str | None:
    """Only one of a usual meeting service, as a description may link to anything."""
    return link if (link := _link_of(event)) and _is_a_service(link) else None


def _meeting(context: Context) -> tuple[Event, str]:
    """Of those that are on or about to be, the one that starts nearest to now."""
    view, now = View.of(context.settings), local(datetime.now())
    events = [one for one in view.between(now, now + EARLY) if not (one.all_day or one.declined)]
    events.sort(key=lambda one: abs(one.start - now))
    for event in events:
        if link := _link_of(event):
            return event, link
    raise VoicedError(view.noted(locale.say("no-link", title=events[0].title) if events else locale.say("no-meeting")))


def _question(context: Context) -> str | bool:
    """Anyone can send an invitation, so a link to an unknown site needs a yes."""
    event, link = _meeting(context)
    return not _is_a_service(link) and locale.say("ask-link", title=event.title, host=urlsplit(link).hostname)


@tool(effect="reads", confirm=_question, untrusted=True, needs_setting="sources")
def get_meeting_link(context: Context) -> str:
    """The video link of the meeting that is on, or about to start."""
    return _meeting(context)[1]


join_meeting = Routine(
    "join meeting",
    description="Open the video link of the meeting that is on, or about to start.",
    steps=[call("get_meeting_link").into("link"), call("open_url", url="{link}").into("opened"), say("{opened}")],
)
