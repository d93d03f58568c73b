"""Repeating myself, and changing my speed or my voice."""

import re
from contextlib import suppress
from typing import Any, Literal

from pydantic import BaseModel

from voiced import Context, Tool, VoicedError, events, hookimpl, tool

PACE_STEP = 0.15
PIPER_VOICES = {
    "linda": "en_US-ljspeech-medium",
    "john": "en_US-john-medium",
    "kristin": "en_US-kristin-medium",
    "norman": "en_US-norman-medium",
    "cori": "en_GB-cori-high",
}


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
    return Said.last or "I have not said anything yet."


def _restore_speed(context: Context, kept: float) -> str:
    context.assistant.set_pace(kept)
    context.state["pace"] = kept
    return "I am back at my usual speed." if kept == 1 else "I am back at the speed I had before."


@tool(
    effect="changes",
    proposal=lambda change: "Speak at my usual speed?" if change == "normal" else f"Speak {change}?",
    undo=_restore_speed,
)
def change_speed(context: Context, change: Literal["slower", "faster", "normal"]) -> str:
    """Change how fast you speak."""
    old = context.state.get("pace", 1)
    new = 1 if change == "normal" else round(old + (PACE_STEP if change == "faster" else -PACE_STEP), 2)
    if not 0.5 <= new <= 2:
        return f"I cannot go any {change}."
    context.assistant.set_pace(new)
    context.state["pace"] = new
    context.keep_for_undo(old)
    return "This is my usual speed." if new == 1 else f"Okay, this is {change}."


async def _restore_voice(context: Context, kept: dict[str, Any]) -> str:
    await context.assistant.set_voice(kept["voice"])
    context.state["voice"] = kept["saved"]
    return "I am back to the voice I had before."


@tool(
    effect="changes",
    proposal=lambda name=None: f"Change my voice to {name.title()}?" if name else "Change my voice?",
    undo=_restore_voice,
    timeout=110,
)
async def change_voice(context: Context, name: str | None = None) -> str:
    """Speak in the next voice, or in one by name."""
    current = context.assistant.voice
    voices = {label.lower(): voice for label, voice in context.settings.voices.items()}
    if not (voices := voices or (PIPER_VOICES if re.search(r"^\w+-\w+-\w+$|\.onnx$", current) else {})):
        raise VoicedError("I know no other voices. List some in plugins.self.voices.")
    labels = list(voices)
    if not name:
        place = next((number for number, label in enumerate(labels) if voices[label] == current), -1)
        name = labels[(place + 1) % len(labels)]
    if name.lower() not in voices:
        raise VoicedError(f"I have no voice called {name}. I have: {', '.join(map(str.title, labels))}.")
    await context.assistant.set_voice(voices[name.lower()])
    context.keep_for_undo({"voice": current, "saved": context.state.get("voice")})
    context.state["voice"] = {"chosen": voices[name.lower()], "in_place_of": Said.configured_voice or current}
    return f"This is the voice called {name.title()}."


@tool(
    effect="destroys",
    proposal=lambda: "Forget this conversation and start a new one?",
    risky=True,
)
def start_over(context: Context) -> str:
    """Begin a new conversation."""
    context.assistant.start_over()
    return "Okay, starting afresh."


@tool(
    effect="destroys",
    proposal=lambda: "Turn off the microphone until you unmute it by hand?",
    risky=True,
)
def stop_listening(context: Context) -> str:
    """Close the microphone, until the user unmutes it by hand."""
    context.assistant.mute()
    return "I have stopped listening. To start again, run voiced unmute."


@tool(
    effect="reads",
    private=False,
)
def list_skills(context: Context) -> str:
    """Say what you can help with."""
    return " ".join(
        ["Here is what I can help with.", *(f"{line.rstrip('.')}." for line in context.assistant.skills.values())]
    )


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
