"""The `voiced` command, run as a user would."""

import asyncio
import sys
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT

import aiohttp
from support.desk import PATIENCE, until

from voiced.paths import socket_path

VOICED = Path(sys.executable).with_name("voiced")


@dataclass
class Result:
    status: int
    out: str
    error: str

    @property
    def complaint(self):
        """A failure's one line."""
        assert self.status
        [line] = self.error.splitlines()
        return line


async def voiced(*arguments, stdin="", program=VOICED):
    process = await asyncio.create_subprocess_exec(program, *arguments, stdin=PIPE, stdout=PIPE, stderr=PIPE)
    out, error = await asyncio.wait_for(process.communicate(stdin.encode()), 5 * PATIENCE)
    return Result(process.returncode, out.decode(), error.decode())


class Daemon:
    def __init__(self, process, log):
        self.process, self._log = process, log

    @property
    def output(self):
        return self._log.read_text()

    async def shows(self, text):
        try:
            await until(lambda: text in self.output)
        except TimeoutError:
            raise AssertionError(f"{text!r} never appeared in:\n{self.output}") from None


@asynccontextmanager
async def daemon(log, *arguments, program=VOICED):
    with log.open("wb") as file:
        process = await asyncio.create_subprocess_exec(
            program, *arguments or ["run"], stdin=DEVNULL, stdout=file, stderr=STDOUT
        )
    try:
        yield Daemon(process, log)
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


def control():
    return aiohttp.ClientSession("http://voiced", connector=aiohttp.UnixConnector(str(socket_path())))
