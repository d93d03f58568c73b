"""The conversation so far, drawn from events. Only replies are Markdown: all other text is shown as it is."""

import json
from typing import Any

from textual.containers import VerticalScroll
from textual.widget import Widget
from textual.widgets import Markdown, Static
from textual.widgets.markdown import MarkdownStream

from voiced.cli.terminal import printable, progress_line, shortened

MOST_ENTRIES = 200


class Transcript(VerticalScroll, can_focus=False):
    DEFAULT_CSS = """
    Transcript { padding: 0 1; }
    Transcript > .user { margin-top: 1; padding: 0 1; background: $panel; border-left: thick $accent; }
    Transcript > Markdown { margin-top: 1; padding: 0 2; }
    Transcript > Markdown > :last-child { margin-bottom: 0; }
    Transcript > .aside { padding: 0 2; color: $text-muted; }
    Transcript > .error { padding: 0 2; color: $text-error; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._stream: MarkdownStream | None = None
        self._streamed = False

    async def restart(self, turns: list[dict[str, Any]]) -> None:
        await self._end_reply()
        await self.remove_children()
        for turn in turns[-MOST_ENTRIES // 8 :]:
            await self.line(f"› {turn['request']}", "user")
            await self._add(Markdown(printable(turn["reply"]), open_links=False))

    async def take(self, event: dict[str, Any]) -> None:
        match event:
            case {"type": "user_message", "text": text, "spoken": spoken}:
                await self.line(f"{'♪' if spoken else '›'} {text}", "user")
            case {"type": "reply_delta", "text": text}:
                await self._write(text)
            case {"type": "reply", "text": text, "interrupted": interrupted}:
                if text and not self._streamed:
                    await self._write(text)
                await self._end_reply()
                self._streamed = False
                if interrupted:
                    await self.line("interrupted", "aside")
            case {"type": "tool_start", "name": name, "arguments": arguments}:
                given = ", ".join(f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in arguments.items())
                await self.line(shortened(f"→ {name}({given})", 200), "aside")
            case {"type": "tool_end", "name": name, "result": result, "error": error}:
                await self.line(shortened(f"← {name}: {error or result}", 200), "error" if error else "aside")
            case {"type": "agent", "name": name}:
                await self.line(f"{name}:", "aside")
            case {"type": "task", "id": number, "agent": agent, "status": status}:
                await self.line(f"⋯ task {number}, for {agent}: {status}", "aside")
            case {"type": "routine"}:
                await self.line(f"⋯ {progress_line(event)}", "aside")
            case {"type": "error", "message": message}:
                await self.line(message, "error")

    async def line(self, text: str, kind: str) -> None:
        await self._end_reply()
        await self._add(Static(printable(text), markup=False, classes=kind))

    async def _write(self, text: str) -> None:
        if not self._stream:
            await self._add(reply := Markdown(open_links=False))
            self._stream = Markdown.get_stream(reply)
        self._streamed = True
        await self._stream.write(printable(text))

    async def _end_reply(self) -> None:
        stream, self._stream = self._stream, None
        if stream:
            await stream.stop()

    async def _add(self, entry: Widget) -> None:
        await self.mount(entry)
        await self.remove_children(self.children[:-MOST_ENTRIES])
        if self.max_scroll_y and self.is_vertical_scroll_end:  # A reader who has scrolled up is left there.
            self.anchor()
