"""The user's Home Assistant, and its faults in plain words."""

import asyncio
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, SecretStr

from voiced import TransientError, VoicedError
from voiced_home_assistant.locale import locale, say

SECTION = "plugins.home_assistant"
CONNECT_SECONDS, COMMAND_SECONDS = 2, 1.5

State = dict[str, Any]


class Preview(NamedTuple):
    intent: str
    targets: list[str]
    """The ids of the entities that it is about."""


class Settings(BaseModel):
    url: str = Field("", pattern=r"^(?i:https?://[^\s/]+\S*)?$")
    token: SecretStr = SecretStr("")
    timeout_seconds: float = Field(8, gt=0, le=25)


class Server:
    def __init__(self, settings: Settings) -> None:
        self._api = f"{settings.url.rstrip('/').removesuffix('/api')}/api"
        self._token, self._seconds = settings.token.get_secret_value().strip(), settings.timeout_seconds
        self._is_set_up = bool(settings.url and self._token)

    async def states(self) -> dict[str, State]:
        """Each entity's state, by its id."""
        return {state["entity_id"]: state for state in await self._request("GET", "states", list)}

    async def converse(self, text: str) -> dict[str, Any]:
        """Have its own agent carry out a request."""
        answer = await self._request("POST", "conversation/process", dict, {"text": text, "language": _language()})
        return dict(answer.get("response") or {})

    async def switch(self, entity: str, state: str) -> None:
        """Turn one entity "on" or "off"."""
        await self._request("POST", f"services/homeassistant/turn_{state}", list, {"entity_id": entity})

    async def preview(self, text: str) -> Preview | None:
        """What a request would do, if all of it is one of Home Assistant's own sentences. Nothing is done.

        None for anything else, such as a custom sentence or an automation's trigger, which can do anything.
        """
        with suppress(LookupError, TypeError, ValueError):
            found = await self._command(
                "conversation/agent/homeassistant/debug", sentences=[text], language=_language()
            )
            [result] = found["results"]
            if result["match"] and result["source"] == "builtin":
                return Preview(result["intent"]["name"], list(result["targets"]))
        return None

    async def aliases(self, entities: list[str]) -> dict[str, list[str]]:
        """The other names of those entities that it can tell of. A null among them stands for the entity's own."""
        with suppress(AttributeError, LookupError, TypeError):
            entries = await self._command("config/entity_registry/get_entries", entity_ids=entities)
            return {entity: [*filter(None, entry["aliases"])] for entity, entry in entries.items() if entry}
        return {}

    async def _command(self, kind: str, **fields: object) -> Any:
        """The result of a command that only its WebSocket API has, or None if there is none in time."""
        import aiohttp

        with suppress(aiohttp.ClientError, OSError, LookupError, TypeError, ValueError):
            async with (
                asyncio.timeout(COMMAND_SECONDS),
                aiohttp.ClientSession() as session,
                session.ws_connect(f"{self._api}/websocket") as socket,
            ):
                for message in ({"type": "auth", "access_token": self._token}, {"id": 1, "type": kind, **fields}):
                    await socket.receive_json()
                    await socket.send_json(message)
                return (await socket.receive_json())["result"]
        return None

    async def _request(self, method: str, route: str, kind: type, body: object = None) -> Any:
        import aiohttp

        if not self._is_set_up:
            raise VoicedError(say("not-set-up"))
        limit = aiohttp.ClientTimeout(total=self._seconds, connect=CONNECT_SECONDS)
        headers, host = {"Authorization": f"Bearer {self._token}"}, urlsplit(self._api).hostname
        try:
            async with aiohttp.request(
                method, f"{self._api}/{route}", json=body, headers=headers, timeout=limit
            ) as got:
                if got.status in (401, 403):
                    raise VoicedError(
                        "Home Assistant refused the token. Make a new one, and give it to `voiced setup`."
                    )
                if got.ok and isinstance(answer := await got.json(), kind):
                    return answer
        except (aiohttp.ContentTypeError, ValueError):
            pass
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError):
            raise TransientError(say("unreachable", host=host)) from None
        except (aiohttp.ClientError, TimeoutError):
            raise TransientError(say("no-answer-to-order" if body else "no-answer")) from None
        raise TransientError(f"{host} does not answer as Home Assistant's conversation API does. Check {SECTION}.url.")


def _language() -> str:
    return str(locale.words["language"])
