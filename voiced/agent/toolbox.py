"""The tools that one agent may use."""

from collections.abc import Callable, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import partial
from typing import TYPE_CHECKING, Any, Self, TypeVar

from voiced.agent.tool_selector import ToolSelector
from voiced.backends import ToolCall
from voiced.intents.intent import UNDO, Intent, LastCall, Reading
from voiced.intents.slot_watch import SlotWatch
from voiced.language import current
from voiced.language.things import Thing, Things, knowing
from voiced.plugins.manager import PROGRAMS_OWN, Plugins
from voiced.plugins.plugin import Plugin
from voiced.tools.tool import ToolSpec

if TYPE_CHECKING:
    from voiced.intents.interpreter import Interpreter
    from voiced.intents.spare_time import SpareTime

T = TypeVar("T")

Tools = Mapping[str, tuple[ToolSpec, Plugin]]

ALWAYS = (PROGRAMS_OWN, "voiced.background")
"""The plugins whose tools an agent has without naming them."""


class Toolbox:
    """An agent's tools, with the means to match a request to one and to choose those that a model sees."""

    def __init__(self, plugins: Plugins, patterns: Sequence[str] = (), fixed: Tools | None = None) -> None:
        """It holds the plugins' tools whose names fit the patterns, as they come and go; or else the `fixed` ones."""
        self._plugins, self._patterns, self._fixed = plugins, patterns, fixed
        self._known: object = None
        self._interpreters: dict[str, Interpreter] = {}
        self._things = Things()
        self._slots = SlotWatch(self._note_slot_fault)

    def of(self, patterns: Sequence[str] = (), fixed: Tools | None = None) -> Self:
        """Another toolbox over the same plugins."""
        return type(self)(self._plugins, patterns, fixed)

    @property
    def tools(self) -> Tools:
        self._refresh()
        return self._tools

    @property
    def selector(self) -> ToolSelector:
        self._refresh()
        return self._selector

    @property
    def is_fixed(self) -> bool:
        """Whether it is for a routine's or a task's own prompt, which is no request of the user's."""
        return self._fixed is not None

    async def connect(self) -> None:
        """Wait for the MCP servers' tools."""
        await self._plugins.connect()

    async def warm_up(self, model_has_tools: bool) -> None:
        """Learn the tools' examples, so that the first request need not wait for that."""
        await self._interpreting(lambda interpreter: interpreter.warm_up(model_has_tools))

    async def read(self, text: str, last: LastCall | None, model_has_tools: bool, name: str = "") -> Reading | None:
        """What a request asks for, if that can be told with no model."""
        return await self._interpreting(
            lambda it: it.read(text, last, model_has_tools, name), True, last.things if last else ()
        )

    async def objection(self, text: str, last: LastCall | None, model_has_tools: bool) -> str | None:
        """What to say if the request's time cannot be. It sees the things that `read` has just asked for."""
        return await self._interpreting(lambda it: it.objection(text, last, model_has_tools))

    async def spare_times(self, text: str, whole: Reading | None) -> list["SpareTime"]:
        """The times in an order that its tool has no use for. It sees the things that `read` has just asked for."""
        return await self._interpreting(lambda it: it.spare_times(text, whole)) or []

    async def claimed(self, call: ToolCall, model_has_tools: bool) -> list[Intent]:
        return await self._interpreting(lambda interpreter: interpreter.claimed(call, model_has_tools)) or []

    async def is_request(self, answer: str) -> bool:
        return bool(await self._interpreting(lambda interpreter: interpreter.is_request(answer)))

    async def value_in(self, answer: str, tool: str, parameter: str) -> Any:
        return await self._interpreting(
            lambda interpreter: interpreter.value_in(answer, tool, parameter), grounded=True
        )

    async def relevance(self, text: str) -> Mapping[str, float]:
        """How near in meaning each tool is to a request."""
        return await self._interpreting(lambda interpreter: interpreter.knowledge.meaning.relevance(text)) or {}

    async def _interpreting(
        self, work: Callable[["Interpreter"], T], grounded: bool = False, listed: Sequence[Thing] = ()
    ) -> T | None:
        """On a thread, as the encoder and plugins' slots block. If `grounded`, the user's things are asked for."""
        self._refresh()
        if not self._tools or self._fixed:
            return None
        if grounded and (offered := tuple(await self._plugins.hooks.things())) != self._things.all:
            self._things = Things(offered)  # Otherwise its index is kept.
        with knowing(self._things.after_listing(listed) if listed else self._things):
            return await self._slots.run(partial(work, self._interpreter()))

    def _interpreter(self) -> "Interpreter":
        if (code := current().code) not in self._interpreters:
            from voiced.intents.interpreter import Interpreter
            from voiced.intents.knowledge import Knowledge

            tools = self._tools.values()
            sentences = [one for spec, plugin in tools for one in plugin.sentences() if one.spec is spec]
            owners = {spec.name: plugin.name for spec, plugin in tools}
            self._interpreters[code] = Interpreter(Knowledge({spec.name: spec for spec, _ in tools}, owners, sentences))
        return self._interpreters[code]

    def _note_slot_fault(self, tool: str, fault: Exception | str) -> None:
        if found := self._tools.get(tool):
            found[1].note_fault(f"a slot of {tool}", fault)

    def _refresh(self) -> None:
        if self._known is (offered := self._plugins.tools if self._fixed is None else self._fixed):
            return
        self._known, self._interpreters = offered, {}
        self._tools = {
            name: (spec, plugin)
            for name, (spec, plugin) in offered.items()
            if self._fixed or plugin.name in ALWAYS or any(fnmatchcase(name, one) for one in self._patterns)
        }
        if not self._fixed and UNDO in offered and any(spec.tool.undo for spec, _ in self._tools.values()):
            self._tools[UNDO] = offered[UNDO]
        self._selector = ToolSelector([spec for spec, _ in self._tools.values() if spec.is_set_up])
