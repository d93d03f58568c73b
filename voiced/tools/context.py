"""What a plugin's tools and hooks can reach."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine, MutableMapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from pydantic_core import to_jsonable_python

from voiced.backends import ToolCall
from voiced.common.limits import checked_text
from voiced.common.scheduler import K, Scheduler, Upcoming
from voiced.errors import VoicedError
from voiced.language import current
from voiced.language.things import Thing
from voiced.store.announcements import Announcements
from voiced.tools.controls import Controls
from voiced.tools.errands import Errand, Errands

Mention = Thing | int | float | str


@dataclass(frozen=True)
class Context:
    """A tool gets one through a parameter of this type, and a hook through one named `context`."""

    settings: Any = field(repr=False)
    """`[plugins.NAME]` from the config: an instance of what `register_settings` returned, or else a dict."""
    state: MutableMapping[str, Any]
    """JSON values that outlive a restart. They are saved on assignment, and when a tool or hook returns."""
    _plugin: str
    _announcements: Announcements
    _mask: Callable[[str], str]
    _controls: Callable[[], Controls]
    _report: Callable[[str], object]
    _errands: Callable[[], Errands]
    _agree: Callable[[str | ToolCall, bool], Awaitable[Errand]] | None = None
    _say: Callable[[str], object] | None = None
    _ask: Callable[[str], Awaitable[str | None]] | None = None
    _confirm: Callable[[str], Awaitable[bool | None]] | None = None
    _mention: Callable[[Sequence[Mention]], object] = lambda _: None
    _keep: Callable[[Any], object] = lambda _: None
    _hide: Callable[[], object] = lambda: None
    live: dict[str, Any] = field(default_factory=dict, repr=False)
    """What the plugin keeps in memory only, such as a task or a connection. It is emptied after `on_stop`."""
    scratch: dict[str, Any] = field(default_factory=dict, repr=False)
    """Shared by one call's `validate`, `confirm` and tool, and then dropped."""
    replaces: Any = field(default=None, repr=False)
    """Before a correction runs: the `kept` of the call that it replaces, which is not undone until then."""
    follows: Any = field(default=None, repr=False)
    """After "and then": the `kept` of this tool's call just before. Work in the background should wait for it."""

    @property
    def assistant(self) -> Controls:
        return self._controls()

    def say(self, text: str) -> None:
        """Say this now, and return at once. Outside a tool's call, it waits for a gap."""
        (self._say or self.announce)(checked_text(text))

    async def ask(self, question: str) -> str | None:
        """The user's answer, or None if there was none. Only a tool can ask."""
        return await self._ask(checked_text(question)) if self._ask else None

    async def confirm(self, question: str) -> bool | None:
        """True for a clear yes, False for a clear no, and otherwise None. Only a tool can ask."""
        return await self._confirm(checked_text(question)) if self._confirm else None

    async def choose(self, question: str, options: Sequence[str]) -> int | None:
        """Read out the options, and return the place of the one that the user picks. A single one needs no question."""
        if len(options) < 2:
            return 0 if options else None
        choices = current().choices
        return choices.picked(await self.ask(choices.offer(question, options)) or "", options)

    def keep_for_undo(self, value: Any) -> None:
        """In a tool: give its `undo` this JSON value as `kept`, such as the state from before the change."""
        self._keep(to_jsonable_python(value))

    def mention(self, words: Mention = "", *more: Mention) -> None:
        """In a tool: say what the call was about, for the next request's "it" and "the second one".

        Give a `Thing`, several in the order that they were read out, a number, or words such as "the pasta timer".
        """
        self._mention([words, *more] if words != "" else [])

    def off_the_record(self) -> None:
        """In a tool: treat this turn as an `ephemeral` tool's, and do not keep the user's request either."""
        self._hide()

    def announce(self, text: str, *, after: float = 0, at: datetime | None = None, private: bool = True) -> int:
        """Say this in the first gap `after` some seconds or `at` a time, restart or not. Returns its number.

        A `private` one waits while the screen is locked.
        """
        due = (at.timestamp() if at else time.time()) + after
        return self._announcements.add(self._plugin, due, checked_text(text), private)

    def cancel_announcement(self, number: int) -> bool:
        """Cancel an announcement. Returns whether it was still waiting."""
        return self._announcements.cancel(self._plugin, number)

    async def schedule(self, upcoming: Upcoming[K], act: Callable[[K], Awaitable[object]]) -> None:
        """Until cancelled, call `act` with each key of `upcoming()` whose time has come, by the wall clock."""
        await Scheduler(upcoming, look_every=1).run(act)

    async def agree_on(self, request: str | ToolCall, now: bool = False) -> Errand:
        """In a tool: read a request for another time, and ask now for any value or yes that it needs. Nothing runs.

        Give `now` for one that you will run at once, and undo yourself.
        Raises `VoicedError` if no one tool takes it, or the user says no.
        """
        if not self._agree:
            raise VoicedError("Only a tool can agree on an errand.")
        return await self._agree(request, now)

    async def run_errand(self, errand: Errand) -> Errand:
        """Make its call, with no questions. Returns it with its `result`, or raises `VoicedError`."""
        return await self._errands().run(errand)

    async def undo_errand(self, errand: Errand) -> str:
        """Reverse one that `run_errand` has returned, and say what was reversed."""
        return await self._errands().undo(errand)

    def report_problem(self, problem: str) -> None:
        """Log a problem that no turn is there to tell of. `voiced status` shows it for ten minutes."""
        self._report(checked_text(problem))

    def masked(self, text: str) -> str:
        """The text without the secrets that traces hide, for a log of your own."""
        return self._mask(text)


def attended(context: Context, say: Callable[[str], object], ask: Callable[[str], Coroutine[Any, Any, Any]]) -> Context:
    """A copy of the context that can speak and ask. Plugins use it from their own threads; `ask` runs on this loop."""
    loop = asyncio.get_running_loop()

    def ask_on_this_loop(question: str) -> asyncio.Future[str | None]:
        return asyncio.wrap_future(asyncio.run_coroutine_threadsafe(ask(question), loop))

    return replace(context, _say=say, _ask=ask_on_this_loop)
