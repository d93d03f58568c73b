"""Runs the programs in `owners/`, which hold a clipboard in many forms. wl-copy, xclip and pbcopy offer only one."""

import json
import re
import sys
from base64 import b64decode, b64encode
from collections.abc import Sequence
from pathlib import Path

from voiced import VoicedError
from voiced_desktop.desktops.parts import Copy, Which
from voiced_desktop.system.programs import Command, run, run_with_bytes

OWNERS = Path(__file__).with_name("owners")
KEEP = "keep what is on the clipboard"
SECONDS_TO_SAVE = 20
"""An application may encode a large picture in a dozen formats."""
EMPTY = re.compile("not available|Nothing is copied|No selection|No suitable type")


def offer(owners: Sequence[str], copy: Copy, which: Which, purpose: str) -> None:
    """By the first of the programs that works."""
    run([_command(name, "offer", which) for name in owners], purpose, json.dumps(encoded(copy)), SECONDS_TO_SAVE)


def save(owner: str, which: Which) -> Copy:
    return decoded(json.loads(run_with_bytes([_command(owner, "save", which)], KEEP, seconds=SECONDS_TO_SAVE)))


def is_set(which: Which) -> bool:
    """On Wayland."""
    return bool(run([_command("wayland.py", "check", which)], "read the clipboard"))


def encoded(copy: Copy) -> dict[str, str]:
    return {form: b64encode(data).decode() for form, data in copy.items()}


def decoded(forms: dict[str, str]) -> Copy:
    return {form: b64decode(data) for form, data in forms.items()}


def printed(commands: Sequence[Command], which: Which) -> str:
    """What a clipboard's reader prints. They fail if there is nothing."""
    try:
        return run(commands, "read the clipboard" if which == "clipboard" else "read the selection", exact=True)
    except VoicedError as error:
        if not EMPTY.search(str(error)):
            raise
        return ""


def _command(owner: str, action: str, which: Which) -> Command:
    if owner.endswith(".js"):
        return ["osascript", "-l", "JavaScript", str(OWNERS / owner), action]
    return [sys.executable, "-P", str(OWNERS / owner), action, which]
