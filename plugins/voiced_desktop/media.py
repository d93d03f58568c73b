"""The media keys."""

import sys
from typing import Literal, NamedTuple

from voiced import Context, tool
from voiced_desktop import examples
from voiced_desktop.programs import Command, applescript, output_of, run

Action = Literal["play", "pause", "next", "previous"]

MEDIA = "[the|this|my] (music|song|track|video|playback|podcast|player)"
ON_A_MAC = """repeat with player in {"Spotify", "Music"}
if application player is running then return run script "tell application \\"" & player & "\\" to " & item 1 of argv
end repeat
error "Neither Music nor Spotify is running\""""
MAC_WORDS = {"next": "next track", "previous": "previous track", "status": "get player state as text"}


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


def _press_the_opposite(kept: Action) -> str:
    run([_command(kept)], "control the player")
    return KEYS[kept].report


@tool(
    sentences=[
        (f"(pause [{MEDIA}|it]|(stop|turn off) {MEDIA}|turn {MEDIA} off|stop playing)", {"action": "pause"}),
        (f"((resume|unpause) [{MEDIA}]|play [the music]|continue (playing|{MEDIA}))", {"action": "play"}),
        (f"([play|go to|skip to] [the] next (song|track)|skip {MEDIA})", {"action": "next"}),
        ("([play|go [back] to] [the] previous (song|track)|go back a (song|track))", {"action": "previous"}),
    ],
    examples=examples.CONTROL_MEDIA,
    proposal=lambda action: KEYS[action].proposal,
    undo=_press_the_opposite,
)
def control_media(context: Context, action: Action) -> None:
    """Press a media key, for the player that is running."""
    status = (output_of(_command("status")) or "").strip().lower()
    run([_command(action)], "control the player")
    if (action, status) not in {("play", "playing"), ("pause", "paused"), ("pause", "stopped")}:
        context.keep_for_undo(KEYS[action].opposite)


def _command(word: str) -> Command:
    return applescript(ON_A_MAC, MAC_WORDS.get(word, word)) if sys.platform == "darwin" else ["playerctl", word]
