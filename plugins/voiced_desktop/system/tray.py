"""An icon with a menu in the panel, by the StatusNotifierItem and dbusmenu standards."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from voiced_desktop.system.bus import PROPERTIES, BusError, Interface, connected, owners_of, variant

if TYPE_CHECKING:
    from dbus_fast import Message
    from dbus_fast.aio import MessageBus

WATCHER = Interface("org.kde.StatusNotifierWatcher", "/StatusNotifierWatcher", "org.kde.StatusNotifierWatcher")
ITEM, MENU = ("/StatusNotifierItem", "org.kde.StatusNotifierItem"), ("/Menu", "com.canonical.dbusmenu")


class Tray:
    """It is there once it has something to show, whenever a panel is."""

    def __init__(self, choose: Callable[[str], object]) -> None:
        self._choose, self._icon, self._title, self._menu, self._revision = choose, "", "", dict[str, str](), 0
        self._bus: MessageBus | None = None

    async def run(self) -> None:
        async with connected() as bus:
            self._bus = bus
            bus.add_message_handler(self._answer)
            try:
                async for _ in owners_of(bus, WATCHER.service):
                    with suppress(BusError):
                        if self._icon:
                            await WATCHER.call_on(bus, "RegisterStatusNotifierItem", "s", bus.unique_name)
            finally:
                self._bus = None

    def show(self, icon: str, title: str, menu: dict[str, str]) -> None:
        from dbus_fast import Message

        self._icon, self._title, self._menu, self._revision = icon, title, menu, self._revision + 1
        if self._bus:
            self._bus.send(Message.new_signal(*ITEM, "NewIcon"))
            self._bus.send(Message.new_signal(*ITEM, "NewToolTip"))
            self._bus.send(Message.new_signal(*MENU, "LayoutUpdated", "ui", [self._revision, 0]))

    def _answer(self, message: "Message") -> "Message | None":
        from dbus_fast import Message, MessageType

        if message.message_type is not MessageType.METHOD_CALL or message.path not in (ITEM[0], MENU[0]):
            return None
        reply = self._reply(message.interface == PROPERTIES, message.path, message.member or "", message.body)
        return reply and Message.new_method_return(message, *reply)

    def _reply(self, is_a_property: bool, path: str, method: str, body: list[Any]) -> tuple[str, list[Any]] | None:
        """Its signature and its values."""
        if is_a_property:
            known = (
                self._properties()
                if path == ITEM[0]
                else {"Version": variant("u", 3), "Status": variant("s", "normal")}
            )
            return ("a{sv}", [known]) if method == "GetAll" else ("v", [known[body[1]]]) if body[1] in known else None
        rows = [{"label": variant("s", self._title.replace("_", "__")), "enabled": variant("b", False)}]
        rows += [{"label": variant("s", label)} for label in self._menu.values()]
        match method:
            case "GetLayout":
                children = [
                    variant("(ia{sv}av)", [number, row, []]) for number, row in enumerate(rows, 1) if not body[0]
                ]
                return "u(ia{sv}av)", [
                    self._revision,
                    [body[0], {"children-display": variant("s", "submenu")}, children],
                ]
            case "GetGroupProperties":
                return "a(ia{sv})", [
                    [[number, row] for number, row in enumerate(rows, 1) if number in body[0] or not body[0]]
                ]
            case "Event" | "EventGroup":
                for number, event, *_ in [body] if method == "Event" else body[0]:
                    if event == "clicked" and 0 <= number - 2 < len(self._menu):
                        self._choose([*self._menu][number - 2])
                return ("", []) if method == "Event" else ("ai", [[]])
            case "AboutToShow":
                return "b", [False]
        return None

    def _properties(self) -> dict[str, Any]:
        texts = {
            "Category": "ApplicationStatus",
            "Id": "voiced",
            "Title": "voiced",
            "Status": "Active",
            "IconName": self._icon,
        }
        return {name: variant("s", text) for name, text in texts.items()} | {
            "ToolTip": variant("(sa(iiay)ss)", [self._icon, [], self._title, ""]),
            "ItemIsMenu": variant("b", True),
            "Menu": variant("o", MENU[0]),
        }
