"""The conversation so far, drawn from events. Only replies are Markdown: all other text is shown as it is."""

import json
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from textual.app import ComposeResult
from textual.containers import VerticalGroup, VerticalScroll
from textual.widget import Widget
from textual.widgets import Markdown, Static
from textual.widgets.markdown import MarkdownStream

from voiced.cli.terminal import printable, progress_line, shortened

MOST_ENTRIES = 200


class Transcript(VerticalScroll, can_focus=False):
    """A scrolling list of requests, replies, tool calls and errors."""

    DEFAULT_CSS = """
    Transcript { padding: 0 1; }
    #entries { min-height: 100%; }  /* Anchored, anything shorter would sit at the bottom. */
    #entries > .user { margin-top: 1; padding: 0 1; background: $panel; border-left: thick $accent; }
    #entries > Markdown { margin-top: 1; padding: 0 2; }
    #entries > Markdown > :last-child { margin-bottom: 0; }
    #entries > .aside { padding: 0 2; color: $text-muted; }
    #entries > .error { padding: 0 2; color: $text-error; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._stream: MarkdownStream | None = None
        self._streamed = False
        self._entries = VerticalGroup(id="entries")

    def compose(self) -> ComposeResult:
        yield self._entries

    def turn_pages(self, pages: int) -> None:
        """Scrolls down, or up if negative. At the end, the view follows new entries again."""
        target = self.scroll_y + pages * max(1, self.size.height - 2)
        if max(target, 0) >= self.max_scroll_y:
            self.anchor()
        else:
            self.scroll_to(y=target, animate=False, immediate=True)

    async def restart(self, turns: list[dict[str, Any]]) -> None:
        await self._end_reply()
        self._streamed = False
        await self._entries.remove_children()
        self.anchor()
        for turn in turns[-MOST_ENTRIES // 8 :]:
            await self.line(f"› {turn['request']}", "user")
            await self._add(_reply(turn["reply"]))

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
            await self._add(reply := _reply())
            self._stream = Markdown.get_stream(reply)
        self._streamed = True
        await self._stream.write(printable(text))

    async def _end_reply(self) -> None:
        stream, self._stream = self._stream, None
        if stream:
            await stream.stop()

    async def _add(self, entry: Widget) -> None:
        await self._entries.mount(entry)
        await self._entries.remove_children(self._entries.children[:-MOST_ENTRIES])


def _reply(text: str = "") -> Markdown:
    return Markdown(printable(text), open_links=False, parser_factory=_parser)


def _parser() -> MarkdownIt:
    """Markdown that keeps a reply's line breaks, and shows `<tags>` as text, where Textual would drop them."""
    parser = MarkdownIt("gfm-like", {"html": False})
    parser.core.ruler.push("keep_line_breaks", _keep_line_breaks)
    return parser


def _keep_line_breaks(state: StateCore) -> None:
    for block in state.tokens:
        for token in block.children or ():
            if token.type == "softbreak":
                token.type = "hardbreak"
