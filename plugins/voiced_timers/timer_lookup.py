"""Finds the timer that the user means."""

from typing import Annotated

from voiced import Context, Slot, VoicedError, formats, parse
from voiced_timers import names, things, wording
from voiced_timers.locale import say
from voiced_timers.store import EntryStore, Timer

Which = Annotated[str | None, Slot(lambda text: text if parse.duration(text) else names.name(text), kind="timer")]
"""A timer's name or its length."""


def matching(context: Context, which: str | None) -> list[Timer]:
    if not (timers := EntryStore(context).timers()):
        raise VoicedError(say("none-set", kind="timer"))
    if not (found := _called(context, timers, which) if which else timers):
        raise VoicedError(f"{say('timer-unknown', which=which)} {statuses(context, timers)}")
    return found


def statuses(context: Context, timers: list[Timer]) -> str:
    things.mention(context, *timers)
    return " ".join(wording.status(timer, context) for timer in timers)


def titles(context: Context, timers: list[Timer]) -> str:
    return formats.listed([wording.told("the-timer", timer, context) for timer in timers])


def proposed(context: Context, timers: list[Timer]) -> str:
    """What to call it in a question. Of several, the user is asked which only after a yes."""
    return say("one-of-the-timers") if timers[1:] else titles(context, timers)


def _called(context: Context, timers: list[Timer], which: str) -> list[Timer]:
    return (
        things.exactly(context, timers, which)
        or [timer for timer in timers if timer.length == parse.duration(which)]
        or things.named(context, timers, which)
    )
