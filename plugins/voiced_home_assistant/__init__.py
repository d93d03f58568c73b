"""Home Assistant: lights, heating, doors and the rest of the home."""

from collections.abc import Callable
from typing import Any

from pydantic import SecretStr

from voiced import Context, Tool, ToolCall, VoicedError, hookimpl
from voiced_home_assistant import wording
from voiced_home_assistant.control import control_home
from voiced_home_assistant.server import SECTION, Server, Settings


@hookimpl
def register_settings() -> type[Settings]:
    return Settings


@hookimpl
def register_tools() -> list[Tool]:
    return [control_home]


@hookimpl
async def claim_request(text: str, refused: bool, context: Context) -> ToolCall | None:
    """A model that would get the request has the tool too, so only a plain order to switch something skips it."""
    configured, request = bool(context.settings.url), wording.bare(text)
    at_home = wording.could_be_for_a_device(request) and wording.names_a_home_thing(request)
    if not refused:
        claimed = configured and at_home and wording.switches(request)
    elif at_home or (configured and wording.switches(request)):
        claimed = True
    else:  # Only Home Assistant knows its names, and so whether this is one of its sentences.
        possible = configured and (wording.moves(request) or wording.may_be_a_terse_order(request))
        claimed = possible and bool((preview := await Server(context.settings).preview(request)) and preview.targets)
    return ToolCall(control_home.name, {"request": request}) if claimed else None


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
