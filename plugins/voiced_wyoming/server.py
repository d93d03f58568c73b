"""One exchange with a Wyoming server. `wyoming` is an extra, so it is imported where it is used."""

import asyncio
from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing, suppress
from typing import TYPE_CHECKING, Any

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
        """Send the events, and yield what comes back. Closing the generator hangs up, which stops the server's work.

        The time limit is for the whole exchange. Sound that arrives extends it by as long as that takes to play.
        """
        from wyoming.audio import AudioChunk
        from wyoming.client import AsyncClient

        async def send() -> None:
            with suppress(OSError):  # Reading meets the same fault.
                for event in events:
                    await (asyncio.sleep(event) if isinstance(event, float) else client.write_event(event))

        sending, clock = None, asyncio.get_running_loop().time
        client, seconds = AsyncClient.from_uri(self.address), self._seconds + more_seconds
        try:
            async with asyncio.timeout(min(CONNECT_SECONDS, seconds)):
                await client.connect()
            sending, deadline = asyncio.create_task(send()), clock() + seconds
            while True:
                async with asyncio.timeout_at(min(deadline, clock() + seconds)):
                    answer = await client.read_event()
                if answer is None or answer.type == "error":
                    raise self.fault("could not do it. See its log, and check")
                if AudioChunk.is_type(answer.type):
                    deadline += AudioChunk.from_event(answer).seconds
                yield answer
        except (OSError, EOFError) as error:
            if sending and isinstance(error, TimeoutError):
                raise self.fault(f"is too slow. Raise {SECTION}.timeout_seconds, or check") from None
            raise self.fault("does not answer. Start it, or check") from None
        except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError):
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

    async def programs(self) -> list[dict[str, Any]]:
        """What the server says that it runs, of the kind that its setting is for."""
        from wyoming.info import Describe

        if not (programs := (await self.first([Describe().event()], "info")).data.get(KINDS[self._key])):
            raise self.fault(f"is not a {self._key.replace('_', ' ')}. Check the port in")
        return list(programs)

    async def description(self) -> str:
        return f"{(await self.programs())[0].get('name')} at {self.address}"

    def fault(self, problem: str) -> VoicedError:
        return VoicedError(f"The Wyoming server at {self.address} {problem} {SECTION}.{self._key}.")
