"""The `voiced` command, run as a user would."""

import asyncio
import os
import sys
import textwrap
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT

import aiohttp
from support.desk import PATIENCE, until

from voiced.paths import config_path, hooks_path, socket_path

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


async def succeeds(*arguments, program=VOICED):
    result = await voiced(*arguments, program=program)
    assert result.status == 0, result.out + result.error
    return result.out


class Daemon:
    def __init__(self, process, log):
        self.process, self._log = process, log

    @property
    def output(self):
        return self._log.read_text()

    async def reaches(self, condition, patience=PATIENCE):
        """Returns its status, once that meets the condition."""
        status = None
        with suppress(TimeoutError):
            async with asyncio.timeout(patience), control() as api:
                while True:
                    with suppress(aiohttp.ClientError):
                        if condition(status := await (await api.get("/status")).json()):
                            return status
                    await asyncio.sleep(0.05)
        raise AssertionError(f"It stayed at {status}, after:\n{self.output}")

    async def up(self):
        return await self.reaches(lambda _: True)

    async def warm(self):
        return await self.reaches(lambda status: not status["loading"])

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


def write_config(text):
    config_path().parent.mkdir(exist_ok=True)
    config_path().write_text(text)


def write_hook(name, source):
    hooks_path().mkdir(parents=True, exist_ok=True)
    (hooks_path() / f"{name}.py").write_text(textwrap.dedent(source))


def use_parrot():
    """A model that loads at once, and answers with all that the user has said."""
    write_hook(
        "parrot",
        """
        import asyncio
        from voiced import Model, hookimpl

        class Parrot(Model):
            async def stream(self, request):
                await asyncio.sleep(0.005)
                yield " ".join(message["content"] for message in request.messages if message["role"] == "user")

        @hookimpl
        def register_models():
            return {"parrot": lambda config: Parrot()}
        """,
    )
    os.environ["VOICED_LLM__MODEL"] = "parrot"


NO_NETWORK = """
import os, socket, sys

def watch(event, arguments):
    reaching = event in ("socket.connect", "socket.sendto") and arguments[0].family != socket.AF_UNIX
    if reaching or event == "socket.getaddrinfo":
        print("network:", arguments, file=sys.stderr)
        os._exit(3)

sys.addaudithook(watch)
"""


def forbid_the_network(folder):
    """A command that looks a name up, or reaches for another machine or a local port, then ends at once."""
    (folder / "sitecustomize.py").write_text(NO_NETWORK)
    os.environ["PYTHONPATH"] = str(folder)
