"""What is known to be harmless to send. Everything else may open the house, as far as we can tell."""

import re

from voiced_home_assistant.locale import locale
from voiced_home_assistant.server import Preview, State

QUESTIONS = ("HassGetState", "HassClimateGetTemperature", "HassGetWeather")
"""The intents that only answer."""
HARMLESS_DOMAINS = ("light", "fan", "climate", "humidifier", "media_player", "vacuum")
HARMLESS_CLASSES = {"cover": ("awning", "blind", "curtain", "shade", "shutter"), "switch": ("outlet",)}
"""A cover of no stated class may be a garage door, and a switch its opener."""


def only_answers(preview: Preview | None) -> bool:
    return bool(preview and preview.intent in QUESTIONS)


def is_harmless(state: State, request: str = "") -> bool:
    """Whether anything may be done to this entity unasked. The `request` may call it by a name that tells more."""
    domain, name = state["entity_id"].partition(".")[0], name_of(state)
    if domain == "light":
        return True
    if _may_be_a_way_in(name) or _may_be_a_way_in(request):
        return False
    by_class = state["attributes"].get("device_class") in HARMLESS_CLASSES.get(domain, ())
    return domain in HARMLESS_DOMAINS or by_class or (domain == "switch" and _names_a_light(name))


def name_of(state: State) -> str:
    return str(state["attributes"].get("friendly_name") or state["entity_id"])


def _names_a_light(name: str) -> bool:
    """Whether it ends so, as "Garden lights" does and "Light gate" does not."""
    words = name.lower().split()
    return any(word in locale.words["lights"] for word in (words[:1] if locale.words["head_first"] else words[-1:]))


def _may_be_a_way_in(text: str) -> bool:
    """Not "the garage light"."""
    ways, lights, fans = ("|".join(map(re.escape, locale.words[kind])) for kind in ("ways_in", "lights", "fans"))
    return bool(re.search(rf"(?i)\b({ways})\b(?! ({lights}|{fans})\b)", text))
