"""The text on the clipboard, and the text that is selected. These calls block."""

from voiced import VoicedError
from voiced_desktop import desktops
from voiced_desktop.desktops.parts import TEXT_FORMS, Which


def read(which: Which = "clipboard") -> str:
    """Empty if there is no text, as when a picture has been copied."""
    return desktops.current().clipboard.read(which)


def write(text: str, which: Which = "clipboard", purpose: str = "set the clipboard") -> None:
    """Returns once the text can be read back. Raises VoicedError if it cannot."""
    (clipboard := desktops.current().clipboard).write({TEXT_FORMS[0]: text.encode()} if text else {}, which, purpose)
    if text and not clipboard.becomes(text, which):
        raise VoicedError(f"I could not {purpose}: the desktop did not take the text.")
