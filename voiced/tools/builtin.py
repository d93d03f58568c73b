"""A tool that is voiced's own: it is handed the turn that calls it, and may outlast it."""

import inspect
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from voiced.response import Route
from voiced.tools.tool import Effect, Template, Tool


class BuiltinTool(Tool):
    """A tool that runs on the main loop, with time limits of its own. `run` only gives its signature."""

    route: Route = "intent"
    """The route that is recorded for a turn which matches one of its sentences."""
    timeout = 86_400

    def __init__(self, perform: Callable[..., Awaitable[object]], signature: inspect.Signature) -> None:
        self.perform = perform
        """The tool's function. It takes a `ToolCaller`, and then the arguments by name."""
        self.run = lambda: None
        self.run.__doc__, self.run.__signature__ = perform.__doc__, signature  # type: ignore[attr-defined]


def builtin_tool(
    effect: Effect, sentences: Sequence[Template] = (), risky: bool = False, examples: Sequence[Template] = ()
) -> Callable[[Callable[..., Any]], BuiltinTool]:
    def make(function: Callable[..., Any]) -> BuiltinTool:
        _, *parameters = inspect.signature(function).parameters.values()
        made = BuiltinTool(function, inspect.Signature(parameters))
        made.name, made.sentences, made.risky = function.__name__, sentences, risky
        made.examples, made.effect = examples, effect
        return made

    return make
