"""The box that requests are typed in."""

from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widgets import TextArea

from voiced.cli.terminal import printable


class Prompt(TextArea):
    """Grows with its text. Enter submits, and Up and Down go through what was sent before."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+j,shift+enter", "new_line", show=False)]
    DEFAULT_CSS = "Prompt { height: auto; max-height: 35vh; min-height: 3; margin-top: 1; }"

    @dataclass
    class Submitted(Message):
        text: str

    def __init__(self) -> None:
        super().__init__(placeholder="Type, or just talk", highlight_cursor_line=False)
        self._earlier: list[str] = []
        self._later: list[str] = []
        """Texts on either side of the one in the box. The first of these is the one that was being written."""
        self._sent: list[str] = []

    def on_key(self, key: events.Key) -> None:
        """Not a binding, which would run after the keys that follow it in a burst."""
        if key.key == "enter":
            key.prevent_default().stop()
            if (text := self.text).strip():
                if self._sent[-1:] != [text]:
                    self._sent.append(text)
                self._earlier, self._later = list(self._sent), []
                self.post_message(self.Submitted(text))
            self.show("")

    def on_paste(self, paste: events.Paste) -> None:
        paste.text = printable("\n".join(paste.text.splitlines()))  # Terminals send a line's end as CR.

    def show(self, text: str) -> None:
        """Replaces the text, with the cursor at its end."""
        self.text = text
        self.move_cursor(self.document.end)

    def action_new_line(self) -> None:
        self.insert("\n")

    def action_cursor_up(self, select: bool = False) -> None:
        if self._earlier and not select and self.navigator.is_first_wrapped_line(self.cursor_location):
            self._later.append(self.text)
            self.show(self._earlier.pop())
        else:
            super().action_cursor_up(select)

    def action_cursor_down(self, select: bool = False) -> None:
        if self._later and not select and self.navigator.is_last_wrapped_line(self.cursor_location):
            self._earlier.append(self.text)
            self.show(self._later.pop())
        else:
            super().action_cursor_down(select)
