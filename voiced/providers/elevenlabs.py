"""The connection to ElevenLabs, and its errors in plain words."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import httpx
from elevenlabs import AsyncElevenLabs
from elevenlabs.core import ApiError

from voiced.backends import Backend
from voiced.config import Config
from voiced.errors import VoicedError

ADVICE = {
    "missing_permissions": "The ElevenLabs key lacks a permission. Allow it Text to Speech, or Speech to Text.",
    "invalid_api_key": "ElevenLabs refused the key. Check elevenlabs.api_key.",
    "quota_exceeded": "The ElevenLabs quota is spent. Add credit, or wait for it to renew.",
    "payment_required": "That ElevenLabs voice needs a paid plan. Choose another in elevenlabs.voice.",
    "voice_not_found": "ElevenLabs has no such voice. Check elevenlabs.voice.",
}


class Connection(Backend):
    """The HTTP client and key that ElevenLabs' transcriber and voice are built on."""

    def __init__(self, config: Config, timeout: float) -> None:
        self._settings = settings = config.elevenlabs
        self._key = settings.api_key.get_secret_value() or os.environ.get("ELEVENLABS_API_KEY", "")
        self._http = httpx.AsyncClient(limits=httpx.Limits(keepalive_expiry=120))
        base_url = settings.api_base.rstrip("/").removesuffix("/v1") or None
        self._client = AsyncElevenLabs(api_key=self._key, base_url=base_url, timeout=timeout, httpx_client=self._http)

    async def start(self) -> None:
        if not self._key:
            raise VoicedError("ElevenLabs needs a key. Set elevenlabs.api_key or ELEVENLABS_API_KEY.")

    async def close(self) -> None:
        await self._http.aclose()


def status_of(error: ApiError) -> str:
    """ElevenLabs' name for the fault."""
    detail = error.body.get("detail") if isinstance(error.body, dict) else None
    return str(detail.get("status")) if isinstance(detail, dict) else ""


@contextmanager
def explained() -> Iterator[None]:
    """Turn the client's errors into advice. Their own text holds the request's headers, so it is never shown."""
    try:
        yield
    except ApiError as error:
        usual = f"ElevenLabs answered with HTTP {error.status_code}. Check the [elevenlabs] settings, or try later."
        raise VoicedError(
            ADVICE.get(status_of(error), ADVICE["invalid_api_key"] if error.status_code == 401 else usual)
        ) from None
    except TimeoutError:
        raise VoicedError("ElevenLabs is too slow to answer. Check the network.") from None
    except httpx.HTTPError as error:
        raise VoicedError(f"Cannot reach ElevenLabs ({type(error).__name__}). Check the network.") from None
