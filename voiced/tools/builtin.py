"""A tool that is voiced's own: it is handed the turn that calls it, and may outlast it."""

import inspect
from collections.abc import Awaitable, Callable
from functools import cache
from typing import Any

from voiced.language.language import DEFAULT, load
from voiced.response import Route
from voiced.tools.requests import Requests, requests_of
from voiced.tools.tool import Effect, Tool


class BuiltinTool(Tool):
    """A tool that runs on the main loop, with time limits of its own. `run` only gives its signature.

    Its `proposal` may also take `asking_agent`, by keyword only.
    """

    route: Route = "intent"
    """The route that is recorded for a turn which matches one of its sentences."""
    timeout = 86_400

    def __init__(self, perform: Callable[..., Awaitable[object]], signature: inspect.Signature) -> None:
        self.perform = perform
        """The tool's function. It takes a `ToolCaller`, and then the arguments by name."""
        self.run = lambda: None
        self.run.__doc__, self.run.__signature__ = perform.__doc__, signature  # type: ignore[attr-defined]


def builtin_tool(effect: Effect, risky: bool = False) -> Callable[[Callable[..., Any]], BuiltinTool]:
    def make(function: Callable[..., Any]) -> BuiltinTool:
        _, *parameters = inspect.signature(function).parameters.values()
        made = BuiltinTool(function, inspect.Signature(parameters))
        made.name, made.effect, made.risky = function.__name__, effect, risky
        return made

    return make


@cache
def builtin_requests(*codes: str) -> dict[str, dict[str, Requests]]:
    """How they are asked for in these languages and in English: by tool, and then by language."""
    return requests_of({code: load(code).folder for code in (*codes, DEFAULT)})
