"""What is set, as things that the user can name."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from voiced import Context, Thing, VoicedError, parse
from voiced_timers import wording
from voiced_timers.locale import locale, say
from voiced_timers.store import WAKE_UP, Alarm, Entry, EntryStore, Timer

E = TypeVar("E", bound=Entry)


def things(context: Context) -> dict[str, Thing]:
    """By the entry's id, the oldest first. A thing's value is its name, or that id if another has the name too."""
    entries = EntryStore(context).entries()
    known_as = {entry.id: _names(entry, context) for entry in entries}
    for soonest in {entry.kind: entry for entry in reversed(entries) if isinstance(entry, Alarm)}.values():
        known_as[soonest.id] += locale.words["soonest"]
    uses = Counter(name for names in known_as.values() for name in {*names})
    called = {kind: say("called", kind=kind, name="{}") for kind in {entry.kind for entry in entries}}

    def thing(entry: Entry) -> Thing:
        own, figure, *others = known_as[entry.id]
        name = figure if uses[own] > uses[figure] else own  # Two wake-up alarms are told apart by their times.
        aliases = sorted({own, figure, *others} - {name})
        value, at = entry.id if uses[name] > 1 else None, entry.local if isinstance(entry, Alarm) else None
        return Thing(entry.kind, name, value, tuple(aliases), called[entry.kind], at)

    return {entry.id: thing(entry) for entry in sorted(entries, key=lambda entry: entry.made)}


def mention(context: Context, *entries: Entry) -> None:
    known = things(context)
    context.mention(*(known[entry.id] for entry in entries if entry.id in known))


def exactly(context: Context, entries: Sequence[E], value: str) -> list[E]:
    """The one whose thing a slot took."""
    known = things(context)
    return [entry for entry in entries if value in (entry.id, known[entry.id].argument)]


def named(context: Context, entries: Sequence[E], words: str) -> list[E]:
    """Those that some free words name. A place such as "the second" counts in the order given."""
    known = things(context)
    found = parse.named(words, [known[entry.id] for entry in entries])
    return [entry for entry in entries if known[entry.id] in found]


def is_a_place(words: str) -> bool:
    """Such as "the first", which could also be read as a day."""
    return bool(parse.named(words, [Thing("alarm", "")] * 10))


async def chosen(context: Context, entries: Sequence[E]) -> E:
    """The only one, or else the one that the user picks."""
    options = [wording.told("the-timer" if one.kind == "timer" else "an-alarm", one, context) for one in entries]
    place = await context.choose(say("which-one"), options)
    if place is None or not EntryStore(context).holds(entries[place]):
        raise VoicedError(say("could-not-tell"))
    return entries[place]


def _names(entry: Entry, context: Context) -> list[str]:
    """Its own, and then its length or its time. That is one word, or else "7 AM" would name the alarm at 7 PM."""
    if isinstance(entry, Timer):
        minutes, seconds = divmod(round(entry.length) or 1, 60)
        figure = say("length-name", hours=minutes // 60, minutes=minutes % 60, seconds=seconds)
    else:
        figure = "".join(wording.time_of_day(entry.local, context).split())
    own = say("waking-name") if entry.name == WAKE_UP else locale.rules.bare(entry.name or "")
    return [own or figure, figure]
