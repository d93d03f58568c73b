"""Passes a request to Home Assistant, after a yes unless all of it is known to be harmless."""

from typing import Annotated

from voiced import Context, Slot, VoicedError, tool
from voiced_home_assistant import devices
from voiced_home_assistant.harm import is_harmless, name_of, only_answers
from voiced_home_assistant.locale import locale, say
from voiced_home_assistant.server import Server, State

SWITCHED = ("light.", "switch.", "fan.")
OPPOSITE = {"on": "off", "off": "on"}

Device = Annotated[str | None, Slot(lambda _: None, kind="device")]
"""A known name is how a request is told to be for the home. Home Assistant finds the device for itself."""


async def _question(context: Context, request: str) -> str | bool:
    """With no exact match, Home Assistant guesses at each clause and runs them all, which its preview does not show."""
    server, request = Server(context.settings), _bare(request)
    states = await server.states()
    if only_answers(preview := await server.preview(request)):
        return False
    if not (preview and preview.targets and all(entity in states for entity in preview.targets)):
        return say("send-question", request=request)
    guarded = [name_of(states[entity]) for entity in preview.targets if not is_harmless(states[entity], request)]
    return bool(guarded) and _asking(request, [name for name in guarded if name.lower() not in request.lower()])


async def _proposal(context: Context, request: str) -> str | bool:
    """For a doubtful call, unless it only asks about the home. One question serves, if `confirm` has one too."""
    if question := await _question(context, request):
        return question
    return not only_answers(await Server(context.settings).preview(_bare(request))) and _asking(_bare(request), [])


def _asking(request: str, unnamed: list[str]) -> str:
    return say("order-question", request=request[:1].upper() + request[1:], meaning=unnamed or None)


def _bare(request: str) -> str:
    return request.strip().rstrip(".?!")


async def _switch_back(context: Context, kept: dict[str, str]) -> str:
    """Each entity is switched by its id. In words, "turn off Front Door" could reach a lock with a light's name."""
    server, lines = Server(context.settings), []
    switched = [one for one in (await server.states()).values() if _is_switched(one)] if kept else []
    for key, state in kept.items():
        if len(found := [one for one in switched if key in (one["entity_id"], name_of(one))]) == 1:
            await server.switch(found[0]["entity_id"], state)
            lines.append(say("device-back", name=name_of(found[0]), state=state))
    if not lines:
        raise VoicedError(say("cannot-undo"))
    return say("turned-back", devices=lines)


@tool(effect="changes", confirm=_question, proposal=_proposal, undo=_switch_back, risky=True, needs_setting="url")
async def control_home(context: Context, request: Annotated[str, Slot(whole=True)], device: Device = None) -> str:
    """Control or ask about the user's smart home: lights, heating, blinds, locks, doors, scenes and sensors.

    Args:
        request: One short command or question, such as "turn off the kitchen lights" or "is the front door locked".
        device: Leave it out.
    """
    server, request = Server(context.settings), _bare(request)
    before = await server.states()
    speech, changed = await _said_back(server, request)
    if changed is not None:
        states = [before[entity] for entity in changed if entity in before]
        context.keep_for_undo(_switched(request, states))
    await devices.refresh(context)  # With no daemon, nothing else does.
    return speech


async def _said_back(server: Server, request: str) -> tuple[str, list[str] | None]:
    """Its answer, and the entities that it acted on. None if it only answered a question."""
    response = await server.converse(request)
    speech = str(response.get("speech", {}).get("plain", {}).get("speech") or "").strip()
    speech += "." * bool(speech and speech[-1] not in ".?!")
    if response.get("response_type") not in ("action_done", "query_answer"):
        raise VoicedError(say("refused", speech=speech))
    data = response.get("data", {})
    if failed := [str(one.get("name")) for one in data.get("failed", ())]:
        speech += f" {say('failed-for', devices=failed)}"
    acted = response["response_type"] == "action_done"
    return speech.strip() or say("done"), [one.get("id") for one in data.get("success", ())] if acted else None


def _switched(request: str, before: list[State]) -> dict[str, str]:
    """The earlier state of each entity that a plain "on" or "off" has changed, by its id."""
    asked = {state for state in OPPOSITE if not {*locale.words[state]}.isdisjoint(request.lower().split())}
    if len(asked) != 1 or not all(_is_switched(one) and is_harmless(one, request) for one in before):
        return {}
    return {one["entity_id"]: one["state"] for one in before if OPPOSITE.get(one["state"]) in asked}


def _is_switched(state: State) -> bool:
    return bool(state["entity_id"].startswith(SWITCHED))
