"""Saves and offers an X11 selection, by the ICCCM's rules."""

import json
import os
import sys
from base64 import b64decode, b64encode
from contextlib import redirect_stdout
from typing import Any

from Xlib import X, Xatom, error
from Xlib.display import Display
from Xlib.protocol.event import SelectionNotify

CHUNK = 200_000
"""One request holds at most 256 kB."""


class Selection:
    def __init__(self, name: str) -> None:
        with redirect_stdout(sys.stderr):  # Xlib prints its warnings.
            self._display = Display()
        self._atom = self._display.get_atom
        self._selection = self._atom(name.upper())
        self._window = self._display.screen().root.create_window(0, 0, 1, 1, 0, 0, event_mask=X.PropertyChangeMask)

    def save(self) -> dict[str, bytes]:
        forms = [self._display.get_atom_name(atom) for atom in self._fetch("TARGETS") or () if atom]
        # Names in capitals are requests, such as DELETE, and older names for text.
        wanted = (form for form in forms if form in ("UTF8_STRING", "STRING") or not form.isupper())
        return {form: bytes(data) for form in wanted if (data := self._fetch(form)) is not None}

    def offer(self, copy: dict[str, bytes]) -> None:
        forms = {self._atom(form): data for form, data in copy.items()}
        self._window.set_selection_owner(self._selection, X.CurrentTime)
        if self._display.get_selection_owner(self._selection) != self._window:
            sys.exit("The X server did not give me the selection.")
        if os.fork():
            os._exit(0)
        os.setsid()
        while (event := self._next(X.SelectionRequest, X.SelectionClear)).type == X.SelectionRequest:
            self._answer(event, forms)

    def _fetch(self, form: str) -> Any:
        """The owner's data in this form, or None if it declines."""
        place = self._atom("VOICED")
        self._window.convert_selection(self._selection, self._atom(form), place, X.CurrentTime)
        if not self._next(X.SelectionNotify).property or not (first := self._take(place)):
            return None
        if first.property_type != self._atom("INCR"):
            return first.value
        data = bytearray()
        while True:  # Large data comes in parts, and the last is empty.
            if self._next(X.PropertyNotify).state == X.PropertyNewValue and (part := self._take(place)):
                if not part.value:
                    return data
                data += bytes(part.value)

    def _take(self, place: int) -> Any:
        return self._window.get_property(place, X.AnyPropertyType, 0, 2**28, delete=True)

    def _answer(self, request: Any, forms: dict[int, bytes]) -> None:
        window, target, place = request.requestor, request.target, request.property or request.target
        if target == self._atom("TARGETS"):
            window.change_property(place, Xatom.ATOM, 32, [target, *forms])
        elif (data := forms.get(target)) is not None:
            for start in range(0, len(data) or 1, CHUNK):
                mode = X.PropModeAppend if start else X.PropModeReplace
                window.change_property(place, target, 8, data[start : start + CHUNK], mode)
        else:
            place = X.NONE
        window.send_event(
            SelectionNotify(
                time=request.time, requestor=window, selection=self._selection, target=target, property=place
            )
        )

    def _next(self, *types: int) -> Any:
        self._display.flush()
        while (event := self._display.next_event()).type not in types:
            pass
        return event


def main(action: str, name: str) -> None:
    try:
        if action == "save":
            json.dump({form: b64encode(data).decode() for form, data in Selection(name).save().items()}, sys.stdout)
        else:
            copy = {form: b64decode(data) for form, data in json.load(sys.stdin).items()}
            Selection(name).offer(copy)
    except (error.DisplayError, error.ConnectionClosedError, error.XError) as fault:
        sys.exit(str(fault))


if __name__ == "__main__":
    main(*sys.argv[1:])
