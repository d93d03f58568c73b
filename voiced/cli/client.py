"""Talks to the daemon. Without one, the same API is served from this process for the length of a command."""

import json
import socket
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from voiced.errors import VoicedError
from voiced.paths import socket_path
from voiced.store.mute import is_muted, remember_mute

NOT_RUNNING = "voiced is not running. Start it with `voiced run`, or for good with `voiced service install`."
GONE = "voiced has stopped. Start it again with `voiced run` or `voiced service start`."
DROPPED = "voiced closed the connection, as it does when its events are not being read. It is still running."


class Client:
    """A blocking client of the control API's socket."""

    def __init__(self, path: Path, timeout: float | None = None) -> None:
        self._path, self._timeout = path, timeout

    def reachable(self) -> bool:
        with suppress(OSError), self._connect():
            return True
        return False

    def call(self, route: str, **fields: str) -> Any:
        return json.loads(self.post(route, json.dumps(fields).encode()))

    def get(self, route: str) -> Any:
        return json.loads(self.request("GET", route))

    def post(self, route: str, body: bytes) -> bytes:
        return self.request("POST", route, body)

    def request(self, method: str, route: str, body: bytes | None = None) -> bytes:
        with self._response(method, route, body) as response:
            return response.read()

    def events(self, route: str = "/events", body: bytes | None = None) -> Iterator[str]:
        with self._response("GET" if body is None else "POST", route, body) as response:
            yield from (line.removeprefix(b"data: ").decode().strip() for line in response if line.strip())
        raise self._lost()

    @contextmanager
    def _response(self, method: str, route: str, body: bytes | None = None) -> Iterator[IO[bytes]]:
        import http.client  # A quarter of the time that `--help` would take.

        try:
            with closing(http.client.HTTPConnection("voiced")) as connection:
                connection.sock = self._connect()
                connection.request(method, route, body)
                if (response := connection.getresponse()).status != 200:
                    raise VoicedError(json.load(response)["error"])
                yield response
        except TimeoutError as error:
            raise VoicedError("voiced is running, but does not answer. Restart it.") from error
        except (OSError, http.client.HTTPException) as error:
            raise self._lost() from error

    def _lost(self) -> VoicedError:
        time.sleep(0.3)  # A daemon that is stopping closes its connections before its socket.
        return VoicedError(DROPPED if self.reachable() else GONE)

    def _connect(self) -> socket.socket:
        connection = socket.socket(socket.AF_UNIX)
        connection.settimeout(self._timeout)
        try:
            connection.connect(str(self._path))
        except OSError:
            connection.close()
            raise
        return connection


def running_daemon(timeout: float | None = None) -> Client:
    if not (client := Client(socket_path(), timeout)).reachable():
        raise VoicedError(NOT_RUNNING)
    return client


@contextmanager
def any_daemon(config: Path | None) -> Iterator[Client]:
    """A client of the running daemon, or else of a temporary one."""
    if (client := Client(socket_path())).reachable():
        yield client
    else:
        from voiced.cli.temporary_daemon import temporary_daemon

        with temporary_daemon(config) as path:
            yield Client(path)


@contextmanager
def daemon_muted() -> Iterator[bool]:
    """Mute the daemon, so that it neither holds the devices nor answers. Yields whether it was already muted."""
    daemon, already = Client(socket_path(), 10), is_muted()
    pause = daemon.reachable() and not already
    try:
        if pause:
            daemon.call("/mute")
            remember_mute(False)  # This one must not outlast a restart.
        yield already
    finally:
        if pause and not is_muted():  # Unless the user has muted it since.
            daemon.call("/unmute")
