"""The media keys."""

from typing import NamedTuple

from voiced import Context, tool
from voiced_desktop.system import players
from voiced_desktop.system.players import Action


class Key(NamedTuple):
    proposal: str
    report: str
    opposite: Action


KEYS: dict[Action, Key] = {
    "play": Key("Carry on playing?", "It is playing again.", "pause"),
    "pause": Key("Pause what is playing?", "It is paused again.", "play"),
    "next": Key("Skip to the next track?", "I went forward a track again.", "previous"),
    "previous": Key("Go back a track?", "I went back a track.", "next"),
}


async def press(action: Action) -> bool:
    """Returns whether that changed anything."""
    player = await players.likeliest()
    changes = action not in ("play", "pause") or player.is_on != (action == "play")
    await player.press(action)
    if action == "pause":
        players.held.discard(player.name)
    return changes


async def _press_the_opposite(kept: Action) -> str:
    await press(kept)
    return KEYS[kept].report


@tool(
    effect="changes",
    private=False,
    proposal=lambda action: KEYS[action].proposal,
    undo=_press_the_opposite,
)
async def control_media(context: Context, action: Action) -> None:
    """Press a media key, for the player that is running."""
    if await press(action):
        context.keep_for_undo(KEYS[action].opposite)
