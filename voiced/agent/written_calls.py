"""Small models write their tool calls as text. These are taken out of the stream, so that none is ever spoken."""

import ast
import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any

from voiced.backends import ToolCall

TAGS = ("<tool_call", "<toolcall", "<function", "[tool_calls]", "<|python_tag|>", "<|tool_call")
JSON_START = r"""(?:\[\s*)?\{\s*["']"""
OPENINGS = "|".join([*map(re.escape, TAGS), JSON_START, r"```(?:json|tool\w*)", rf"```\s*{JSON_START}"])
UNDECIDED = re.compile(r"(?:`{1,3}\w{0,4}\s*)?(?:\[\s*)?(?:\{\s*)?$")
"""The end of a text that could still become the opening of some JSON."""
NAME = re.compile(r"""["'](?:name|tool)["']\s*:\s*["']([\w.-]+)|<function=([\w.-]+)|^[\[`]*(\w+)\(""")
ARGUMENT_KEYS = ("arguments", "parameters", "args", "tool_input")


class WrittenCalls:
    """Separates a streamed reply into prose and the tool calls that were written as text."""

    def __init__(self, tools: Collection[str]) -> None:
        self._tools = tools
        self._held = ""
        self._suspect = False
        self._passed = "\n"
        """The last character of the prose so far."""

    def feed(self, chunk: str) -> str:
        """The text that is surely prose. From the first sign of a call, the rest is held to the end."""
        text = self._held + chunk
        if self._suspect:
            cut = 0
        elif starts := list(self._starts(text)):
            self._suspect, cut = True, min(starts)
        else:
            cut = self._undecided_from(text)
        self._held, self._passed = text[cut:], text[:cut].rstrip(" ")[-1:] or self._passed
        return text[:cut]

    def finish(self) -> tuple[str, list[ToolCall]]:
        """The held text, as prose or as calls. A call that cannot be read keeps its text, and is refused later."""
        text = self._held
        mentioned = self._passed not in "\n.!" and re.match(r"`?\w+\(", text)  # Prose, such as "I could call stop()".
        if not self._suspect or mentioned:
            return text, []
        if calls := [*self._json_calls(text)] or [*self._python_calls(text)]:
            return "", calls
        named = NAME.search(text)
        name = (named[1] or named[2] or named[3]) if named else ""
        if name in self._tools or text.lower().startswith(TAGS) or (name and any(k in text for k in ARGUMENT_KEYS)):
            return "", [ToolCall(name or "unnamed", text)]
        return (f"\n```json\n{text.strip()}\n```" if re.match(JSON_START, text) else text), []

    def _starts(self, text: str) -> Iterator[int]:
        if found := re.search(OPENINGS, text, re.IGNORECASE):
            yield found.start()
        yield from (found.start() for found in re.finditer(r"[\[`]*\b(\w+)\(", text) if found[1] in self._tools)

    def _undecided_from(self, text: str) -> int:
        tail = max(0, len(text) - 80)
        cuts = [found.start() for found in [UNDECIDED.search(text, tail)] if found]
        cuts += [at for at in range(tail, len(text)) if text[at] in "<[" and _begins(TAGS, text[at:].lower())]
        if (word := re.compile(r"[\[`]*\b(\w+)$").search(text, tail)) and _begins(self._tools, word[1]):
            cuts.append(word.start())
        return min(cuts)

    def _json_calls(self, text: str) -> Iterator[ToolCall]:
        decoder, end = json.JSONDecoder(), 0
        while (start := text.find("{", end)) >= 0:
            try:
                value, end = decoder.raw_decode(text, start)
            except (ValueError, RecursionError):
                return
            tagged = re.search(r"(?:<function=|\[TOOL_CALLS\])([\w.-]+)(?:>|\[ARGS\])?\s*$", text[:start])
            yield from [ToolCall(tagged[1], value)] if tagged else self._described(value)

    def _described(self, value: Any) -> Iterator[ToolCall]:
        if not isinstance(value, dict):
            return
        if isinstance(listed := value.get("tool_calls"), list) or isinstance(value.get("function"), dict):
            for inner in listed or [value.get("function")]:
                yield from self._described(inner)
            return
        name = value.get("name") or value.get("tool") or value.get("function")
        given = [value[key] for key in ARGUMENT_KEYS if key in value]
        if isinstance(name, str) and (given or name in self._tools):
            arguments = given[0] or {} if given else {}
            yield ToolCall(name, arguments if isinstance(arguments, dict | str) else json.dumps(arguments))

    def _python_calls(self, text: str) -> Iterator[ToolCall]:
        """Calls in Python syntax, such as `[start_timer(seconds=5)]`. Only literals are read, and nothing is run."""
        source = re.sub(r"^(?:```\w*|`|<\|python_tag\|>)|`+$", "", text.strip()).strip()
        with suppress(SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
            body = ast.parse(source, mode="eval").body
            for node in body.elts if isinstance(body, ast.List) else [body]:
                if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                    arguments = {str(given.arg): ast.literal_eval(given.value) for given in node.keywords}
                    yield ToolCall(node.func.id, source if node.args else json.dumps(arguments))


def _begins(names: Collection[str], start: str) -> bool:
    return any(name.startswith(start) for name in names)
