"""The media keys."""

from voiced import Context, tool
from voiced_desktop.locale import say
from voiced_desktop.system import players
from voiced_desktop.system.players import Action

OPPOSITES: dict[Action, Action] = {"play": "pause", "pause": "play", "next": "previous", "previous": "next"}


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
    return say("media-undone", action=kept)


@tool(
    effect="changes",
    private=False,
    proposal=lambda action: say("media-proposal", action=action),
    undo=_press_the_opposite,
)
async def control_media(context: Context, action: Action) -> None:
    """Press a media key, for the player that is running."""
    if await press(action):
        context.keep_for_undo(OPPOSITES[action])
