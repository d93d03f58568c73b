"""Home Assistant: lights, heating, doors and the rest of the home."""

import asyncio
from collections.abc import Callable
from typing import Any

from pydantic import SecretStr

from voiced import Context, Thing, Tool, VoicedError, hookimpl
from voiced_home_assistant import devices
from voiced_home_assistant.control import control_home
from voiced_home_assistant.server import SECTION, Server, Settings


@hookimpl
def register_settings() -> type[Settings]:
    return Settings


@hookimpl
def register_tools() -> list[Tool]:
    return [control_home]


@hookimpl
def list_things(context: Context) -> list[Thing]:
    return devices.things(context)


@hookimpl
async def on_start(context: Context) -> None:
    if context.settings.url:
        context.live["refresher"] = asyncio.create_task(devices.keep_fresh(context))


@hookimpl
def ask_settings(ask: Callable[..., str], context: Context) -> dict[str, Any]:
    if not (url := ask("Its URL, such as http://homeassistant.local:8123")):
        return {}
    token = ask("A long-lived access token, from the Security tab of your profile there", secret=True)
    kept = not token and url == context.settings.url  # Another server's token must not stay.
    return {f"{SECTION}.url": url} | ({} if kept else {f"{SECTION}.token": SecretStr(token)})


@hookimpl
async def check_setup(context: Context) -> dict[str, str | Exception]:
    try:
        if not context.settings.url:
            return {}
        return {"home": f"Home Assistant has {len(await Server(context.settings).states())} entities"}
    except VoicedError as error:
        return {"home": error}
