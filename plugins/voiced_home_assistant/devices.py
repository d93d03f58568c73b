"""The names of the user's devices, kept from one start to the next, so that no request waits for them."""

import asyncio
import time
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from voiced import Context, Thing, VoicedError
from voiced_home_assistant.harm import name_of
from voiced_home_assistant.locale import locale
from voiced_home_assistant.server import Server

DOMAINS = (
    "light", "lock", "cover", "climate", "fan", "vacuum", "alarm_control_panel", "valve", "water_heater", "humidifier",
    "lawn_mower", "scene", "script", "input_boolean", "switch",
)  # fmt: skip
"""Those that take orders, the most needed first. Media players are left out, as they have applications' names."""
MOST = 300
FRESH_SECONDS, RETRY_SECONDS = 600, 60


def things(context: Context) -> list[Thing]:
    """They are called by their bare names, as any word that was put in would go to Home Assistant too."""
    names = _kept(context).get("names", ())
    taken = {*locale.words["other_skills"]}
    free = ([name for name in every if taken.isdisjoint(name.lower().split())] for every in names)
    return [Thing("device", every[0], aliases=tuple(every[1:]), called="{}") for every in free if every]


async def refresh(context: Context) -> None:
    """Fetch the names if they are old. If the server is away, the old ones stay."""
    if abs(time.time() - _kept(context).get("at", 0)) < FRESH_SECONDS:
        return
    with suppress(VoicedError):
        states = await (server := Server(context.settings)).states()
        entities = [entity for domain in DOMAINS for entity in states if entity.startswith(f"{domain}.")][:MOST]
        aliases = await server.aliases(entities)
        names = [[name_of(states[entity]), *aliases.get(entity, ())] for entity in entities]
        context.state["devices"] = {"server": _server(context), "at": time.time(), "names": names}


async def keep_fresh(context: Context) -> None:
    while True:
        await refresh(context)
        await asyncio.sleep(RETRY_SECONDS)


def _kept(context: Context) -> dict[str, Any]:
    kept = context.state.get("devices", {}) if context.settings.url else {}
    return kept if kept.get("server") == _server(context) else {}


def _server(context: Context) -> str:
    return str(urlsplit(context.settings.url).hostname)
