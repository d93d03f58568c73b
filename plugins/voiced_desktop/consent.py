"""Asks before something from the user's screen or clipboard first leaves the machine."""

from collections.abc import Callable

from voiced import Context


def question(what: str) -> Callable[[Context], str | bool]:
    """A tool's `confirm`. It asks once for each model or voice that is not on this machine."""

    def ask(context: Context) -> str | bool:
        new = [name for name in context.assistant.remote_services if name not in _allowed(context, what)]
        context.scratch["asked about"] = new
        return bool(new) and f"That sends {what} to {' and '.join(new)}, now and whenever you ask. Shall I?"

    return ask


def given(context: Context, what: str) -> None:
    """Call it in the tool, which runs only after a yes. In a mode that never asks, no consent is recorded."""
    if services := context.scratch.get("asked about"):
        context.state[f"may send {what}"] = sorted({*_allowed(context, what), *services})


def _allowed(context: Context, what: str) -> list[str]:
    return list(context.state.get(f"may send {what}", ()))
