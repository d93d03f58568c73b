"""The user's Home Assistant, and its faults in plain words."""

import asyncio
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, SecretStr

from voiced import TransientError, VoicedError

SECTION = "plugins.home_assistant"
NOT_SET_UP = "To control your home I need Home Assistant. Run `voiced setup home_assistant`."
CONNECT_SECONDS, PREVIEW_SECONDS = 2, 1.5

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
        answer = await self._request("POST", "conversation/process", dict, {"text": text, "language": "en"})
        return dict(answer.get("response") or {})

    async def switch(self, entity: str, state: str) -> None:
        """Turn one entity "on" or "off"."""
        await self._request("POST", f"services/homeassistant/turn_{state}", list, {"entity_id": entity})

    async def preview(self, text: str) -> Preview | None:
        """What a request would do, if all of it is one of Home Assistant's own sentences. Nothing is done.

        None for anything else, such as a custom sentence or an automation's trigger, which can do anything.
        """
        import aiohttp

        asking = {"id": 1, "type": "conversation/agent/homeassistant/debug", "sentences": [text], "language": "en"}
        with suppress(aiohttp.ClientError, OSError, LookupError, TypeError, ValueError):
            async with (
                asyncio.timeout(PREVIEW_SECONDS),
                aiohttp.ClientSession() as session,
                session.ws_connect(f"{self._api}/websocket") as socket,
            ):
                for message in ({"type": "auth", "access_token": self._token}, asking):
                    await socket.receive_json()
                    await socket.send_json(message)
                [result] = (await socket.receive_json())["result"]["results"]
                if result["match"] and result["source"] == "builtin":
                    return Preview(result["intent"]["name"], list(result["targets"]))
        return None

    async def _request(self, method: str, route: str, kind: type, body: object = None) -> Any:
        import aiohttp

        if not self._is_set_up:
            raise VoicedError(NOT_SET_UP)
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
            raise TransientError(f"I cannot reach Home Assistant at {host}. Check that it is running.") from None
        except (aiohttp.ClientError, TimeoutError):
            doubt = ", so I cannot tell whether it did that" * bool(body)
            raise TransientError(f"Home Assistant did not answer{doubt}.") from None
        raise TransientError(f"{host} does not answer as Home Assistant's conversation API does. Check {SECTION}.url.")
