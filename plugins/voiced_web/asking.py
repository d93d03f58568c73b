"""Whether some words ask about the weather, or name a place. There are too many ways for templates to list."""

import re
from typing import Literal

Topic = Literal["general", "rain", "snow"]


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


NAMES_IT = _words("weather forecast forecasts temperature temperatures temp humidity")
RAIN = _words("rain rains raining rainy rainfall showers drizzle drizzling precipitation wet umbrella raincoat")
SNOW = _words("snow snows snowing snowy snowfall snowstorm blizzard sleet")
SKIES = (
    RAIN
    | SNOW
    | _words(
        "sunny sunshine cloudy clouds overcast windy wind breezy fog foggy storm storms stormy storming thunder"
        " thunderstorm thunderstorms hail frost icy humid hot hotter cold colder warm warmer chilly freezing degrees"
    )
)
CLOTHES = _words("umbrella raincoat coat jacket sweater jumper gloves scarf boots shorts layers sunscreen sunglasses")
AHEAD = _words("it it's its outside outdoors there sky chance chances expect expected expecting predicted likely we")
ADVICE = _words("need should wear take bring carry pack necessary required")
GLUE = _words(
    "what what's whats how how's hows when will would is are be being do does can could should going gonna to of for"
    " a an the any some much more my me i i'm am we us you it it's its there there's this that or and if whether"
    " about on with in up out outside outdoors here around near nearby local area city town location region where live"
    " tell give show let know check get find see look looks looking like want have please update report details"
    " info information status outlook conditions condition prediction predictions situation current currently latest"
    " now still soon later coming ahead supposed expect expected expecting predicted likely chance chances"
    " probability possibility percent high low maximum minimum speed level sky skies feel feels doing say says stay"
    " start stop continue very too heavy light nice good bad fine clear dry cool severe winter"
    " need wear take bring carry pack grab put necessary required go before leave dress"
)
KNOWN = GLUE | NAMES_IT | SKIES | CLOTHES
OTHER_BUSINESS = re.compile(
    r"^(what (is|are)|what's|tell me about) (an? )?\w+$(?<!weather)(?<!forecast)|^(put|take|start|stop|clear|stay)\b"
    r"|^(it is|it's|its|i am|i'm|i like|i want a|i need a) |\bhow (do|does|to) (?!the|it)|\b(hot|cold|warm) in here"
    r"|temperature (up|high|low)$"
)
"""A definition, an order to something else, or a remark."""
NO_PLACE = (KNOWN - {"city", "town"}) | _words(
    "our your at today tonight tomorrow yesterday week weekend month year next last morning afternoon evening night"
    " day days inside room bedroom bathroom house home kitchen office garage oven fridge freezer water space sun"
    " celsius fahrenheit general spring summer autumn fall work school"
)


def topic(text: str) -> Topic | None:
    """Every word must be one that belongs in such a question."""
    words = re.findall(r"[\w']+", text.lower().replace("’", "'"))
    if not (said := set(words)) <= KNOWN or OTHER_BUSINESS.search(" ".join(words)):
        return None
    if not (said & NAMES_IT or (said & SKIES and said & AHEAD) or (said & CLOTHES and said & ADVICE)):
        bare = said & (RAIN | SNOW) - CLOTHES and len(words) > 1
        if not bare and not re.search(r"\b(how (is|'s) it|like) (outside|out there)$|should i wear$", " ".join(words)):
            return None
    return "snow" if said & SNOW else "rain" if said & RAIN else "general"


def place(text: str) -> str | None:
    shaped = re.fullmatch(r"[^\W\d][\w.'’-]*(,? [^\W\d][\w.'’-]*){0,3}", text)
    words = text.lower().replace(",", "").split()
    return text if shaped and NO_PLACE.isdisjoint(words) and words[0] not in ("city", "town") else None
