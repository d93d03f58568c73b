"""The work that has left the conversation, and what the user can say about it."""

import time
from collections.abc import Callable, Collection
from typing import Annotated, Protocol

from voiced import english, events
from voiced.agent.actor import Actor
from voiced.agent.aside import Audience
from voiced.agent.caller import Caller
from voiced.errors import VoicedError
from voiced.tools.errand import Errand, errand
from voiced.tools.tool import Slot

ANY = ("it", "that", "this", "work")
MOST_ENDED, MOST_TOLD = 8, 3
REMEMBERED = 3600
"""Seconds for which "how is it going?" still gets a result."""


class Work(Protocol):
    @property
    def subject(self) -> str:
        """As in "the podcast routine"."""

    @property
    def names(self) -> Collection[str]:
        """What else the user may call it."""

    @property
    def live(self) -> bool: ...

    @property
    def paused(self) -> bool: ...

    @property
    def untrusted(self) -> bool: ...

    def standing(self) -> str:
        """How it is going, or how it ended."""

    def cancel(self) -> None: ...

    def resume(self) -> None: ...


class Board:
    def __init__(self, actor: Actor, busy: Callable[[bool], object] = lambda _: None) -> None:
        """`busy` is told whether there is anything for "cancel that" to mean."""
        self.background: Audience | None = None
        """The user, for work that nobody is waiting for. Only a daemon has one."""
        self._actor, self._busy, self._lent = actor, busy, False
        self._mentioned: dict[Work, float] = {}

    def post(self, work: Work) -> None:
        """It has gone into the background, or changed there."""
        self._mentioned[work] = self._mentioned.get(work, time.time()) if work.live else time.time()
        for old in [work for work in self._mentioned if not work.live][:-MOST_ENDED]:
            del self._mentioned[old]
        if not self._lent:  # Until there is something to ask about, a model is not shown these.
            self._lent = True
            self._actor.plugins.lend("voiced.background", self._tools())
        self._busy(any(work.live for work in self._mentioned))

    def _meant(self, which: str, fits: Callable[[Work], bool]) -> list[Work]:
        """The one last spoken of comes last."""
        words = english.plain(which.replace("_", " ")).removeprefix("the ").removeprefix("my ")
        recent = [work for work, when in [*self._mentioned.items()] if work.live or when > time.time() - REMEMBERED]
        found = [work for work in recent if fits(work) and (words in ANY or words in work.names)]
        return sorted(found, key=lambda work: self._mentioned.get(work, 0))

    def _tools(self) -> list[Errand]:
        def slot(fits: Callable[[Work], bool]) -> Slot:
            """With nothing that fits, "how is it going?" is small talk."""
            return Slot(lambda text: text if self._meant(text, fits) else None)

        @errand(
            sentences=[
                "how is {which} (going|doing|coming [along]|getting on)",
                "(is|has) {which} (done|ready|finished|still (running|going|working)) [yet]",
                "what is the (status|progress) of {which}",
                "(are you (done|finished) [yet]|what are you working on|how far (along are you|have you got))",
            ]
        )
        async def check_background(caller: Caller, which: Annotated[str, slot(lambda _: True)] = "it") -> str:
            """Say how the routines and tasks in the background are going."""
            found = self._meant(which, _is_live) or self._meant(which, lambda _: True)[-1:]
            for work in (told := found[-MOST_TOLD:]):
                self._mentioned[work] = time.time()
                caller.untrusted |= work.untrusted
            more = [f"{len(found) - len(told)} more are under way."] * (found != told)
            return " ".join([*(work.standing() for work in told), *more]) or "Nothing is under way."

        @errand(sentences=["(cancel|abort) [{which}]", "stop {which}"], risky=True)
        async def cancel_background(caller: Caller, which: Annotated[str, slot(_is_live)] = "it") -> str:
            """Cancel a routine or a task in the background."""
            if not (found := self._meant(which, _is_live)):
                raise VoicedError("Nothing is under way, so there is nothing to cancel.")
            work, turns = found[-1], self._actor.history.records
            moved_on = english.plain(which) in ANY and turns and turns[-1].started > self._mentioned[work]
            question = f"Cancel {work.subject}?"
            confirming = events.ConfirmationAsked("", "cancel_background", {}, question)
            if moved_on and not english.is_yes(await caller.exchange.ask(question, confirming) or ""):
                return "Okay, it goes on."
            if not work.live:
                return "It has just ended."
            work.cancel()
            return f"I cancelled {work.subject}."

        @errand(sentences=["(resume|continue|(go|carry) on with) {which}"])
        async def resume_background(caller: Caller, which: Annotated[str, slot(_is_paused)] = "it") -> str:
            """Go on with a routine that is paused."""
            if not (found := self._meant(which, _is_paused)):
                raise VoicedError("Nothing is paused.")
            self._mentioned[found[-1]] = time.time()
            found[-1].resume()
            return "Okay."

        return [check_background, cancel_background, resume_background]


def _is_live(work: Work) -> bool:
    return work.live


def _is_paused(work: Work) -> bool:
    return work.paused
