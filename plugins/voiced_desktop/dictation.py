"""Dictation into the focused window."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing

from voiced import Context, VoicedError, tool
from voiced_desktop import examples
from voiced_desktop.keyboard import type_text, typists

_dictations: set[asyncio.Task[None]] = set()


@tool(
    sentences=["((start|begin|take) [a] (dictation|dictating)|dictate|dictation mode|type what i say)"],
    examples=examples.START_DICTATION,
    proposal=lambda: "Start typing what you say into the focused window?",
    risky=True,
)
async def start_dictation(context: Context) -> str:
    """Type what the user says next into the focused window, until they end it."""
    typists()  # A missing program is reported before the user starts.
    _dictations.add(task := asyncio.create_task(_type(await context.assistant.dictation(), context)))
    task.add_done_callback(_dictations.discard)
    return 'Go ahead. To finish, say "stop dictation".'


async def _type(pieces: AsyncGenerator[str, None], context: Context) -> None:
    try:
        async with aclosing(pieces):
            async for piece in pieces:
                text = "".join(c if c.isprintable() else " " for c in piece) + " "  # Enter would run it, in a terminal.
                await asyncio.to_thread(type_text, text)
    except VoicedError as error:
        context.announce(str(error))
