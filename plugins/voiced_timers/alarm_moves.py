"""Moving an alarm or a reminder. Whatever the user does not mention stays as it was."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Annotated

from voiced import Context, Duration, Slot, Tool, VoicedError, parse, tool
from voiced_timers import names, wording
from voiced_timers.alarm_lookup import days_in, matching, proposed, ring_from
from voiced_timers.alarms import Time, checked, first_ring, joined
from voiced_timers.changes import Change, commit, undo
from voiced_timers.locale import locale, say
from voiced_timers.recurrence import is_every_week
from voiced_timers.store import Alarm, Kind, wall_clock
from voiced_timers.things import chosen

DAWN = 6
"""A bare hour before this is in the afternoon, for a reminder that was not itself so early."""


Target = parse.When | timedelta
"""Where it is to go, or how far."""


def _a_moment(text: str) -> parse.When | None:
    """A bare "an hour" is how far to move, not where to."""
    when = parse.when(text)
    return when if when and (not when.after or when.rule or locale.rules.counts_from_now(text)) else None


Moment = Annotated[Time, Slot(_a_moment)]


def _mover(kind: Kind) -> Tool:
    """Each kind has a tool of its own, so that a later "it" is taken for the right kind."""

    async def propose(
        context: Context,
        when: parse.When | None,
        by: float | None,
        earlier: bool,
        which: str | None,
        old_time: parse.When | None,
    ) -> str:
        found, target = matching(context, kind, which, old_time), _target(when, by, earlier)
        alarm, named = found[0], proposed(context, found)
        if target and not found[1:] and not _needs_a_time(alarm, target):
            day, moved = _plan(alarm, days_in(which, old_time), target)
            message, name = ("move-once-proposal", wording.day_name(day)) if day else ("move-proposal", None)
            return wording.told(message, alarm, context, alarms=named, day=name, to=wording.moment(moved, context))
        if isinstance(target, timedelta):
            return say("move-by-proposal", alarms=named, by=abs(target), earlier=target < timedelta())
        return say("move-proposal", alarms=named, to=wording.roughly(target, context))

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
        which: Annotated[str | None, Slot(names.clue, kind=kind)] = None,
        old_time: Moment = None,
    ) -> str:
        """Move it to a moment, or by a span.

        Args:
            when: The new time or day, in plain words.
            by: Seconds to move it later, or else `earlier`.
            which: Its name, time or day.
            old_time: When it is set for now.
        """
        alarm = await chosen(context, matching(context, kind, which, old_time))
        target = await _settled(context, alarm, _target(when, by, earlier))
        day, moved = _plan(alarm, days_in(which, old_time), target)
        to = wording.moment(moved, context)
        if day:
            commit(context, Change(after=moved), Change(before=alarm, after=alarm.skipping(day)))
            return wording.told("moved-once", alarm, context, day=wording.day_name(day), to=to)
        commit(context, Change(before=alarm, after=moved))
        return wording.told("moved", alarm, context, to=to)

    return move


def _target(when: parse.When | None, by: float | None, earlier: bool) -> Target | None:
    if when or not by:
        return when
    checked(parse.When(after=abs(by)))
    return timedelta(seconds=-by if earlier else by)


def _needs_a_time(alarm: Alarm, target: Target) -> bool:
    """ "The evening" does, unless it is in the evening already."""
    if isinstance(target, timedelta) or target.has_time:
        return False
    return not parse.When(part=target.part).covers(alarm.local)


async def _settled(context: Context, alarm: Alarm, target: Target | None) -> Target:
    if not target and (answer := await context.ask(say("move-ask-when"))) and not (target := parse.when(answer)):
        raise VoicedError(say("unreadable-time", words=answer))
    if isinstance(target, parse.When) and _needs_a_time(alarm, target):
        target = joined(target, await context.ask(say("ask-time")) or "")
    if not target or _needs_a_time(alarm, target):
        raise VoicedError(say("move-no-time", kind=alarm.kind))
    return target


def _plan(alarm: Alarm, days: list[date], target: Target) -> tuple[date | None, Alarm]:
    """The alarm as it will be. If only one ring of a series moves, that is a new alarm, and comes with its old day."""
    if len(days) > 1 and alarm.rule:
        raise VoicedError(say("move-several-days"))
    if not (day := _only_day(alarm, days[0] if days else None, target)):
        return None, _moved(alarm, target)
    once = Alarm(kind=alarm.kind, name=alarm.name, link=alarm.link, at=ring_from(alarm, day), zone=alarm.zone)
    return day, _moved(once, target)


def _only_day(alarm: Alarm, named: date | None, target: Target) -> date | None:
    """The day of the one ring that is meant, as in "tomorrow's alarm", if the rest of a series is to stay."""
    if not alarm.rule or alarm.span or (isinstance(target, parse.When) and target.rule):
        return None
    if named or not (isinstance(target, parse.When) and target.day):
        return named
    return target.day if ring_from(alarm, target.day).astimezone().date() == target.day else alarm.local.date()


def _moved(alarm: Alarm, target: Target) -> Alarm:
    if isinstance(target, timedelta):
        return _shifted(alarm, target)
    when = checked(target) if target.after else _filled_in(checked(target), alarm)
    update: dict[str, object] = {"at": first_ring(when), "start": None, "zone": when.zone}
    if when.rule:
        update |= {"rule": when.rule}
    if target.rule or not alarm.rule:
        update |= {"span": when.after}
    moved = alarm.model_copy(update=update)
    return moved.moved_past(datetime.now()) if moved.rule and moved.local.date() in moved.skipped else moved


def _shifted(alarm: Alarm, by: timedelta) -> Alarm:
    moved = alarm.model_copy(update={"at": alarm.at + by, "start": None})
    if alarm.rule and ";BY" in alarm.rule and moved.at.date() != alarm.at.date():
        raise VoicedError(say("move-other-days"))
    if moved.left <= 0 and not alarm.rule:
        raise VoicedError(say("move-passed", kind=alarm.kind))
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
    next_that_comes = passed(hour) or when.rule or is_every_week(rule or "")
    return replace(when, hours=(hour,), minute=minute, day=when.day if next_that_comes else day, rule=rule, zone=zone)


TOOLS = [_mover("alarm"), _mover("reminder")]
