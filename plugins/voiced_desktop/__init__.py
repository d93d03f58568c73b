"""The volume, music, applications, the clipboard and dictation."""

from voiced import Tool, hookimpl
from voiced_desktop import lock, opening, screen, sound


@hookimpl
def register_tools() -> list[Tool]:
    return [
        sound.set_volume,
        sound.mute_volume,
        sound.control_media,
        opening.open_application,
        opening.open_url,
        lock.lock_screen,
        screen.read_clipboard,
        screen.set_clipboard,
        screen.start_dictation,
    ]
