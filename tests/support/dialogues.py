"""Types the dialogues of a table to the bundled skills, in this process, and judges each one's last reply.

A row has a kind, the requests joined by " | ", a pattern that the last reply must hold, and one that it must not.
"(yes)" is typed only if a question waits. In a pattern, DECLINES stands for the ways to say that it cannot. The reply
is followed by the calls that were made in that turn, such as `<set_volume percent=40>`, so a pattern can check those.
"""

import asyncio
import re
import shutil
from contextlib import asynccontextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from support.plugins import BUNDLED

from voiced import Agent, Config, Model, VoicedError, events, parse
from voiced.language import say, speaking

DECLINES = r"(?:(?:n't|not) (?:know|sure|certain)|can'?t|cannot|look (?:it|that) up)"
EMPTY_CALENDAR = "BEGIN:VCALENDAR\nVERSION:2.0\nPRODID:-//voiced//tests//EN\nEND:VCALENDAR\n"


class Dialogue(NamedTuple):
    kind: str
    requests: list[str]
    must: str
    must_not: str = ""

    def is_met_by(self, reply):
        return _holds(self.must, reply) and not (self.must_not and _holds(self.must_not, reply))


def dialogues(table):
    rows = (line.split("\t") for line in Path(table).read_text("utf-8-sig").splitlines()[1:] if line.strip())
    return [Dialogue(kind, requests.split(" | "), *patterns) for kind, requests, *patterns in rows]


class Starter(Model):
    """Like the starter it calls no tools, and unlike it, it answers at once."""

    supports_tools = False

    async def stream(self, request):
        yield "(The model answers.)"


class Typist:
    """One assistant for many dialogues, as learning the examples takes longer than any of them."""

    def __init__(self, folder, model=None, languages=("en",), **web):
        self._folder, self._calendar = folder, folder / "calendar.ics"
        self._calendar.write_text(EMPTY_CALENDAR)
        nowhere = dict.fromkeys(("forecast_url", "geocoding_url", "wikipedia_url", "rates_url"), "http://127.0.0.1:9/")
        settings = {
            "notes": {"folder": folder / "notes"},
            "calendar": {"sources": [str(self._calendar)]},
            "web": {"home": "Oslo", **nowhere, **web},
        }
        plugins = [import_module(f"voiced_{name}") for name in BUNDLED]
        self.agent = Agent(
            model or Starter(),
            plugins=plugins,
            config=Config(plugins=settings, listen={"languages": languages}),
            ask=self._ask,
        )
        self.agent.on(events.ToolStarted, lambda event: self._calls.append(event))
        self.agent.on(events.ConfirmationAsked, lambda event: self._confirmations.add(event.question))
        self._calls, self._confirmations, self._question, self._answer, self._turn = [], set(), None, None, None

    async def replies(self, dialogue):
        """From a fresh start."""
        shutil.rmtree(self._folder / "notes", ignore_errors=True)
        self._calendar.write_text(EMPTY_CALENDAR)
        for plugin in self.agent._runtime.plugins.all.values():
            plugin.state.clear()
        self.agent.reset()
        replies = []
        for request in dialogue.requests:
            if request != "(yes)" or self._answer:
                replies.append(
                    await self._reply(
                        self._in_its_language(say, "answer", agrees=True) if request == "(yes)" else request
                    )
                )
        await self._drop_question()
        return replies

    async def _reply(self, request):
        self._calls, self._question = [], asyncio.get_running_loop().create_future()
        if self._answer and await self._is_an_answer(request):
            self._answer.set_result(request)
        else:
            await self._drop_question()
            self._turn = asyncio.create_task(self.agent.act(request))
        self._answer = None
        await asyncio.wait([self._turn, self._question], return_when=asyncio.FIRST_COMPLETED)
        try:
            text = self._question.result() if self._question.done() else self._turn.result().text
        except VoicedError as error:
            text = str(error)
        return text + "".join(f" <{call.name}{_shown(call.arguments)}>" for call in self._calls)

    async def _is_an_answer(self, request):
        """As in the daemon, only a yes or a no answers a confirmation."""
        return not self._confirming or self._in_its_language(parse.yes_or_no, request) is not None

    def _in_its_language(self, function, *arguments, **named):
        with speaking(self.agent._runtime.language):
            return function(*arguments, **named)

    async def _ask(self, question):
        self._confirming, self._answer = question in self._confirmations, asyncio.get_running_loop().create_future()
        self._question.set_result(question)
        return await self._answer

    async def _drop_question(self):
        if self._answer:
            self._answer = None
            self._turn.cancel()
            with suppress(asyncio.CancelledError):
                await self._turn


@asynccontextmanager
async def typist(folder, model=None, languages=("en",), **web):
    async with (made := Typist(folder, model, languages, **web)).agent:
        yield made


def _shown(arguments):
    values = {name: value.get("said", value) if isinstance(value, dict) else value for name, value in arguments.items()}
    return "".join(f" {name}={value}" for name, value in values.items())


def _holds(pattern, reply):
    """The calls count only for a pattern that names one."""
    text = reply if "<" in pattern.replace("(?<", "") else re.sub(r" <\w+( .*)?>$", "", reply, flags=re.DOTALL)
    return bool(re.search(pattern.replace("DECLINES", DECLINES), text, re.IGNORECASE | re.DOTALL))
