"""Your calendar: `.ics` files, a secret address, or a CalDAV server."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from pydantic import SecretStr

from voiced import Context, Routine, Thing, Tool, ToolCall, VoicedError, hookimpl
from voiced_calendar import agenda, changes, details, free_time, heads_up, meetings, naming, things
from voiced_calendar.calendars import Calendar, open_calendars, remove_stale_copies
from voiced_calendar.settings import SECTION, Settings


@hookimpl
def register_settings() -> type[Settings]:
    return Settings


@hookimpl
def register_tools() -> list[Tool]:
    return [*agenda.TOOLS, *changes.TOOLS, *details.TOOLS, free_time.find_free_time, meetings.get_meeting_link]


@hookimpl
def register_routines() -> list[Routine]:
    return [meetings.join_meeting]


@hookimpl
def list_things(context: Context) -> Sequence[Thing]:
    try:
        calendars = open_calendars(context.settings)
    except VoicedError:  # It is not set up. A tool says why, if it is asked for.
        return ()
    for calendar in calendars:
        calendar.catch_up()
    return things.offered(calendars)


@hookimpl
def claim_request(text: str, context: Context) -> ToolCall | None:
    return naming.call_for(text, context) if context.settings.sources else None


@hookimpl
async def on_start(context: Context) -> None:
    remove_stale_copies(context.settings)
    if context.settings.sources:
        context.live["watch"] = asyncio.create_task(heads_up.watch(context))


@hookimpl
def ask_settings(ask: Callable[..., str], context: Context) -> dict[str, Any]:
    sources = [source.get_secret_value() for source in context.settings.sources]
    if (
        sources
        and ask(f'You have {len(sources)} already. Enter keeps them, and "drop" starts afresh').lower() == "drop"
    ):
        sources = []
    while source := ask(
        f"{'Another' if sources else 'A'} file, folder, ICS address or CalDAV URL. Enter ends the list"
    ):
        sources.append(source)
    chosen: dict[str, Any] = {f"{SECTION}.sources": sources} if sources else {}
    if any("://" in source for source in sources):
        chosen[f"{SECTION}.sources"] = [SecretStr(source) for source in sources]
        if name := ask("Your user name, for CalDAV. Enter skips it"):
            chosen |= {f"{SECTION}.username": name, f"{SECTION}.password": SecretStr(ask("Its password", secret=True))}
    return chosen


@hookimpl
def check_setup(context: Context) -> dict[str, str | Exception]:
    findings: dict[str, str | Exception] = {}
    try:
        for number, calendar in enumerate(open_calendars(context.settings) if context.settings.sources else (), 1):
            calendar.refresh().result()
            findings[f"calendar {number}"] = _finding(calendar)
    except VoicedError as error:
        return {"calendar": error}
    return findings


def _finding(calendar: Calendar) -> str | Exception:
    index = calendar.index
    found = f"{calendar.source.name}: {len(index.series):,} events"
    if calendar.fault:
        return VoicedError(calendar.fault)
    if gaps := calendar.gaps(index.unread):
        return Warning(f"{found}. {gaps}.")
    if any(
        one.declined and not (index.user & one.everyone or one.is_declined_by(index.user)) for one in index.meetings
    ):
        return Warning(f"{found}. To tell which of them you declined, I need your email in {SECTION}.addresses.")
    return found
