"""Shows an alarm as a notification with buttons, for as long as it rings."""

import asyncio
from contextlib import suppress

from voiced import Context, VoicedError, events
from voiced_desktop.locale import say
from voiced_desktop.system import notifications

_showing: set[asyncio.Task[None]] = set()


def show(alarm: events.Ringing, context: Context) -> None:
    take_down()
    _showing.add(task := asyncio.create_task(_show(alarm, context)))
    task.add_done_callback(_showing.discard)


def take_down() -> None:
    for task in _showing:
        task.cancel()


async def _show(alarm: events.Ringing, context: Context) -> None:
    with suppress(VoicedError):  # With no notification server, the bell is enough.
        if pressed := await notifications.ask(alarm.text, [say("stop-button"), *alarm.offers]):
            await asyncio.shield(context.assistant.submit(pressed))  # It ends the ringing, which cancels this task.
