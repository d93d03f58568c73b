"""Any request, later or for a while."""

import asyncio
import re

from voiced import Context, Thing, Tool, ToolCall, events, hookimpl, parse
from voiced_later import keeper, plans
from voiced_later.locale import locale
from voiced_later.tools import cancel_plan, do_for_a_while, do_later, list_plans


@hookimpl
def use_time(request: str, words: str, undoable: bool) -> ToolCall | None:
    def after(kind: str) -> str:
        found = re.fullmatch(locale.words[kind], words, re.IGNORECASE)
        return next(filter(None, found.groups())) if found else ""

    if seconds := parse.duration(after("lasting")):
        return ToolCall("do_for_a_while", {"request": request, "seconds": seconds}) if undoable else None
    if (end := parse.when(after("until"))) and end.has_time and not end.rule:
        return ToolCall("do_for_a_while", {"request": request, "until": end.said}) if undoable else None
    when = parse.when(words)
    if when and (when.hours or (when.after and (when.rule or after("from_now")))):
        return ToolCall("do_later", {"request": request, "when": words})
    return None


@hookimpl
def call_off(text: str, context: Context) -> ToolCall | None:
    """The plan with most of its words in the request. Cancelling it is asked about."""
    said = parse.keywords(text).keys()
    waiting = [(parse.keywords(plan.request).keys(), plan.id) for plan in plans.every(context) if not plan.is_an_end]
    share, key = max(((len(words & said) / len(words), key) for words, key in waiting if words), default=(0, ""))
    return ToolCall("cancel_plan", {"which": key}) if share >= 0.5 else None


@hookimpl
def on_event(event: events.Event, context: Context) -> None:
    """What the user sets anew is no longer set back."""
    if not isinstance(event, events.ToolStarted) or not event.arguments:
        return
    if plan := plans.end_of(context, event.name, event.arguments):
        del context.state[plan.id]


@hookimpl
def list_things(context: Context) -> list[Thing]:
    return [plan.thing for plan in plans.every(context)]


@hookimpl
async def on_start(context: Context) -> None:
    context.live["keeper"] = asyncio.create_task(keeper.keep(context))


@hookimpl
def register_tools() -> list[Tool]:
    return [list_plans, cancel_plan, do_later, do_for_a_while]
