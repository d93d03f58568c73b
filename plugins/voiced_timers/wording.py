"""Puts entries and their times into the values that messages take."""

from datetime import date, datetime, time, timedelta

from voiced import Context, formats, parse
from voiced_timers import names
from voiced_timers.locale import locale, say
from voiced_timers.recurrence import is_plain
from voiced_timers.store import WAKE_UP, Alarm, Entry, Timer


def told(message: str, entry: Entry, context: Context, /, **values: object) -> str:
    """A message about one entry."""
    return say(message, **about(entry, context) | values)


def about(entry: Entry, context: Context) -> dict[str, object]:
    if isinstance(entry, Alarm):
        values = naming(entry.kind, entry.name, entry.link)
        values |= {"moment": moment(entry, context), "by_clock": not entry.is_interval}
        return values | {"time": time_of_day(entry.local, context), "initial": say("entry", **values)[0].lower()}
    return {
        "kind": entry.kind,
        "name": entry.name,
        "length": timedelta(seconds=entry.length),
        "size": locale.rules.before_a_noun(formats.duration(entry.length)),
        "left": formats.duration(max(entry.left, 1), 2),
        "paused": entry.paused_with is not None,
    }


def naming(kind: str, name: str | None, link: str | None = None) -> dict[str, object]:
    """The values that say what an alarm or a reminder is called."""
    how = "unnamed" if not name else "waking" if name == WAKE_UP else "short" if names.name(name) else "long"
    return {"kind": kind, "name": name, "naming": how, "link": link, "turned": locale.rules.turned_round(name or "")}


def status(timer: Timer, context: Context) -> str:
    state = "done" if timer.left <= 0 else "running" if timer.paused_with is None else "paused"
    return told(f"timer-{state}", timer, context)


def moment(alarm: Alarm, context: Context) -> str:
    """When it rings, such as "7 AM every weekday"."""
    repeats = parse.When(rule=alarm.rule).repeats
    if alarm.zone:
        message = "moment-in-zone-repeating" if repeats else "moment-in-zone"
        there = time_of_day(alarm.on_its_clock(alarm.at), context)
        return say(message, time=there, zone=_zone(alarm.zone), repeats=repeats, here=_once(alarm.local, context))
    if not alarm.rule:
        return _once(alarm.local, context)
    if alarm.is_interval:
        return repeats
    message = "moment-repeating" if is_plain(alarm.rule, alarm.local) else "moment-repeating-next"
    return say(message, time=time_of_day(alarm.local, context), repeats=repeats, day=alarm.local.date())


def roughly(when: parse.When | None, context: Context) -> str:
    """As much as is known of a time that is not settled yet."""
    if not when:
        return ""
    if when.after:
        return when.repeats or say("rough-after", length=timedelta(seconds=when.after))
    text = say(
        "rough-moment",
        times=formats.listed([time_of_day(time(hour % 24, when.minute), context) for hour in when.hours], "or"),
        repeats=when.repeats,
        day=when.day and formats.day(when.day, "near"),
        part=None if when.hours else when.part,
        zone=when.zone and _zone(when.zone),
    )
    return " ".join(text.split())


def day_name(day: date) -> str:
    """Such as "Friday", with the date if that alone would mean an earlier one."""
    return formats.day(day, "weekday" if (day - date.today()).days < 7 else "full")


def time_of_day(at: datetime | time, context: Context) -> str:
    return formats.time(at, context.settings.twenty_four_hour)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _once(at: datetime, context: Context) -> str:
    message = "moment-near" if abs((at.date() - date.today()).days) <= 1 else "moment-on"
    return say(message, time=time_of_day(at, context), day=formats.day(at.date(), "near"))


def _zone(key: str) -> str:
    city = key.rpartition("/")[2].replace("_", " ")
    return str(locale.words["zones"].get(city, city))
