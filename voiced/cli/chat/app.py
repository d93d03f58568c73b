"""The window, and its connection to the daemon."""

import asyncio
import json
import math
from contextlib import suppress
from typing import Any, ClassVar

import aiohttp
from textual import on, work
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.css.query import NoMatches
from textual.widgets import Button, Footer, Static

from voiced.cli.chat.prompt import Prompt
from voiced.cli.chat.transcript import Transcript
from voiced.cli.terminal import printable
from voiced.common.limits import checked_text
from voiced.errors import VoicedError
from voiced.paths import socket_path

RECONNECT, POLL = 0.5, 0.1
METER, QUIETEST = 20, -70
"""The level meter's width in characters, and the decibels at its left end."""
OFFLINE = "Waiting for voiced. Start it with `voiced run` or `voiced service start`."
LOST = aiohttp.ClientError, OSError, ValueError


class Chat(App[None]):
    """The chat window: a status bar, the transcript and the prompt."""

    TITLE = "voiced"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "post('/stop')", "Stop"),
        Binding("f2", "post('/listen')", "Listen"),
        Binding("f3", "switch_mute", "Mute"),
        Binding("pageup", "page(-1)", "Scroll", key_display="pgup/pgdn", priority=True),
        Binding("pagedown", "page(1)", show=False, priority=True),
        Binding("ctrl+q", "quit", "Quit", priority=True),
        Binding("ctrl+c", "quit", show=False),
    ]
    CSS = """
    #top { height: 1; background: $panel; }
    #state { width: 13; padding: 0 1; text-style: bold; }
    #state.listening, #state.dictating { color: $text-success; }
    #state.thinking, #state.speaking { color: $text-accent; }
    #state.ringing, #state.muted, #state.offline { color: $text-error; }
    #level { width: 22; color: $text-success; }
    #model { width: 1fr; padding: 0 1; text-align: right; color: $text-muted; }
    #faults { padding: 0 1; background: $error-muted; color: $text-error; }
    #hearing { display: none; max-height: 3; padding: 0 3; color: $text-muted; text-style: italic; }
    #answers { height: auto; padding: 1 3 0 3; }
    #answers Button { margin-right: 2; }
    ToastRack { dock: top; align: right top; margin-top: 1; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._status: dict[str, Any] = {}
        """Empty while the daemon is away."""
        self._connected = False
        """Whether events arrive. A request sent without them would get no visible reply."""
        self._confirmation: dict[str, Any] | None = None
        """The event of the question on screen, until that is answered."""

    def compose(self) -> ComposeResult:
        with Horizontal(id="top"):
            yield from (Static(id=name, markup=False) for name in ("state", "level", "model"))
        yield Static(id="faults", markup=False)
        yield Transcript()
        yield Static(id="hearing", markup=False)
        with Horizontal(id="answers"):
            yield Button("Yes", "success", id="yes", compact=True)
            yield Button("No", "error", id="no", compact=True)
        yield Prompt()
        yield Footer()

    def on_mount(self) -> None:
        connector = aiohttp.UnixConnector(str(socket_path()))
        timeout = aiohttp.ClientTimeout()  # A reply takes as long as it takes.
        self._api = aiohttp.ClientSession("http://voiced", connector=connector, timeout=timeout, read_bufsize=2**22)
        self.query_one(Prompt).focus()
        self._follow_events()
        self._follow_status()

    async def on_unmount(self) -> None:
        self.workers.cancel_all()  # Or one could wake to find the connection closed.
        await self._api.close()

    @on(Prompt.Submitted)
    def _submit(self, entry: Prompt.Submitted) -> None:
        """Text that cannot be sent goes back in the box."""
        try:
            if not self._status:
                raise VoicedError(OFFLINE)
            self._ask(checked_text(entry.text))
        except VoicedError as error:
            self.query_one(Prompt).show(entry.text)
            self.notify(str(error), severity="warning", markup=False)

    @on(Button.Pressed)
    def _answer(self, press: Button.Pressed) -> None:
        self._ask(press.button.id or "")
        self._show_confirmation(None)

    def _ask(self, text: str) -> None:
        self.action_post("/ask", {"text": text})
        self.query_one(Transcript).anchor()

    def _show_confirmation(self, event: dict[str, Any] | None) -> None:
        self._confirmation = event
        self.query_one("#answers").display = bool(event)
        if event:
            self.query_one(Transcript).anchor()
        else:
            self.query_one(Prompt).focus()

    def _track_confirmation(self, event: dict[str, Any]) -> None:
        match event:
            case {"type": "tool_confirmation"}:
                self._show_confirmation(event)
            case {"type": "user_message" | "reply"}:
                self._show_confirmation(None)
            case {"type": "tool_end", "id": call} if self._confirmation and call == self._confirmation["id"]:
                self._show_confirmation(None)

    def _show_hearing(self, words: str) -> None:
        (line := self.query_one("#hearing", Static)).update(f"♪ {printable(words)[-2 * self.size.width :]}")
        line.display = bool(words)

    def action_page(self, pages: int) -> None:
        self.query_one(Transcript).turn_pages(pages)

    def action_switch_mute(self) -> None:
        self.action_post("/unmute" if self._status.get("muted") else "/mute")

    @work
    async def action_post(self, route: str, body: dict[str, str] | None = None) -> None:
        with suppress(*LOST):
            async with self._api.post(route, json=body or {}) as response:
                if not response.ok and route != "/ask":  # A turn's failure comes as an event.
                    self.notify(printable((await response.json())["error"]), severity="warning", markup=False)

    @work
    async def _follow_events(self) -> None:
        with suppress(NoMatches):  # On quitting, the widgets go before the workers do.
            await self._show_events()

    async def _show_events(self) -> None:
        transcript = self.query_one(Transcript)
        while True:
            self._show_confirmation(None)
            self._show_hearing("")
            with suppress(*LOST):
                async with (
                    self._api.get("/events", params={"display": "true"}, raise_for_status=True) as stream,
                    self._api.get("/conversation", raise_for_status=True) as conversation,
                ):
                    await transcript.restart((await conversation.json())["turns"])
                    self._connected = True
                    async for line in stream.content:
                        event = json.loads(line.removeprefix(b"data:").strip() or "{}")
                        self._track_confirmation(event)
                        if event.get("type") == "hearing":
                            self._show_hearing(event["text"])
                        await transcript.take(event)
            self._connected = False
            await asyncio.sleep(RECONNECT)

    @work
    async def _follow_status(self) -> None:
        state, level, model, faults = (
            self.query_one(f"#{name}", Static) for name in ("state", "level", "model", "faults")
        )
        while True:
            try:
                async with self._api.get("/status") as response:
                    self._status = await response.json() if self._connected else {}
            except LOST:
                self._status = {}
            status = self._status or {"state": "offline", "microphone": None, "model": "", "faults": [OFFLINE]}
            state.set_classes(status["state"])
            faults.display = bool(status["faults"])
            for widget, text in (
                (state, f"● {status['state']}"),
                (level, _meter(status["level"]) if status["microphone"] else ""),
                (model, status["model"]),
                (faults, "\n".join(status["faults"])),
            ):
                if widget.content != (text := printable(text)):
                    widget.update(text)
            await asyncio.sleep(POLL if self._status else RECONNECT)


def _meter(level: float) -> str:
    decibels = max(20 * math.log10(level or 1e-9), QUIETEST)
    return ("█" * round(METER * (1 - decibels / QUIETEST))).ljust(METER, "·")
