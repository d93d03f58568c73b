"""Saves all that a clipboard holds, and puts it back. These calls block.

What is copied is offered in several forms at once, such as a picture, its HTML and its address.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from voiced import VoicedError
from voiced_desktop import desktops
from voiced_desktop.desktops.parts import TEXT_FORMS, Copy, Which
from voiced_desktop.locale import say
from voiced_desktop.system import selections

PUT_BACK = "put back what was on the clipboard"
NOT_FOR_HISTORY = {"x-kde-passwordManagerHint": b"secret", "org.nspasteboard.TransientType": b""}
"""Clipboard managers pass over a copy that has these forms."""
NOT_TEXT = ("image/", "text/uri-list", "public.png", "public.tiff", "public.file-url")
"""Pictures and files, which may come with a line of text."""


def save(which: Which = "clipboard") -> Copy:
    return desktops.current().clipboard.save(which)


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
        desktops.current().clipboard.write(main_form(copy), which, PUT_BACK)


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
    return desktops.current().clipboard.takes(copy)


def _offer(copy: Copy, which: Which, purpose: str) -> None:
    desktops.current().clipboard.offer(copy, which, purpose)
