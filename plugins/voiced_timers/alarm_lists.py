"""Listing alarms and reminders, and cancelling them or some days of them."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from voiced import Context, VoicedError, parse, tool
from voiced_timers import wording
from voiced_timers.alarm_lookup import Which, days_in, kind_of, matching, proposed, read_out, ring_from, titles
from voiced_timers.alarms import Time
from voiced_timers.changes import Change, commit, undo
from voiced_timers.locale import say
from voiced_timers.ringer import just_rang
from voiced_timers.sparing import Excepting, Kept, refuse_a_lost_exception
from voiced_timers.store import Alarm, Kind
from voiced_timers.things import chosen


@tool(effect="reads")
async def list_alarms(context: Context, which: Which = None, kind: Kind | None = None, when: Time = None) -> str:
    """Say which alarms or reminders are set.

    Args:
        which: A name, to narrow them down.
        when: A time or a day, to narrow them down.
    """
    return say("alarms-listed", alarms=read_out(context, matching(context, kind_of(context, kind, which), which, when)))


@dataclass(frozen=True)
class Cancelling:
    """The arguments of `cancel_alarm`, and what they come to."""

    context: Context
    which: str | None
    kind: Kind | None
    all: bool
    said_stop: bool
    when: parse.When | None
    keep: str | None
    excepting: bool

    @property
    def names_none(self) -> bool:
        return not (self.which or self.when or self.keep)

    @property
    def means_the_bell(self) -> bool:
        """Whether the request came a moment after the ringing ended, and is not about what is still set."""
        return self.names_none and (self.said_stop or not self.all) and just_rang(self.context, self.kind or "alarm")

    @property
    def days(self) -> list[date]:
        return days_in(self.which, self.when)

    def found(self) -> list[Alarm]:
        context, kind = self.context, kind_of(self.context, self.kind, self.which or self.keep)
        refuse_a_lost_exception(context, kind, self.excepting)
        spared = matching(context, kind, self.keep) if self.keep else []
        if not (found := [alarm for alarm in matching(context, kind, self.which, self.when) if alarm not in spared]):
            raise VoicedError(say("no-other", kind=kind))
        return found

    def question(self) -> str:
        context, found, named = self.context, self.found(), titles if self.all else proposed
        series = [alarm for alarm in found if self.days and alarm.rule]
        gone = [alarm for alarm in found if alarm not in series]
        if not series or (gone and not self.all):
            question = say("alarm-cancel-proposal", alarms=named(context, found))
        else:
            message = "alarm-cancel-and-skip-proposal" if gone else "alarm-skip-proposal"
            days = sorted({day for alarm in series for day in _rings_on(alarm, self.days)})
            question = say(message, gone=titles(context, gone), alarms=named(context, series), days=_names(days))
        return f"{say('nothing-rings')} {question}" if self.said_stop and self.names_none else question


async def _propose(**arguments: Any) -> str | bool:
    request = Cancelling(**arguments)
    refuse_a_lost_exception(request.context, request.kind or "alarm", all_of=request.which if request.all else None)
    return not request.means_the_bell and request.question()


async def _confirm(**arguments: Any) -> str | bool:
    """Asks if "stop" or "turn off" may have meant only the bell: it names no alarm, or a whole series."""
    request = Cancelling(**arguments)
    if not request.said_stop or request.means_the_bell or request.days:
        return False
    return (request.names_none or any(alarm.rule for alarm in request.found())) and request.question()


@tool(effect="destroys", risky=True, proposal=_propose, confirm=_confirm, undo=undo)
async def cancel_alarm(
    context: Context,
    which: Which = None,
    kind: Kind | None = None,
    all: bool = False,
    said_stop: bool = False,
    when: Time = None,
    keep: Kept = None,
    excepting: Excepting = False,
) -> str:
    """Cancel an alarm or a reminder, or all that fit.

    Args:
        which: Its name.
        said_stop: The user said "stop" or "turn off", which may mean only its ringing.
        when: Its time or day. Of one that repeats, only that day is skipped.
        keep: The name, time or day of those that are to stay.
    """
    request = Cancelling(context, which, kind, all, said_stop, when, keep, excepting)
    if request.means_the_bell:
        return say("alarm-stopped", kind=kind or "alarm")
    changes, lines, gone = list[Change](), list[str](), list[Alarm]()
    for alarm in request.found() if all else [await chosen(context, request.found())]:
        if skipped := _rings_on(alarm, request.days):
            changes.append(Change(before=alarm, after=alarm.skipping(*skipped)))
            lines.append(wording.told("alarm-skipped", alarm, context, days=_names(skipped)))
        else:
            gone.append(alarm)
    commit(context, *changes, *(Change(before=alarm) for alarm in gone))
    return " ".join([*lines, say("alarm-cancelled", alarms=titles(context, gone))] if gone else lines)


def _rings_on(alarm: Alarm, days: list[date]) -> list[date]:
    """Those of the days on which a series rings. One that was found by its own zone's day has another here."""
    if not alarm.rule or not days:
        return []
    rings = [ring_from(alarm, day).astimezone().date() for day in days]
    return sorted({*rings} & {*days}) or rings[:1]


def _names(days: list[date]) -> list[str]:
    return [wording.day_name(day) for day in days]


TOOLS = [list_alarms, cancel_alarm]
