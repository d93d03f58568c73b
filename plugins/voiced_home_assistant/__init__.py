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
    """What would be refused is claimed more freely. Until it is set up, a model may have another tool for this."""
    configured, request = bool(context.settings.url), wording.bare(text)
    if not wording.could_be_for_a_device(request) or not (configured or refused):
        return None
    claimed = wording.names_a_home_thing(request)
    if configured and refused and not claimed:
        claimed = wording.switches(request) or bool(await Server(context.settings).targets(request))
    return ToolCall(control_home.name, {"request": request}) if claimed else None


@hookimpl
def ask_settings(ask: Callable[..., str]) -> dict[str, Any]:
    if not (url := ask("Its URL, such as http://homeassistant.local:8123")):
        return {}
    token = ask("A long-lived access token, from the Security tab of your profile there", secret=True)
    return {f"{SECTION}.url": url} | ({f"{SECTION}.token": SecretStr(token)} if token else {})


@hookimpl
async def check_setup(context: Context) -> dict[str, str | Exception]:
    try:
        if not context.settings.url:
            return {}
        return {"home": f"Home Assistant has {len(await Server(context.settings).states())} entities"}
    except VoicedError as error:
        return {"home": error}
