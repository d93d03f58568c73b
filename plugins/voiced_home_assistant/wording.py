"""Tells from its words whether a request is about the home, and whether it may be about a way in."""

import re

LIGHTS = "lights?|lamps?|lighting|leds?|bulbs?"
DEVICES = (
    f"{LIGHTS}|fans?|thermostats?|heating|heaters?|heat|radiators?|boiler|air ?con(ditioning"
    "|ditioner)?|a/?c|blinds?|curtains?|shades?|plugs?|sockets?|outlets?|scenes?|vacuum|hoover|roomba|sprinklers?"
    "|(de)?humidifier|purifier|tv|television|kettle|coffee (maker|machine)|dishwasher|washing machine|oven|stove"
)
GUARDED = "(un)?lock(s|ed)?|doors?|garage|gates?|(dis)?arm(ed)?|alarm (system|panel)|security|burglar|deadbolt"
ROOMS = "living room|lounge|kitchen|bedroom|bathroom|hall(way)?|basement|nursery|upstairs|downstairs|inside|indoors"
PADDING = re.compile(
    r"(?i)^(?:(?:please|hey|okay|ok|now|and|then|just|(?:can|could|would|will) you|i(?:'d| would) like you to)\W+)+"
    r"|[,\s]*(?:\b(?:please|for me|thanks|thank you))?[\s.?!]*$"
)
SWITCHES = "turn|switch|toggle|(de)?activate|dim|brighten|(un)?lock|(dis)?arm"
ORDERS = (
    f"{SWITCHES}|open|close|shut|set|make(?! (me|us|an?|up) )|put|change|raise|lower|increase|decrease|start|stop|run"
    "|kill|draw"
)
QUESTION = re.compile(
    r"(?i)(is|are) (the|my|any|all|our)\b|(did|have) i le(ave|ft)\b|which\b.* (is|are)\b"
    r"|how many\b.* are (on|off|open)\b"
    r"|how (warm|hot|cold|humid) is\b|what(['’]s| is) (the|my) .*\b(temperature|humidity|set|state|status|at|on)\b"
)


def bare(text: str) -> str:
    """Without the courtesies, which Home Assistant's own sentences may lack."""
    return PADDING.sub("", text.strip())


def could_be_for_a_device(text: str) -> bool:
    return len(text) < 200 and bool(re.match(rf"(?i)({ORDERS})\b", text) or is_question(text))


def may_be_a_terse_order(text: str) -> bool:
    """As "bed light off" is. "Sam left the oven on" looks the same."""
    return len(text) < 200 and bool(re.search(r"(?i) (on|off)$", text))


def is_question(text: str) -> bool:
    return bool(QUESTION.match(text))


def switches(text: str) -> bool:
    return bool(re.match(rf"(?i)({SWITCHES})\b", text))


def moves(text: str) -> bool:
    return bool(re.match(r"(?i)(open|close|shut)\b", text))


def names_a_home_thing(text: str) -> bool:
    return _has(f"{DEVICES}|{GUARDED}|{ROOMS}", text) or (not is_question(text) and _has("temperature", text))


def names_a_light(name: str) -> bool:
    """Whether it ends so, as "Garden lights" does and "Light gate" does not."""
    return bool(re.search(rf"(?i)\b({LIGHTS})$", name))


def may_be_a_way_in(text: str) -> bool:
    """Not "the garage light"."""
    return _has(rf"({GUARDED})(?! ({LIGHTS}|fans?)\b)", text)


def _has(words: str, text: str) -> bool:
    return bool(re.search(rf"(?i)\b({words})\b", text))
