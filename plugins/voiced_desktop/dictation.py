"""Dictation into the focused window."""

from contextlib import suppress

from voiced import Context, VoicedError, tool
from voiced_desktop import examples
from voiced_desktop.system import keyboard, selections


@tool(
    effect="changes",
    sentences=["((start|begin|take|switch to) [a] (dictation|dictating)|dictate|dictation mode|type what i say)"],
    examples=examples.START_DICTATION,
    proposal=lambda: "Start typing what you say into the focused window?",
    risky=True,
)
async def start_dictation(context: Context) -> str:
    """Type what the user says next into the focused window, until they end it. A chime tells them: say nothing."""
    keyboard.typist()
    await context.assistant.start_typing()
    return ""


def type_out(text: str, erase: int) -> None:
    """A line break is Shift-Enter, as Enter alone would send a message. If it fails, the text is on the clipboard."""
    keyboard.typist()
    try:
        keyboard.press(keyboard.BACKSPACE, erase)
        for number, line in enumerate(text.split("\n")):
            keyboard.press(keyboard.ENTER, min(number, 1), holding=keyboard.SHIFT)
            if line:
                keyboard.type_text("".join(letter if letter.isprintable() else " " for letter in line))
    except VoicedError as error:
        with suppress(VoicedError):
            selections.write(text)
            error = VoicedError(f"{error} The last words are on the clipboard.")
        raise error from None
