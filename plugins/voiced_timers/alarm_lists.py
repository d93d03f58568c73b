"""Listing alarms and reminders, and cancelling them or some days of them."""

from datetime import date

from voiced import Context, VoicedError, tool
from voiced_timers import wording
from voiced_timers.alarm_lookup import Which, days_in, kind_of, matching, proposed, read_out, ring_from, titles
from voiced_timers.changes import Change, commit, undo
from voiced_timers.locale import say
from voiced_timers.names import Kept
from voiced_timers.ringer import just_rang
from voiced_timers.store import Alarm, Kind
from voiced_timers.things import chosen, refuse_all_of_one


@tool(effect="reads")
async def list_alarms(context: Context, which: Which = None, kind: Kind | None = None) -> str:
    """Say which alarms or reminders are set.

    Args:
        which: A name, a time or a day, to narrow them down.
    """
    return say("alarms-listed", alarms=read_out(context, matching(context, kind_of(context, kind, which), which)))


async def _question(
    context: Context, which: str | None, kind: Kind | None, all: bool, said_stop: bool, keep: str | None
) -> str | bool:
    if _means_the_bell(context, which, kind, all, said_stop, keep):
        return False
    found, days = _to_cancel(context, which, kind, keep), days_in(which)
    series = [alarm for alarm in found if days and alarm.rule]
    gone, names = [alarm for alarm in found if alarm not in series], [*map(wording.day_name, days)]
    if not series or (gone and not all):
        question = say("alarm-cancel-proposal", alarms=(titles if all else proposed)(context, found))
    else:
        message = "alarm-cancel-and-skip-proposal" if gone else "alarm-skip-proposal"
        skipped = (titles if all else proposed)(context, series)
        question = say(message, gone=titles(context, gone), alarms=skipped, days=names)
    return f"{say('nothing-rings')} {question}" if said_stop and not which else question


async def _propose(
    context: Context, which: str | None, kind: Kind | None, all: bool, said_stop: bool, keep: str | None
) -> str | bool:
    if all and which:
        refuse_all_of_one(context, which)
    return await _question(context, which, kind, all, said_stop, keep)


async def _confirm(
    context: Context, which: str | None, kind: Kind | None, all: bool, said_stop: bool, keep: str | None
) -> str | bool:
    """Asks if "stop" or "turn off" may have meant only the bell: it names no alarm, or a whole series."""
    if not said_stop or days_in(which):
        return False
    doubtful = not which or any(alarm.rule for alarm in _to_cancel(context, which, kind, keep))
    return doubtful and await _question(context, which, kind, all, said_stop, keep)


@tool(effect="destroys", risky=True, proposal=_propose, confirm=_confirm, undo=undo)
async def cancel_alarm(
    context: Context,
    which: Which = None,
    kind: Kind | None = None,
    all: bool = False,
    said_stop: bool = False,
    keep: Kept = None,
) -> str:
    """Cancel an alarm or a reminder, or all that `which` fits.

    Args:
        which: A name, a time or a day.
        said_stop: The user said "stop" or "turn off", which may mean only its ringing.
        keep: The name, time or day of those that are to stay.
    """
    if _means_the_bell(context, which, kind, all, said_stop, keep):
        return say("alarm-stopped", kind=kind or "alarm")
    found, days = _to_cancel(context, which, kind, keep), days_in(which)
    changes, lines, gone = list[Change](), list[str](), list[Alarm]()
    for alarm in found if all else [await chosen(context, found)]:
        if skipped := _rings_on(alarm, days):
            changes.append(Change(before=alarm, after=alarm.skipping(*skipped)))
            lines.append(wording.told("alarm-skipped", alarm, context, days=[*map(wording.day_name, skipped)]))
        else:
            gone.append(alarm)
    commit(context, *changes, *(Change(before=alarm) for alarm in gone))
    return " ".join([*lines, say("alarm-cancelled", alarms=titles(context, gone))] if gone else lines)


def _to_cancel(context: Context, which: str | None, kind: Kind | None, keep: str | None) -> list[Alarm]:
    kind = kind_of(context, kind, which or keep)
    spared = matching(context, kind, keep) if keep else []
    if not (found := [alarm for alarm in matching(context, kind, which) if alarm not in spared]):
        raise VoicedError(say("no-other", kind=kind))
    return found


def _rings_on(alarm: Alarm, days: list[date]) -> list[date]:
    """Those of the days on which a series rings. One that was found by its own zone's day has another here."""
    if not alarm.rule or not days:
        return []
    rings = [ring_from(alarm, day).astimezone().date() for day in days]
    return sorted({*rings} & {*days}) or rings[:1]


def _means_the_bell(
    context: Context, which: str | None, kind: Kind | None, all: bool, said_stop: bool, keep: str | None
) -> bool:
    """Whether the request came a moment after the ringing ended, and is not about what is still set."""
    return not (which or keep) and (said_stop or not all) and just_rang(context, kind or "alarm")


TOOLS = [list_alarms, cancel_alarm]
