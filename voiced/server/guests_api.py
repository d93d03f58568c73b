"""The routes through which a guest, which is another program, says something or asks a question."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from typing import Any

from aiohttp import web

from voiced.common.limits import checked_text
from voiced.errors import VoicedError
from voiced.language import say, speaking
from voiced.runtime import Runtime
from voiced.server.web import fields, runtime_of
from voiced.session.announcer import Announcer
from voiced.session.session import MUTED
from voiced.turn_taking.commands import State

LONGEST_NAME, LONGEST_TEXT, LONGEST_WAIT = 40, 1000, 3600
LOOK_EVERY = 0.5
NO_GAP = "Nothing was said, as the user is busy or away."
CUT_OFF = "It was cut off, as the user is busy or away."

routes = web.RouteTableDef()
_speaking: set[Announcer] = set()


@routes.post("/guest/say")
async def guest_says(request: web.Request) -> web.Response:
    return web.json_response({"finished": await _in_a_gap(request, "guest-says", Announcer.say_for_guest)})


@routes.post("/guest/ask")
async def guest_asks(request: web.Request) -> web.Response:
    return web.json_response({"answer": await _in_a_gap(request, "guest-asks", Announcer.ask_for_guest)})


async def _in_a_gap(request: web.Request, message: str, speak: Callable[[Announcer, str], Awaitable[object]]) -> object:
    name, text, seconds = await fields(request, {"name": "Builder", "text": "Hello", "wait_seconds": 0})
    name, text = _name(name), _one_line(text)
    if not 0 <= seconds <= LONGEST_WAIT:
        raise VoicedError(f"wait_seconds must be from 0 to {LONGEST_WAIT}.")
    language = await runtime_of(request).language_of(text)
    _speaking.add(announcer := (runtime := await _gap(request, seconds)).session.announcer)
    try:
        with speaking(language):
            return await _while_welcome(runtime, speak(announcer, say(message, name=name, text=text)))
    finally:
        _speaking.remove(announcer)


async def _gap(request: web.Request, seconds: float) -> Runtime:
    """Wait until nobody is talking, and the user is there and not in a call. A reload may come in between."""
    deadline = (now := asyncio.get_running_loop().time)() + seconds
    while True:
        if (session := (runtime := runtime_of(request)).session).muted:
            raise VoicedError(MUTED)
        if await _is_welcome(runtime) and session.state is State.IDLE and session.announcer not in _speaking:
            return runtime
        if now() >= deadline:
            raise web.HTTPConflict(text=NO_GAP)
        await asyncio.sleep(LOOK_EVERY)


async def _while_welcome(runtime: Runtime, work: Awaitable[Any]) -> Any:
    """A lock or a call ends it, and an answer that came with one is not passed on."""
    task = asyncio.ensure_future(work)
    try:
        while True:
            done, _ = await asyncio.wait([task], timeout=LOOK_EVERY)
            if not await _is_welcome(runtime):
                raise web.HTTPConflict(text=CUT_OFF)
            if done:
                return task.result()
    finally:
        task.cancel()


async def _is_welcome(runtime: Runtime) -> bool:
    return not (await runtime.agent.lock.is_locked() or runtime.session.announcer.in_a_call())


def _name(given: str) -> str:
    """Only words, so that no markup can keep it from being said."""
    if not (name := " ".join(re.findall(r"[^\W_]+", given))[:LONGEST_NAME].strip()):
        raise VoicedError("The name is empty. Say which program is speaking.")
    return name


def _one_line(given: str) -> str:
    """No part of it can then pass for voiced's own words in a chat or a terminal."""
    if len(given) > LONGEST_TEXT:
        raise VoicedError(f"The text has {len(given):,} characters and the limit is {LONGEST_TEXT:,}. Shorten it.")
    return checked_text(" ".join("".join(one if one.isprintable() else " " for one in given).split()))
