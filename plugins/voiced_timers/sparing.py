"""What "cancel them all except the rice" must leave alone."""

from typing import Annotated

from pydantic import Field

from voiced import Context, Slot, VoicedError
from voiced_timers import names
from voiced_timers.locale import locale, say
from voiced_timers.things import things

Kept = Annotated[str | None, Slot(lambda text: names.clue(locale.rules.bare(text)))]
"""It has no `kind`, so that a thing that is named for cancelling is never taken for it."""

Excepting = Annotated[
    bool,
    Slot(lambda text: text.lower() in locale.words["excepting"] or None),
    Field(description="Leave this out, and use `keep`."),
]
"""A sentence has "except" among its own words. So this is set only by a guess, which takes the rice for `which`."""


def refuse_a_lost_exception(context: Context, kind: str, excepting: bool = False, all_of: str | None = None) -> None:
    """A guess at "all of" one single thing has most likely lost one too."""
    if excepting or (all_of and any(thing.argument == all_of for thing in things(context).values())):
        raise VoicedError(say("all-or-one", kind=kind))
