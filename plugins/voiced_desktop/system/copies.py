"""Saves all that a clipboard holds, and puts it back.

What is copied is offered in several forms at once, such as a picture, its HTML and its address. wl-copy, xclip and
pbcopy offer only one, so the programs in `owners/` do the rest.
"""

import json
import sys
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from voiced import VoicedError
from voiced_desktop.locale import say
from voiced_desktop.system import selections
from voiced_desktop.system.programs import Command, installed, on_screen, run, run_with_bytes
from voiced_desktop.system.selections import EMPTY, TEXT_FORMS, Which

Copy = dict[str, bytes]
"""The data in each form, by the form's name."""

OWNERS = Path(__file__).with_name("owners")
KEEP, PUT_BACK = "keep what is on the clipboard", "put back what was on the clipboard"
SECONDS_TO_SAVE = 20
"""An application may encode a large picture in a dozen formats."""
NOT_FOR_HISTORY = {"x-kde-passwordManagerHint": b"secret", "org.nspasteboard.TransientType": b""}
"""Clipboard managers pass over a copy that has these forms."""
NOT_TEXT = ("image/", "text/uri-list", "public.png", "public.tiff", "public.file-url")
"""Pictures and files, which may come with a line of text."""


def save(which: Which = "clipboard") -> Copy:
    return on_screen(wayland=_from_wl_paste, x11=_from_an_owner, mac=_from_an_owner)(which)


def restore(copy: Copy, which: Which = "clipboard") -> None:
    """Offer it in every one of its forms, or raise VoicedError and change nothing."""
    if not copy:
        selections.write("", which, PUT_BACK)
        return
    try:
        _offer(copy, which, PUT_BACK)
    except VoicedError:
        if not _is_simple(copy):
            raise
        [(form, data)] = main_form(copy).items()
        run_with_bytes(selections.writers(which, form), PUT_BACK, data)


def is_held(copy: Copy) -> bool:
    """Whether the clipboard has it now."""
    now = save()
    return main_form(copy).items() <= now.items() and (_is_simple(copy) or copy.keys() <= now.keys())


def is_text(copy: Copy) -> bool:
    """Whether it is text, with or without formatting, or nothing at all."""
    return not copy or (not copy.keys().isdisjoint(TEXT_FORMS) and not any(form.startswith(NOT_TEXT) for form in copy))


def main_form(copy: Copy) -> Copy:
    """The picture or the files if there are any, and otherwise the text."""
    best = (form for start in ("image/png", *NOT_TEXT, *TEXT_FORMS, "") for form in copy if form.startswith(start))
    return {(form := next(best)): copy[form]} if copy else {}


@contextmanager
def borrowed(which: Which, purpose: str) -> Iterator[Callable[[str], None]]:
    """Gives a function that puts text there. Afterwards all that was there before is back.

    That function raises VoicedError, and changes nothing, if it could not all be put back.
    """
    installed(selections.writers(which), purpose)
    before, touched = Copy(), False
    try:
        before = save(which)
    except VoicedError:
        if which == "clipboard":  # What is merely selected is still in its window.
            raise

    def put(text: str) -> None:
        nonlocal before, touched
        try:
            _offer(dict.fromkeys(TEXT_FORMS, text.encode()) | NOT_FOR_HISTORY, which, purpose)
        except VoicedError:
            if which == "clipboard" and not _is_simple(before):
                raise VoicedError(say("clipboard-in-the-way")) from None
            before, touched = main_form(before), True
            selections.write(text, which, purpose)
        touched = True

    try:
        yield put
    finally:
        if touched:
            restore(before, which)


def _is_simple(copy: Copy) -> bool:
    """Whether the desktop's usual program can offer all of it."""
    return copy.keys() <= set(TEXT_FORMS) or (len(copy) == 1 and on_screen(wayland=True, x11=False, mac=False))


def _from_wl_paste(which: Which) -> Copy:
    paste, copy = ["wl-paste", *selections.flag(which), "--no-newline"], Copy()
    try:
        forms = run([[*paste, "--list-types"]], KEEP).splitlines()
    except VoicedError as error:
        if not EMPTY.search(str(error)):
            raise
        return copy
    # Names in capitals are X11's requests, such as DELETE, and its older names for text.
    for form in (form for form in forms if form in TEXT_FORMS or not form.isupper()):
        copy[form] = run_with_bytes([[*paste, "--type", form]], KEEP, seconds=SECONDS_TO_SAVE)
    return copy


def _from_an_owner(which: Which) -> Copy:
    saved = run_with_bytes(_owners("save", which), KEEP, seconds=SECONDS_TO_SAVE)
    return {form: b64decode(data) for form, data in json.loads(saved).items()}


def _offer(copy: Copy, which: Which, purpose: str) -> None:
    encoded = json.dumps({form: b64encode(data).decode() for form, data in copy.items()})
    run(_owners("offer", which), purpose, encoded, seconds=SECONDS_TO_SAVE)


def _owners(action: str, which: Which) -> list[Command]:
    wayland, x11 = ([sys.executable, "-P", str(OWNERS / name), action, which] for name in ("wayland.py", "x11.py"))
    mac = ["osascript", "-l", "JavaScript", str(OWNERS / "mac.js"), action]
    # GNOME lacks the Wayland protocol, but shares its clipboard with X11 programs.
    return on_screen(wayland=[wayland, x11], x11=[x11], mac=[mac])
