"""The system's volume."""

from typing import Literal

from voiced import Context, VoicedError, tool
from voiced_desktop.locale import say
from voiced_desktop.system import mixer

Direction = Literal["up", "down"]

STEP = 10


def _propose_volume(percent: int | None = None, direction: Direction | None = None) -> str | bool:
    if direction:
        return say(f"volume-{direction}-proposal", percent=percent or None)
    return percent is not None and say("volume-proposal", percent=percent)


def _before() -> tuple[int, bool] | None:
    """The level, and whether it is muted. An old pactl can set them but not read them."""
    try:
        return mixer.level(), mixer.is_muted()
    except VoicedError:
        return None


def _restore_volume(kept: tuple[int, bool] | None) -> str:
    if not kept:
        raise VoicedError(say("volume-not-kept"))
    level, muted = kept
    mixer.set_level(level)
    mixer.set_muted(muted)
    return say("volume-restored", percent=level, muted=muted)


def _restore_mute(kept: bool) -> str:
    mixer.set_muted(kept)
    return say("mute-restored", muted=kept)


@tool(
    effect="changes",
    private=False,
    proposal=_propose_volume,
    undo=_restore_volume,
)
def set_volume(context: Context, percent: int | None = None, direction: Direction | None = None) -> str:
    """Set the speakers' volume, or move it in a direction. With no arguments, read it."""
    if percent is not None and not 0 <= percent <= 100:
        raise VoicedError(say("volume-range"))
    level = mixer.level() if percent is None or direction else percent
    if direction:
        step = percent or STEP
        level = max(level, min(level + step, 100)) if direction == "up" else max(level - step, 0)
    if direction or percent is not None:
        context.keep_for_undo(_before())
        mixer.set_level(level)
        if direction != "down":
            mixer.set_muted(False)
    return say("volume", percent=level)


@tool(
    effect="changes",
    private=False,
    proposal=lambda muted=True: say("mute-proposal", muted=muted),
    undo=_restore_mute,
    risky=True,
)
def mute_volume(context: Context, muted: bool = True) -> str:
    """Mute or unmute the speakers."""
    if not (before := _before()) or before[1] != muted:
        context.keep_for_undo(not muted)
    mixer.set_muted(muted)
    return say("mute", muted=muted)
