"""Passes a request to Home Assistant, after a yes if it may open the house."""

from voiced import Context, VoicedError, tool
from voiced_home_assistant import wording
from voiced_home_assistant.server import Server, State

GUARDED = ("lock", "alarm_control_panel")
HARMLESS_COVERS = ("awning", "blind", "curtain", "damper", "shade", "shutter")
"""A cover of no stated class may be a garage door."""
SWITCHED = ("light", "switch", "fan", "input_boolean")
OPPOSITE = {"on": "off", "off": "on"}


def _is_guarded(state: State) -> bool:
    domain = state["entity_id"].partition(".")[0]
    if domain == "cover":
        return state["attributes"].get("device_class") not in HARMLESS_COVERS
    return domain in GUARDED or (not _is_a_light(state) and wording.may_be_a_way_in(_name(state)))


def _is_a_light(state: State) -> bool:
    return bool(state["entity_id"].startswith("light."))


def _name(state: State) -> str:
    return str(state["attributes"].get("friendly_name") or state["entity_id"])


async def _question(context: Context, request: str) -> str | bool:
    """Home Assistant also acts on near misses, which it cannot preview. So what is not plainly harmless is asked."""
    server, request = Server(context.settings), wording.bare(request)
    if wording.is_question(request) and not wording.orders_too(request):
        return False
    states = await server.states()
    if targets := [states[entity] for entity in await server.targets(request) if entity in states]:
        said = wording.may_be_a_way_in(request)  # A gate's relay may be known as one only by its alias.
        guarded = [_name(one) for one in targets if _is_guarded(one) or (said and not _is_a_light(one))]
        unnamed = [name for name in guarded if name.lower() not in request.lower()]
        return bool(guarded) and _asking(request, unnamed)
    named = [state for state in states.values() if _name(state).lower() in request.lower()]
    harmless = bool(named or wording.names_something_harmless(request))
    doubtful = not harmless or wording.may_be_a_way_in(request) or any(map(_is_guarded, named))
    return doubtful and _asking(request, [])


def _asking(request: str, unnamed: list[str]) -> str:
    meaning = f", meaning {' and '.join(unnamed)}" if unnamed else ""
    return f"{request[:1].upper()}{request[1:]}{meaning}?"


async def _switch_back(context: Context, kept: dict[str, str]) -> str:
    if not kept:
        raise VoicedError("I cannot undo that in Home Assistant. Ask for the opposite.")
    for name, state in kept.items():
        await _said_back(Server(context.settings), f"turn {state} {name}")
    return f"I turned {' and '.join(f'{name} back {state}' for name, state in kept.items())}."


# No `needs_setting`: it has no sentences, so only its error can tell a model that calls tools how to set it up.
@tool(effect="changes", confirm=_question, undo=_switch_back, risky=True)
async def control_home(context: Context, request: str) -> str:
    """Control or ask about the user's smart home: lights, heating, blinds, locks, doors, scenes and sensors.

    Args:
        request: One short command or question, such as "turn off the kitchen lights" or "is the front door locked".
    """
    server, request = Server(context.settings), wording.bare(request)
    before = await server.states()
    speech, changed = await _said_back(server, request)
    if changed is not None:
        states = [before[entity] for entity in changed if entity in before]
        context.keep_for_undo(_switched(request, states))
    return speech


async def _said_back(server: Server, request: str) -> tuple[str, list[str] | None]:
    """Its answer, and the entities that it acted on. None if it only answered a question."""
    response = await server.converse(request)
    speech = str(response.get("speech", {}).get("plain", {}).get("speech") or "").strip()
    speech += "." * bool(speech and speech[-1] not in ".?!")
    if response.get("response_type") not in ("action_done", "query_answer"):
        raise VoicedError(f"Home Assistant says: {speech}" if speech else "Home Assistant could not do that.")
    data = response.get("data", {})
    if failed := [str(one.get("name")) for one in data.get("failed", ())]:
        speech += f" It failed for {' and '.join(failed)}."
    acted = response["response_type"] == "action_done"
    return speech.strip() or "Done.", [one.get("id") for one in data.get("success", ())] if acted else None


def _switched(request: str, before: list[State]) -> dict[str, str]:
    """The earlier state of each entity that a plain "on" or "off" has changed, by its name."""
    asked = {word for word in request.lower().split() if word in OPPOSITE}
    if len(asked) != 1 or any(_is_guarded(one) or not one["entity_id"].startswith(SWITCHED) for one in before):
        return {}
    return {_name(one): one["state"] for one in before if OPPOSITE.get(one["state"]) in asked}
