"""Shows on the screen what the assistant is doing: a panel item, and an overlay with the words and the reply."""

import asyncio
import time
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import replace
from typing import Any

from voiced import Context, VoicedError, events
from voiced_desktop import desktops, installing
from voiced_desktop.desktops.shell import Display, Item, Overlay, Shell
from voiced_desktop.locale import say
from voiced_desktop.system.bus import BusError, connected, new_names

ICONS = {
    "listening": "media-record-symbolic",
    "dictating": "input-keyboard-symbolic",
    "thinking": "content-loading-symbolic",
    "speaking": "user-available-symbolic",
    "ringing": "alarm-symbolic",
    "recording": "media-record-symbolic",
    "muted": "microphone-sensitivity-muted-symbolic",
    "fault": "dialog-warning-symbolic",
}
USUAL_ICON = "audio-input-microphone-symbolic"
LINGER, UNANSWERED, BETWEEN_UPDATES, HELD = 4, 60, 0.15, 0.5
"""Seconds: that the overlay stays after a reply, and at most; between its updates; that make a key's press a hold."""
LONGEST = 400


class Indicator:
    """It does nothing between events."""

    def __init__(self, context: Context) -> None:
        self._context, self._state, self._deaf, self._fault = context, context.assistant.state, "", ""
        self._recording = context.assistant.is_recording
        self._overlay: Overlay | None = None
        self._display: Display | None = None
        self._changed, self._tasks = asyncio.Event(), set[asyncio.Task[None]]()
        self._fading: asyncio.TimerHandle | None = None
        self._pressed_at = dict[str, float]()

    def start(self) -> None:
        self._spawn(self._follow_the_desktop())

    async def stop(self) -> None:
        for task in (tasks := [*self._tasks]):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def note(self, event: events.Event) -> None:
        shown = self._overlay
        match event:
            case events.StateChanged(state):
                self._state = state
            case events.MicrophoneChanged(_, fault):
                self._deaf = fault or ""
            case events.RecordingChanged(on):
                self._recording = on
            case events.Failed():
                self._fault = say("indicator-failed")
            case events.Hearing(text) if text or (shown and not shown.reply):
                self._show(Overlay(text) if text else shown, UNANSWERED if text else 1)
            case events.UserMessage(text, spoken):  # What is typed is already on the screen.
                self._fault = ""
                self._show(Overlay(text) if spoken or (shown and shown.buttons) else None, UNANSWERED)
            case events.ReplyDelta(text) if shown and not shown.buttons:
                self._show(replace(shown, reply=shown.reply + text), UNANSWERED)
            case events.ConfirmationAsked(question=question) if shown:
                self._show(
                    Overlay(shown.heard, question, {"yes": say("yes-button"), "no": say("no-button")}), UNANSWERED
                )
            case events.Replied() if shown:
                self._show(replace(shown, buttons={}), LINGER)
            case _:
                return
        self._changed.set()

    def _show(self, overlay: Overlay | None, seconds: float = 0) -> None:
        if self._fading:
            self._fading.cancel()
        self._overlay = overlay if self._context.settings.overlay else None
        self._fading = asyncio.get_running_loop().call_later(seconds, self._show, None) if overlay else None
        self._changed.set()

    async def _follow_the_desktop(self) -> None:
        """A service may start before the desktop, and outlive it. Each new name on the bus may be another one."""
        serving: tuple[type[Shell], asyncio.Task[None]] | None = None
        with suppress(BusError):
            async with connected() as bus:
                async for _ in new_names(bus):
                    shell = await asyncio.to_thread(desktops.shell)
                    if not serving or serving[0] is not type(shell):
                        if serving:
                            serving[1].cancel()
                        serving = type(shell), self._spawn(self._serve(shell))

    async def _serve(self, shell: Shell) -> None:
        display = shell.display(lambda choice: self._spawn(self._act(choice)))
        if self._context.settings.panel_item:
            await display.show_item(self._item())
        await asyncio.gather(display.run(), shell.watch_hotkeys(self._on_key), self._keep_up(display))

    async def _keep_up(self, display: Display) -> None:
        item, overlay = self._item(), None
        try:
            while await self._changed.wait():
                self._changed.clear()
                if self._context.settings.panel_item and item != (item := self._item()):
                    await display.show_item(item)
                if overlay != (overlay := self._overlay):
                    is_seen = overlay and not await self._context.assistant.is_locked()
                    await display.show_overlay(_shortened(overlay) if overlay and is_seen else None)
                await asyncio.sleep(BETWEEN_UPDATES)
        finally:
            if overlay:
                await display.show_overlay(None)

    def _item(self) -> Item:
        fault = self._state != "muted" and (self._deaf or self._fault)
        switch = "unmute" if self._state == "muted" else "mute"
        menu = {choice: say(f"menu-{choice}") for choice in ("listen", switch, "chat", "quit")}
        title = fault or say("indicator", state=self._state)
        if self._recording:  # Nothing may hide that.
            stopping = {"stop-recording": say("menu-stop-recording")}
            return Item(ICONS["recording"], say("indicator-recording", otherwise=title), stopping | menu)
        return Item(ICONS.get("fault" if fault else self._state, USUAL_ICON), title, menu)

    async def _act(self, choice: str) -> None:
        assistant = self._context.assistant
        match choice:
            case "yes" | "no" if self._overlay and self._overlay.buttons:
                await assistant.submit(self._overlay.buttons[choice])
            case "listen":
                await assistant.listen()
            case "mute":
                assistant.mute()
            case "unmute":
                await assistant.unmute()
            case "stop-recording":
                await assistant.stop_recording()
            case "chat":
                await asyncio.to_thread(installing.open_the_chat)
            case "quit":
                assistant.quit()

    async def _on_key(self, command: str, is_down: bool) -> None:
        """A tap starts or stops. A hold lasts until the key is let go."""
        assistant = self._context.assistant
        if is_down == (command in self._pressed_at):  # A key that is held repeats.
            return
        if is_down:
            self._pressed_at[command] = time.monotonic()
        elif time.monotonic() - self._pressed_at.pop(command) < HELD or assistant.state not in (
            "listening",
            "dictating",
        ):
            return
        if command == "listen":
            self._spawn(assistant.listen())
        else:
            self._spawn(assistant.stop_typing() if assistant.state == "dictating" else assistant.start_typing())

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        async def reported() -> None:
            try:
                await work
            except VoicedError as error:
                self._context.report_problem(str(error))

        self._tasks.add(task := asyncio.create_task(reported()))
        task.add_done_callback(self._tasks.discard)
        return task


def _shortened(overlay: Overlay) -> Overlay:
    """A question is shown whole, as a click agrees to all of it."""
    heard, reply = (text.strip() for text in (overlay.heard, overlay.reply))
    if len(reply) > LONGEST and not overlay.buttons:
        reply = f"{reply[:LONGEST]}…"
    return replace(overlay, heard=f"…{heard[-LONGEST // 2 :]}" if len(heard) > LONGEST // 2 else heard, reply=reply)
