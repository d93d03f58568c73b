"""The weather tool."""

import re
from typing import Annotated, Literal

from voiced import Context, Slot, VoicedError, tool
from voiced_web import days
from voiced_web.forecast import forecast
from voiced_web.locale import locale, say
from voiced_web.places import Town, locate, without_regions
from voiced_web.sun import sun_times

NAME = re.compile(r"[^\W\d][\w.'’-]*(,? [^\W\d][\w.'’-]*){0,3}")


def _could_be_a_place(text: str) -> str | None:
    town, lists = without_regions(text).lower(), locale.words
    words = re.split(r"[ ,]+", town)
    if not NAME.fullmatch(town) or town in lists["not_places"] or {*words} & {*lists["not_in_places"]}:
        return None
    ends_in_a_time = any(days.read(" ".join(words[start:])) for start in range(len(words)))
    return None if ends_in_a_time else text


@tool(effect="reads", private=False)
async def get_weather(
    context: Context,
    place: Annotated[str | None, Slot(_could_be_a_place)] = None,
    when: days.Days = None,
    topic: Literal["general", "rain", "snow", "frost", "dry", "sunrise", "sunset"] = "general",
) -> str:
    """The weather now, the forecast, or sunrise and sunset, where the user lives or in another town.

    Args:
        when: Such as "tomorrow", "tonight", "Friday at 5", "this weekend" or "next 5 days". By default today.
        topic: Rain, snow, frost and dry are answered with yes or no.
    """
    town = await (locate(place, context) if place else _home(context))
    return await (sun_times if topic in ("sunrise", "sunset") else forecast)(town, when, topic, context)


async def _home(context: Context) -> Town:
    """The user is asked the first time."""
    if home := context.settings.home or context.state.get("home"):
        return await locate(home, context)
    if not (answer := (await context.ask(say("ask-town")) or "").strip(" .")):
        raise VoicedError(say("no-home"))
    found = await locate(town := re.sub(f"(?i)^{locale.words['before_home']}", "", answer), context)
    context.state["home"] = town
    return found
