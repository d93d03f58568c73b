"""Moving an alarm or a reminder. Whatever the user does not mention stays as it was."""

import re
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Annotated, Literal

from voiced import Context, Duration, Slot, Tool, VoicedError, parse, tool
from voiced_timers import words
from voiced_timers.alarm_lookup import Which, chosen, matching, proposed
from voiced_timers.alarms import checked, first_ring, understood
from voiced_timers.changes import Change, commit, undo
from voiced_timers.store import Alarm
from voiced_timers.zones import wall_clock

DAWN = 6
"""A bare hour before this is in the afternoon, for a reminder that was not itself so early."""


def _a_moment(text: str) -> str | None:
    """A bare "an hour" is how far to move, not where to."""
    when = parse.when(text)
    return text if when and (not when.after or when.rule or re.search(r"(?i)^in |from now$", text)) else None


Moment = Annotated[str | None, Slot(_a_moment)]


def _mover(kind: Literal["alarm", "reminder"]) -> Tool:
    """Each kind has a tool of its own, so that a later "it" is taken for the right kind."""

    async def propose(
        context: Context,
        when: str | None = None,
        by: float | None = None,
        earlier: bool = False,
        which: str | None = None,
        old_time: str | None = None,
    ) -> str:
        how = (
            f" to {when.removeprefix('at ')}"
            if when
            else f" {words.span(by)} {'earlier' if earlier else 'later'}"
            if by
            else ""
        )
        return f"Move {proposed(context, matching(context, kind, which, old_time))}{how}?"

    @tool(
        effect="changes",
        name=f"move_{kind}",
        description=f"Move an existing {kind} to another time or day.",
        proposal=propose,
        undo=undo,
    )
    async def move(
        context: Context,
        when: Moment = None,
        by: Duration | None = None,
        earlier: bool = False,
        which: Which = None,
        old_time: Moment = None,
    ) -> str:
        """Move it to a moment, or by a span.

        Args:
            when: The new time or day, in plain English.
            by: Seconds to move it later, or else `earlier`.
            which: Its name, time or day.
            old_time: When it is set for now.
        """
        alarm = await chosen(context, matching(context, kind, which, old_time))
        target = timedelta(seconds=-by if earlier else by) if by and not when else await _asked(context, alarm, when)
        said = (parse.when(clue) for clue in (which, old_time) if clue)
        if day := _only_day(alarm, next((one.day for one in said if one and one.day), None), target):
            return _move_once(context, alarm, day, target)
        commit(context, Change(before=alarm, after=(moved := _moved(alarm, target))))
        return f"I moved your {words.title(alarm)} to {words.moment(moved, context)}."

    return move


async def _asked(context: Context, alarm: Alarm, text: str | None) -> parse.When:
    """Where it is to go. "The evening" needs a time, unless it is in the evening already."""
    if not (text := text or await context.ask("To when?")):
        raise VoicedError(f"I did not catch the time, so I left the {alarm.kind} as it is.")
    when = understood(text)
    if when.part and not when.has_time and not parse.When(part=when.part).covers(alarm.local):
        when = understood(f"{text.rstrip('.')} {await context.ask('At what time?') or ''}")
        if not when.has_time:
            raise VoicedError(f"I did not catch the time, so I left the {alarm.kind} as it is.")
    return checked(when)


def _only_day(alarm: Alarm, named: date | None, target: parse.When | timedelta) -> date | None:
    """The day of the one ring that is meant, as in "tomorrow's alarm", if the rest of a series is to stay."""
    if not alarm.rule or alarm.span or (isinstance(target, parse.When) and target.rule):
        return None
    if named or not (isinstance(target, parse.When) and target.day):
        return named
    return target.day if _ring_from(alarm, target.day).astimezone().date() == target.day else alarm.local.date()


def _move_once(context: Context, alarm: Alarm, day: date, target: parse.When | timedelta) -> str:
    once = _moved(Alarm(kind=alarm.kind, name=alarm.name, at=_ring_from(alarm, day), zone=alarm.zone), target)
    commit(context, Change(after=once), Change(before=alarm, after=alarm.skipping(day)))
    return f"I moved {day:%A}'s {words.title(alarm)} to {words.moment(once, context)}. The other days stay as they are."


def _ring_from(alarm: Alarm, day: date) -> datetime:
    return alarm.next_after(max(datetime.combine(day, time()), datetime.now()))


def _moved(alarm: Alarm, target: parse.When | timedelta) -> Alarm:
    if isinstance(target, timedelta):
        return _shifted(alarm, target)
    when = target if target.after else _filled_in(target, alarm)
    update: dict[str, object] = {"at": first_ring(when), "start": None, "zone": when.zone}
    if when.rule:
        update |= {"rule": when.rule, "repeats": words.repeats(when) or alarm.repeats}
    if target.rule or not alarm.rule:
        update |= {"span": when.after}
    moved = alarm.model_copy(update=update)
    return moved.moved_past(datetime.now()) if moved.rule and moved.local.date() in moved.skipped else moved


def _shifted(alarm: Alarm, by: timedelta) -> Alarm:
    checked(parse.When(after=abs(by.total_seconds())))
    moved = alarm.model_copy(update={"at": alarm.at + by, "start": None})
    if alarm.rule and "BYDAY" in alarm.rule and moved.at.date() != alarm.at.date():
        raise VoicedError("That would put it on other days. Say the days and the time that you want.")
    if moved.left <= 0 and not alarm.rule:
        raise VoicedError(f"That time has passed, so I left the {alarm.kind} as it is.")
    return moved if moved.left > 0 else moved.moved_past(datetime.now())


def _filled_in(when: parse.When, alarm: Alarm) -> parse.When:
    """With the alarm's own time, day, zone and repetition, wherever `when` gives none."""
    zone = when.zone or alarm.zone
    old, now = wall_clock(alarm.at, zone), wall_clock(datetime.now(), zone)
    rule, day = when.rule or alarm.rule, when.day or old.date()
    hours, minute = (when.hours, when.minute) if when.hours else ((old.hour,), old.minute)
    earliest = DAWN if alarm.kind == "reminder" and old.hour >= DAWN else 0

    def passed(hour: int) -> bool:
        return not rule and datetime.combine(day, time()) + timedelta(hours=hour, minutes=minute) <= now

    hour = min(hours, key=lambda hour: (passed(hour), hour < earliest, abs(hour - old.hour)))
    next_that_comes = passed(hour) or when.rule or re.search(r"DAILY;INTERVAL=1$|INTERVAL=1;BYDAY", rule or "")
    return replace(when, hours=(hour,), minute=minute, day=when.day if next_that_comes else day, rule=rule, zone=zone)


TOOLS = [_mover("alarm"), _mover("reminder")]
