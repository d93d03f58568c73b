"""One exchange with a Wyoming server. `wyoming` is an extra, so it is imported where it is used."""

import asyncio
from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing, suppress
from typing import TYPE_CHECKING

from voiced import VoicedError
from voiced_wyoming.settings import KINDS, SECTION, Settings

if TYPE_CHECKING:
    from wyoming.event import Event

CONNECT_SECONDS = 1.5

Sending = Iterable["Event | float"]
"""Events, and between them any seconds to wait."""


class Server:
    """The server that one of the settings names."""

    def __init__(self, settings: Settings, key: str) -> None:
        self.address, self._key, self._seconds = getattr(settings, key), key, settings.timeout_seconds

    async def exchange(self, events: Sending, more_seconds: float = 0) -> AsyncGenerator["Event", None]:
        """Send the events, and yield what comes back. Closing the generator hangs up, which stops the server's work."""
        from wyoming.client import AsyncClient

        async def send() -> None:
            with suppress(OSError):  # Reading meets the same fault.
                for event in events:
                    await (asyncio.sleep(event) if isinstance(event, float) else client.write_event(event))

        sending = None
        client, seconds = AsyncClient.from_uri(self.address), self._seconds + more_seconds
        try:
            async with asyncio.timeout(min(CONNECT_SECONDS, seconds)):
                await client.connect()
            sending = asyncio.create_task(send())
            while True:
                async with asyncio.timeout(seconds):
                    answer = await client.read_event()
                if answer is None or answer.type == "error":
                    raise self.fault("could not do it. See its log, and check")
                yield answer
        except (OSError, EOFError):
            raise self.fault("does not answer. Start it, or check") from None
        except (ValueError, LookupError, TypeError, AttributeError):
            raise self.fault("speaks some other protocol. Check") from None
        finally:
            if sending:
                sending.cancel()
            with suppress(OSError):
                async with asyncio.timeout(CONNECT_SECONDS):
                    await client.disconnect()

    async def first(self, events: Sending, *types: str, more_seconds: float = 0) -> "Event":
        """The first answer of one of these types."""
        async with aclosing(self.exchange(events, more_seconds)) as answers:
            while (answer := await anext(answers)).type not in types:
                pass
            return answer

    async def description(self) -> str:
        from wyoming.info import Describe

        if not (programs := (await self.first([Describe().event()], "info")).data.get(KINDS[self._key])):
            raise self.fault(f"is not a {self._key.replace('_', ' ')}. Check the port in")
        return f"{programs[0].get('name')} at {self.address}"

    def fault(self, problem: str) -> VoicedError:
        return VoicedError(f"The Wyoming server at {self.address} {problem} {SECTION}.{self._key}.")
