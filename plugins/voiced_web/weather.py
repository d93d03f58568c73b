"""The weather tool."""

import re
from datetime import date
from typing import Annotated

from voiced import Context, Slot, VoicedError, parse, tool
from voiced_web import asking, examples
from voiced_web.forecast import days_meant, forecast
from voiced_web.places import Town, locate
from voiced_web.sun import sun_times

Place = Annotated[str | None, Slot(lambda text: None if parse.day(text) else asking.place(text))]
Days = Annotated[str, Slot(lambda text: text if days_meant(text, date.today()) else None)]
Topic = Annotated[asking.Topic, Slot(asking.topic)]

TELL = "[tell me [about]|give me|show [me]|let me know|[do you] know|check [on]|look up|find|get [me]|can i (have|get)]"
WHAT = "[what|what is|how is|(what|how) (will [be]|does|about|are)]"
HERE = "(here|outside|near me|where i (am|live)|[in|at|for] (my|our|this) [current] (area|city|town|location))"
THERE = f"[(in|at|near|around) [the] {{place}}|{HERE}]"
REPORT = "(weather [forecast|report|update|conditions|outlook|prediction]|forecast|temperature|high|low)"
IN_FULL = "weather [forecast|report]"
LIKE = "[[going to] be|look|looking] [like]"
FINE = "[a] [very] (sunny|rainy|hot|cold|warm|windy|cloudy|snowy|wet|dry) [day|one]"


@tool(
    effect="reads",
    private=False,
    sentences=[
        f"{{topic}} [{{when}}] {THERE} [{{when}}] {LIKE} [or not]",
        f"{TELL} {WHAT} [the] {{when}} {REPORT} {LIKE} {THERE}",
        f"{TELL} (what is|how is) [the] {{place}} weather [forecast|report] {LIKE} [{{when}}]",
        f"(is|will) {{when}} [going to] [be] {FINE} {THERE}",
        "{place} weather (forecast|report) [{when}]",
        "in {place} {topic} [{when}]",
        f"{TELL} {WHAT} [the] [{{when}}] {IN_FULL} [{{when}}] (of|for) {{place}} [{{when}}]",
    ],
    examples=examples.GET_WEATHER,
)
async def get_weather(context: Context, place: Place = None, when: Days = "today", topic: Topic = "general") -> str:
    """The weather now, the forecast, or sunrise and sunset, where the user lives or in another town.

    Args:
        when: Such as "tomorrow", "Friday", "this weekend" or "next 5 days".
    """
    town = await (locate(place, context) if place else _home(context))
    return await (sun_times if topic in asking.SUN else forecast)(town, when, topic, context)


async def _home(context: Context) -> Town:
    """The user is asked the first time."""
    if home := context.settings.home or context.state.get("home"):
        return await locate(home, context)
    if not (answer := (await context.ask("Which town are you in?") or "").strip(" .")):
        raise VoicedError("I do not know where you are. Name a town, or set plugins.web.home.")
    found = await locate(town := re.sub(r"(?i)^(i['’]m |i am |i live )?in ", "", answer), context)
    context.state["home"] = town
    return found
