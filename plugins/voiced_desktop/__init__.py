"""The volume, music, applications, the clipboard and dictation."""

from voiced import Tool, hookimpl
from voiced_desktop import clipboard, dictation, lock, media, opening, sound


@hookimpl
def register_tools() -> list[Tool]:
    return [
        sound.set_volume,
        sound.mute_volume,
        media.control_media,
        opening.open_application,
        opening.open_url,
        lock.lock_screen,
        clipboard.read_clipboard,
        clipboard.set_clipboard,
        dictation.start_dictation,
    ]
