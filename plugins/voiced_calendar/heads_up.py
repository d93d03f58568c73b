"""Keeps the calendars fresh, and says when a meeting is about to start."""

import asyncio
import time
from datetime import datetime, timedelta

from voiced import Context, VoicedError
from voiced_calendar import words
from voiced_calendar.calendars import View, open_calendars
from voiced_calendar.locale import say
from voiced_calendar.series import Event
from voiced_calendar.zones import local

LOOK_EVERY = 20


async def watch(context: Context) -> None:
    try:
        calendars = open_calendars(context.settings)
    except VoicedError as error:
        return context.report_problem(str(error))
    refresh_at, reported = 0.0, set()
    while True:
        is_due = time.time() >= refresh_at
        for calendar in (
            one for one in calendars if is_due or (context.settings.heads_up_minutes and not one.source.remote)
        ):
            await asyncio.wrap_future(calendar.refresh())
            if calendar.fault:
                context.report_problem(calendar.fault)
            if calendar.gaps(calendar.index.unread) and calendar not in reported:  # The log gets no titles.
                reported.add(calendar)
                context.report_problem(
                    f"Some of the calendar {calendar.source.name} is unreadable. See `voiced doctor`."
                )
        if is_due:
            refresh_at = time.time() + 60 * context.settings.refresh_minutes
        await asyncio.sleep(_announce(context, View(calendars)))


def _announce(context: Context, view: View) -> float:
    """Tell of what is about to start, once each. Returns the seconds until it should look again."""
    now, lead = local(datetime.now()), timedelta(minutes=context.settings.heads_up_minutes)
    coming = view.between(now, now + lead + timedelta(seconds=LOOK_EVERY)) if lead else []
    unheard = context.live.setdefault("heads-ups", {})
    for key in unheard.keys() - set(map(_key, coming)):  # It ended or was called off while the user was away.
        context.cancel_announcement(unheard.pop(key))
    coming = [one for one in coming if one.start > now and one.busy and not one.all_day]
    due = {_key(one): one for one in coming if one.start - lead <= now}
    told = context.state.get("told", [])
    for event in (event for key, event in due.items() if key not in told):
        # With the time itself, it stays true if it has to wait for a gap.
        starts = words.clock(event.start, context.settings)
        unheard[_key(event)] = context.announce(words.sentence(say("starts-soon", title=event.title, time=starts)))
    if [*due] != told:
        context.state["told"] = [*due]
    return min([LOOK_EVERY, *((one.start - lead - now).total_seconds() for one in coming if _key(one) not in due)])


def _key(event: Event) -> str:
    return f"{event.series.uid} {event.start.timestamp():.0f}"
