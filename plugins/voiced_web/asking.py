"""Whether some words ask about the weather, or name a place. There are too many ways for templates to list."""

import re
from typing import Literal

from voiced_web.places import without_regions

Topic = Literal["general", "rain", "snow", "sunrise", "sunset"]


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


NAMES_IT = _words("weather forecast forecasts temperature temperatures temp humidity")
RAIN = _words("rain rains raining rainy rainfall showers drizzle drizzling precipitation wet umbrella raincoat")
SNOW = _words("snow snows snowing snowy snowfall snowstorm blizzard sleet")
OTHER_SKIES = _words(
    "sunny sunshine cloudy clouds overcast windy wind breezy fog foggy storm storms stormy storming thunder hail frost"
    " thunderstorm thunderstorms icy humid sun hot hotter cold colder warm warmer chilly freezing degrees"
)
SKIES = RAIN | SNOW | OTHER_SKIES
CLOTHES = _words(
    "umbrella raincoat coat jacket sweater jumper gloves scarf boots shorts layers sunscreen sunblock sunglasses"
)
AHEAD = _words("it it's its outside outdoors out there sky chance chances expect expected likely we coming speed")
ADVICE = _words("need should wear take bring carry pack necessary required")
GLUE = (AHEAD | ADVICE) | _words(
    "what what's whats how how's hows when which will would is are be being do does can could going gonna to of for a"
    " an the any some much more my me i i'm am us you there's this that or and if whether about on with in up at from"
    " here around near nearby local area city town hometown location region home place where live work school"
    " tell give show let know check get find see hear look looks looking like want have please wonder wondering think"
    " update updates report details info information status outlook conditions condition prediction predictions kind"
    " current currently latest now still soon later ahead next few couple day days hour hours time daily hourly"
    " supposed expecting predicted probability possibility percent level skies feel feels doing say says happen"
    " high low maximum minimum highest lowest average over under above below than hottest coldest warmest"
    " stay start stop continue turn reach drop rise fall very too so really heavy light severe extreme warning warnings"
    " nice good bad fine clear dry cool mild pleasant winter grab put go before leave dress"
)
DEGREES = re.compile(r"(?<=over |nder |bove |elow |each |than )[\w -]{1,20} degrees")
KNOWN = GLUE | NAMES_IT | SKIES | CLOTHES
NO_KEYWORD = re.compile(
    r"\b(how('s| is) it|like|it (nice|cool|dry|clear)) (outside|out( there)?)$|should i wear$|(is|'s) the (high|low)$"
    r"|^(is it going to|will it) (be|stay) (nice|cool|dry|clear|mild)( out(side)?)?$"
)
OTHER_BUSINESS = re.compile(
    r"^(what (is|are)|what's|tell me about) (an? )?\w+$(?<!weather)(?<!forecast)|^(put|take|start|stop|clear|stay)\b"
    r"|^(it is|it's|its|i am|i'm|i like|i want a|i need a) |\bhow (do|does|to) (?!the|it)|\b(hot|cold|warm) in here"
    r"|^turn\b|temperature (up|high|low)$|\bsun (is|be|rise)\b|is the sun$|(of|on|from|to) the sun|\b(at|in) (my )?home"
)
"""A definition, an order to something else, or a remark."""
OTHER_SLOTS = re.compile(r"\b(in|near|around|to)$|\b(few|couple( of)?)( days)?$")
"""Words that lead to the place, or give the days. They are no part of the topic."""
SUN: dict[Topic, re.Pattern[str]] = {
    "sunrise": re.compile(r"sun ?(rises?|rising|(comes? |coming )?up)|(?<=. )(dawn|daybreak|(gets?|getting) light)"),
    "sunset": re.compile(r"sun ?(sets?|setting|(go |goes |going )?down)|(?<=. )(dusk|nightfall|(gets?|getting) dark)"),
}
ASKS_WHEN = _words(
    "when when's what what's time times is does will it the be at of for tell me do you know out outside"
)
NO_PLACE = (KNOWN - {"city", "town", "hot", "sun", "high", "long", "clear", "nice"}) | _words(
    "our your at today tonight tomorrow yesterday week weekend month year next last morning afternoon evening night"
    " day days inside room bedroom bathroom house home kitchen office garage oven fridge freezer water space sun"
    " celsius fahrenheit general spring summer autumn fall christmas easter"
    " tweet post email send share play open who under"
)


def topic(text: str) -> Topic | None:
    """Every word must be one that belongs in such a question."""
    words = re.findall(r"[\w']+", DEGREES.sub("degrees", text.lower().replace("’", "'")))
    if OTHER_SLOTS.search(" ".join(words)):
        return None
    for event, names in SUN.items():
        rest, named = names.subn("", " ".join(words))
        if named and set(rest.split()) <= ASKS_WHEN:
            return event
    if not (said := set(words)) <= KNOWN or OTHER_BUSINESS.search(" ".join(words)):
        return None
    if not (said & NAMES_IT or (said & SKIES and said & AHEAD) or (said & CLOTHES and said & ADVICE)):
        bare = said & (RAIN | SNOW) - CLOTHES and len(words) > 1
        if not bare and not NO_KEYWORD.search(" ".join(words)):
            return None
    return "snow" if said & SNOW else "rain" if said & RAIN else "general"


def place(text: str) -> str | None:
    town = without_regions(text)
    shaped = re.fullmatch(r"[^\W\d][\w.'’-]*(,? [^\W\d][\w.'’-]*){0,3}", town)
    words = town.lower().replace(",", "").split()
    return (
        text
        if shaped and NO_PLACE.isdisjoint(words) and words not in (["city"], ["town"], ["hot"], ["high"], ["clear"])
        else None
    )
