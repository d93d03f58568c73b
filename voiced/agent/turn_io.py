"""What passes between the user and the agent in one turn. Until it is committed, nothing of it is seen."""

import asyncio
import re

from voiced import events
from voiced.agent.questions import Questions
from voiced.agent.timeline import Timeline
from voiced.common.event_bus import Publish


class User:
    """Whoever is on the other side: the daemon's conversation, or a program. By default, nobody."""

    def write(self, text: str) -> None:
        """Receive the next piece of the reply."""

    def tell(self, line: str) -> None:
        """Receive a question, or something that a tool said."""

    def hold_on(self) -> None:
        """A tool is slow, and nothing has been said yet."""

    def speak_as(self, voice: str) -> None:
        """Use this voice from here on, as another agent is answering. An empty name is the usual voice."""

    def matched(self, only_reads: bool) -> None:
        """The request is a whole one for a tool, so the user has probably finished."""

    def acting(self) -> None:
        """A tool is about to change something, so the turn can no longer be taken back."""

    async def answer(self, question: str, yes_or_no: bool) -> str | None:
        """The answer to the question just passed to `tell`, or None if there is none."""
        return None


class TurnIO:
    """Carries a turn's request, reply, questions and events. The events are held back until it is committed."""

    def __init__(
        self, publish: Publish, user: User, text: str, transcript: str = "", timeline: Timeline | None = None
    ) -> None:
        self.user, self.request, self.transcript = user, text, transcript
        self.timeline = timeline or Timeline.now()
        self.reply = ""
        self.shown = ""
        """The reply, with the questions and the tools' words in their places."""
        self.committed = asyncio.Event()
        self.settled = asyncio.Event()
        """Set while the turn is committed and the user is not talking over it. Only then may a tool start."""
        self.questions = Questions()
        self._asking = asyncio.Lock()
        self._publish = publish
        self._backlog: list[events.Event] = []

    def commit(self) -> None:
        self.committed.set()
        self.settled.set()
        for event in self._backlog:
            self._publish(event)

    def publish(self, event: events.Event) -> None:
        (self._publish if self.committed.is_set() else self._backlog.append)(event)

    def heard(self, text: str, transcript: str) -> None:
        if transcript:
            self.publish(events.Transcript(transcript))
        self.publish(events.UserMessage(text, bool(transcript)))

    def write(self, text: str) -> None:
        if text := text if self.reply else text.lstrip():
            self.reply += text
            self._show(text)
            self.user.write(text)

    def end_line(self) -> None:
        """End the reply's line, and close any code block, in which a question would be shown and not said."""
        if self.reply and not self.reply.endswith("\n"):
            self.write("\n")
        fence = ""
        for mark in re.findall(r"^[ \t>]*(```+|~~~+)", self.reply, re.MULTILINE):
            fence = mark if not fence else "" if mark.startswith(fence) else fence
        if fence:
            self.write(f"{fence}\n")

    def tell(self, line: str) -> None:
        self.end_line()
        self._show(f"{line}\n")
        self.user.tell(line)

    async def ask(self, question: str, confirming: events.ConfirmationAsked | None = None) -> str | None:
        async def ask_the_user() -> str | None:
            if confirming:
                self.publish(confirming)
            self.tell(question)
            with self.timeline.step("question", confirming.name if confirming else "ask", text=question) as step:
                step["result"] = answer = await self.user.answer(question, yes_or_no=bool(confirming))
            return answer

        async with self._asking:
            return await self.questions.answer(question, bool(confirming), ask_the_user)

    async def ask_for_value(self, question: str) -> str | None:
        """Like `ask`, for a question that the user may ignore by asking for something else."""
        if answer := await self.ask(question):
            await self.questions.check(answer)
        return answer

    def _show(self, text: str) -> None:
        self.shown += text
        self.publish(events.ReplyDelta(text))
