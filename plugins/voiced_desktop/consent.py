"""Asks before something from the user's screen or clipboard first leaves the machine."""

from collections.abc import Callable
from typing import Literal

from voiced import Context
from voiced_desktop.locale import say

What = Literal["clipboard", "selection", "screen"]

KEYS: dict[What, str] = {
    "clipboard": "may send your clipboard",
    "selection": "may send your selected text",
    "screen": "may send what is on your screen",
}
"""Where the plugin's state holds the services that the user has agreed to."""


def question(what: What) -> Callable[[Context], str | bool]:
    """A tool's `confirm`. It asks once for each model or voice that is not on this machine."""

    def ask(context: Context) -> str | bool:
        new = [name for name in context.assistant.remote_services if name not in _allowed(context, what)]
        context.scratch["asked about"] = new
        return bool(new) and say("consent", what=what, services=new)

    return ask


def given(context: Context, what: What) -> None:
    """Call it in the tool, which runs only after a yes. In a mode that never asks, no consent is recorded."""
    if services := context.scratch.get("asked about"):
        context.state[KEYS[what]] = sorted({*_allowed(context, what), *services})


def _allowed(context: Context, what: What) -> list[str]:
    return list(context.state.get(KEYS[what], ()))
