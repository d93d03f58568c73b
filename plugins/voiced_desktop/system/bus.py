"""Calls over D-Bus, which is how a Linux desktop's standard interfaces are reached."""

import asyncio
import os
import threading
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from voiced import VoicedError
from voiced_desktop.system.programs import PATIENCE

if TYPE_CHECKING:
    from dbus_fast.aio import MessageBus

T = TypeVar("T")

PROPERTIES = "org.freedesktop.DBus.Properties"


class BusError(VoicedError):
    """The bus or the service is not there, or it refused."""


@dataclass(frozen=True)
class Interface:
    """One interface of one object of a service."""

    service: str
    path: str
    name: str
    on_system_bus: bool = False

    async def call(self, method: str, signature: str = "", *arguments: Any, seconds: float = PATIENCE) -> Any:
        """Call a method on a connection of its own, and return its first result."""
        async with connected(self.on_system_bus) as bus:
            return await self.call_on(bus, method, signature, *arguments, seconds=seconds)

    async def call_on(
        self, bus: "MessageBus", method: str, signature: str = "", *arguments: Any, seconds: float = PATIENCE
    ) -> Any:
        from dbus_fast import Message, MessageType, unpack_variants

        message = Message(self.service, self.path, self.name, method, signature=signature, body=list(arguments))
        try:
            async with asyncio.timeout(seconds):
                reply = await bus.call(message)
        except (OSError, EOFError):
            raise BusError(f"{self.service} did not answer.") from None
        if reply.message_type is MessageType.ERROR:
            raise BusError(f"{str(next(iter(reply.body), reply.error_name)).rstrip('.')}.")
        return unpack_variants(reply.body[0]) if reply.body else None

    async def properties(self) -> dict[str, Any]:
        return dict(await self._properties.call("GetAll", "s", self.name))

    async def set(self, key: str, signature: str, value: Any) -> None:
        await self._properties.call("Set", "ssv", self.name, key, variant(signature, value))

    async def signals(self, bus: "MessageBus", only: str = "") -> asyncio.Queue[tuple[str, list[Any]]]:
        """A queue that gets the name and the arguments of each of its signals from now on. `only` adds to the rule."""
        from dbus_fast import Message, MessageType, unpack_variants

        def take(message: Message) -> None:
            if (message.message_type, message.interface, message.path) == (MessageType.SIGNAL, self.name, self.path):
                queue.put_nowait((message.member or "", unpack_variants(message.body)))

        queue = asyncio.Queue[tuple[str, list[Any]]]()
        bus.add_message_handler(take)
        await BUS.call_on(bus, "AddMatch", "s", f"type=signal,sender={self.service},interface={self.name}{only}")
        return queue

    @property
    def _properties(self) -> "Interface":
        return Interface(self.service, self.path, PROPERTIES, self.on_system_bus)


BUS = Interface("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus")


def variant(signature: str, value: Any) -> Any:
    from dbus_fast import Variant

    return Variant(signature, value)


@asynccontextmanager
async def connected(system: bool = False) -> AsyncIterator["MessageBus"]:
    from dbus_fast import BusType, DBusError
    from dbus_fast.aio import MessageBus

    variables = os.environ
    own = variables.get("DBUS_SESSION_BUS_ADDRESS") or f"unix:path={variables.get('XDG_RUNTIME_DIR')}/bus"
    try:
        async with asyncio.timeout(PATIENCE):
            bus = await (MessageBus(bus_type=BusType.SYSTEM) if system else MessageBus(own)).connect()
    except (OSError, EOFError, ValueError, DBusError):
        raise BusError(f"I cannot reach the {'system' if system else 'desktop'}'s D-Bus.") from None
    try:
        yield bus
    finally:
        bus.disconnect()
        with suppress(OSError, EOFError):
            await bus.wait_for_disconnect()  # type: ignore[no-untyped-call]


async def owners_of(bus: "MessageBus", name: str) -> AsyncIterator[None]:
    """Yields if a service is there, and each time that it comes back. It does not start the service."""
    changes = await BUS.signals(bus, f",member=NameOwnerChanged,arg0={name}")
    if await BUS.call_on(bus, "NameHasOwner", "s", name):
        yield
    while True:
        signal, values = await changes.get()
        if signal == "NameOwnerChanged" and values[0] == name and values[2]:
            yield


async def new_names(bus: "MessageBus") -> AsyncIterator[None]:
    """Yields at once, and each time that one of GNOME's or KDE's services starts."""
    changes = await BUS.signals(bus, ",member=NameOwnerChanged,arg0namespace=org.gnome")
    await BUS.call_on(bus, "AddMatch", "s", "type=signal,member=NameOwnerChanged,arg0namespace=org.kde")
    while True:
        yield
        await changes.get()
        await asyncio.sleep(1)  # A login starts dozens.
        while not changes.empty():
            changes.get_nowait()


def blocking(work: Coroutine[Any, Any, T]) -> T:
    """For a thread that has no event loop. The work's connections may outlast the call."""
    return asyncio.run_coroutine_threadsafe(work, _loop()).result()


@cache
def _loop() -> asyncio.AbstractEventLoop:
    threading.Thread(target=(loop := asyncio.new_event_loop()).run_forever, name="desktop bus", daemon=True).start()
    return loop
