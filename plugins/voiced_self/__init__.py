"""Repeating myself, and changing my speed or my voice."""

from contextlib import suppress
from typing import Any, Literal

from pydantic import BaseModel

from voiced import Context, Tool, VoicedError, events, hookimpl, tool
from voiced_self.locale import say

PACE_STEP = 0.15


class Settings(BaseModel):
    voices: dict[str, str] = {}
    """From what you call each to its Piper name or ElevenLabs id."""


class Said:
    """In memory only, as the user may have turned the history off."""

    last = ""
    so_far = ""
    configured_voice = ""


@tool(
    effect="reads",
    ephemeral=True,  # The last reply may have been.
)
def repeat_reply() -> str:
    """Say the last reply again."""
    return Said.last or say("nothing-said")


def _restore_speed(context: Context, kept: float) -> str:
    context.assistant.set_pace(kept)
    context.state["pace"] = kept
    return say("speed-restored", usual=kept == 1)


@tool(effect="changes", proposal=lambda change: say("speed-proposal", change=change), undo=_restore_speed)
def change_speed(context: Context, change: Literal["slower", "faster", "normal"]) -> str:
    """Change how fast you speak."""
    old = context.state.get("pace", 1)
    new = 1 if change == "normal" else round(old + (PACE_STEP if change == "faster" else -PACE_STEP), 2)
    if not 0.5 <= new <= 2:
        return say("speed-limit", change=change)
    context.assistant.set_pace(new)
    context.state["pace"] = new
    context.keep_for_undo(old)
    return say("speed-changed", change="normal" if new == 1 else change)


async def _restore_voice(context: Context, kept: dict[str, Any]) -> str:
    await context.assistant.set_voice(kept["voice"])
    context.state["voice"] = kept["saved"]
    return say("voice-restored")


@tool(
    effect="changes",
    proposal=lambda name=None: say("voice-proposal", name=name and name.title()),
    undo=_restore_voice,
    timeout=110,
)
async def change_voice(context: Context, name: str | None = None) -> str:
    """Speak in the next voice, or in one by name."""
    current = context.assistant.voice
    voices = {label.lower(): voice for label, voice in context.settings.voices.items()}
    if not (voices := voices or context.assistant.voices):
        raise VoicedError(say("no-other-voices"))
    labels = list(voices)
    if not name:
        place = next((number for number, label in enumerate(labels) if voices[label] == current), -1)
        name = labels[(place + 1) % len(labels)]
    if name.lower() not in voices:
        raise VoicedError(say("voice-unknown", name=name, voices=[*map(str.title, labels)]))
    await context.assistant.set_voice(voices[name.lower()])
    context.keep_for_undo({"voice": current, "saved": context.state.get("voice")})
    context.state["voice"] = {"chosen": voices[name.lower()], "in_place_of": Said.configured_voice or current}
    return say("voice-changed", name=name.title())


@tool(effect="destroys", proposal=lambda: say("start-over-proposal"), risky=True)
def start_over(context: Context) -> str:
    """Begin a new conversation."""
    context.assistant.start_over()
    return say("started-over")


@tool(effect="destroys", proposal=lambda: say("mute-proposal"), risky=True)
def stop_listening(context: Context) -> str:
    """Close the microphone, until the user unmutes it by hand."""
    context.assistant.mute()
    return say("muted")


@tool(effect="reads", private=False)
def list_skills(context: Context) -> str:
    """Say what you can help with."""
    examples = (say("thing-to-say", words=words.rstrip(".")) for words in context.assistant.examples.values())
    return " ".join([say("things-to-say"), *examples])


@hookimpl
def on_event(event: events.Event) -> None:
    """All that was written counts: a user who cuts in with "say that again" has not heard the end."""
    match event:
        case events.ReplyDelta(text):
            Said.so_far += text
        case events.Replied(text):
            Said.last, Said.so_far = Said.so_far.strip() or text or Said.last, ""


@hookimpl
async def on_start(context: Context) -> None:
    context.assistant.set_pace(context.state.get("pace", 1))
    with suppress(VoicedError):  # The configured voice will do.
        Said.configured_voice = context.assistant.voice
        if (voice := context.state.get("voice")) and voice["in_place_of"] == Said.configured_voice:
            await context.assistant.set_voice(voice["chosen"])


@hookimpl
def register_settings() -> type[Settings]:
    return Settings


@hookimpl
def register_tools() -> list[Tool]:
    return [repeat_reply, change_speed, change_voice, start_over, stop_listening, list_skills]
