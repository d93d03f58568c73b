"""Talks to the daemon. Without one, the same API is served from this process for the length of a command."""

import http.client
import json
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from voiced.errors import VoicedError
from voiced.paths import socket_path


class Client:
    def __init__(self, path: Path) -> None:
        self._path = path

    def reachable(self) -> bool:
        with suppress(OSError), self._connect():
            return True
        return False

    def call(self, route: str, **fields: str) -> Any:
        return json.loads(self.post(route, json.dumps(fields).encode()))

    def get(self, route: str) -> Any:
        return json.loads(self._request("GET", route))

    def post(self, route: str, body: bytes) -> bytes:
        return self._request("POST", route, body)

    def _request(self, method: str, route: str, body: bytes | None = None) -> bytes:
        connection = http.client.HTTPConnection("voiced")
        try:
            with self._connect() as connection.sock:
                connection.request(method, route, body)
                response = connection.getresponse()
                answer = response.read()
        except (OSError, http.client.HTTPException) as error:
            raise VoicedError("voiced stopped before it answered. Start it again with `voiced run`.") from error
        if response.status != 200:
            raise VoicedError(json.loads(answer)["error"])
        return answer

    def _connect(self) -> socket.socket:
        connection = socket.socket(socket.AF_UNIX)
        try:
            connection.connect(str(self._path))
        except OSError:
            connection.close()
            raise
        return connection


def running_daemon() -> Client:
    if not (client := Client(socket_path())).reachable():
        raise VoicedError("voiced is not running. Start it with `voiced run`.")
    return client


@contextmanager
def any_assistant(config: Path | None) -> Iterator[Client]:
    if (client := Client(socket_path())).reachable():
        yield client
    else:
        from voiced.cli.stand_in import stand_in

        with stand_in(config) as path:
            yield Client(path)
