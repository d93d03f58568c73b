"""The media keys."""

from voiced import Context, VoicedError, tool
from voiced_desktop.locale import say
from voiced_desktop.system import players
from voiced_desktop.system.players import Action, Player

OPPOSITES: dict[Action, Action] = {"play": "pause", "pause": "play", "next": "previous", "previous": "next"}


async def press(action: Action, player: Player | None = None) -> bool:
    """Returns whether that changed anything."""
    player = player or await players.likeliest()
    changes = action not in ("play", "pause") or player.is_on != (action == "play")
    await player.press(action)
    if action == "pause":
        players.held.discard(player.name)
    return changes


async def _press_the_opposite(kept: tuple[Action, str] | Action) -> str:
    """On the same player, as another may have begun since. Earlier releases kept only the action."""
    action, name = (kept, "") if isinstance(kept, str) else kept
    if not (same := [player for player in await players.running() if name in (player.name, "")]):
        raise VoicedError(say("no-player"))
    await press(action, same[0])
    return say("media-undone", action=action)


@tool(
    effect="changes",
    private=False,
    proposal=lambda action: say("media-proposal", action=action),
    undo=_press_the_opposite,
)
async def control_media(context: Context, action: Action) -> None:
    """Press a media key, for the player that is running."""
    if await press(action, player := await players.likeliest()):
        context.keep_for_undo((OPPOSITES[action], player.name))
