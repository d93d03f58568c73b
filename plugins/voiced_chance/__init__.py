"""A coin and dice."""

import random
import re
from typing import Annotated

from voiced import Context, Slot, Tool, VoicedError, hookimpl, parse, tool
from voiced_chance.locale import locale, say

MOST, MOST_SIDES, READ_OUT = 100, 1000, 10


def _notation(text: str) -> str | None:
    """Such as "2d6", for that or for "two D six"."""
    letters = "|".join(locale.words["die_letters"])
    if not (found := re.fullmatch(rf"(?i)(?:(\d+|.+ )?(?:{letters}))[ -]?(\d+|(?<=[ -]).+?)(?:'?s)?", text.strip())):
        return None
    count, sides = parse.number(found[1].strip()) if found[1] else 1, parse.number(found[2])
    return f"{count:.0f}d{sides:.0f}" if count and sides and count % 1 == sides % 1 == 0 else None


@tool(effect="reads", private=False)
def flip_coin(count: int = 1) -> str:
    """Flip a coin, or several, for heads or tails."""
    if not 0 < count <= MOST:
        raise VoicedError(say("coins-range", most=MOST))
    heads = sum(random.getrandbits(1) for _ in range(count))
    return say("coin", heads=bool(heads)) if count == 1 else say("coins", heads=heads, tails=count - heads)


@tool(effect="reads", private=False)
def roll_dice(
    context: Context, count: int = 1, sides: int = 6, dice: Annotated[str | None, Slot(_notation)] = None, plus: int = 0
) -> str:
    """Roll a die, or several.

    Args:
        dice: In place of `count` and `sides`, as in "2d6".
        plus: What to add to the total.
    """
    if dice:
        if not (written := _notation(dice)):
            raise VoicedError(say("dice-unknown", dice=dice))
        each, sides = map(int, written.split("d"))
        count *= each
    if not (0 < count <= MOST and 1 < sides <= MOST_SIDES):
        raise VoicedError(say("dice-range", most=MOST, sides=MOST_SIDES))
    rolls = [random.randint(1, sides) for _ in range(count)]
    context.mention((total := sum(rolls)) + plus)
    return _told(rolls) + f" {say('dice-plus', plus=plus, total=total + plus)}" * bool(plus)


def _told(rolls: list[int]) -> str:
    count, total = len(rolls), sum(rolls)
    if count == 1:
        return say("die", total=total)
    return say("dice", rolls=rolls, total=total) if count <= READ_OUT else say("many-dice", count=count, total=total)


@hookimpl
async def transform_input(text: str, context: Context) -> str | None:
    """After a throw, "again" is another. Hearing the last reply again would pass for one."""
    if " ".join(parse.words(text)) not in locale.words["again"]:
        return None
    turns = await context.assistant.past_turns(count=1)
    return next((turn.request for turn in turns if turn.tools and {*turn.tools} <= {"flip_coin", "roll_dice"}), None)


@hookimpl
def register_tools() -> list[Tool]:
    return [flip_coin, roll_dice]
