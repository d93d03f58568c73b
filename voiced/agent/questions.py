"""The questions that the tool call under way has asked, and their answers."""

from collections.abc import Awaitable, Callable, Mapping
from typing import NamedTuple


class Unanswered(NamedTuple):
    question: str
    yes_or_no: bool


class Questions:
    """Remembers one call's answers, so that the call can be made again without asking twice."""

    def __init__(self) -> None:
        self._answers: dict[str, str] = {}
        self._prepared: dict[str, str] = {}
        self._unanswered: Unanswered | None = None
        self._restartable = False
        self._check: Callable[[str], Awaitable[None]] | None = None
        self._guard: Callable[[str], Awaitable[None]] | None = None

    @property
    def answers(self) -> dict[str, str]:
        """By question."""
        return dict(self._answers)

    @property
    def unanswered(self) -> Unanswered | None:
        """The question that is being asked, or that was when the turn was cut off."""
        return self._unanswered

    @property
    def restartable(self) -> bool:
        """Whether a question now would come before any change, so that the request could safely be run again."""
        return self._restartable

    def prepare(self, answers: Mapping[str, str]) -> None:
        """Have these answers ready, by question. Each is used once, in place of asking."""
        self._prepared |= answers

    def begin_call(self, restartable: bool) -> None:
        self._restartable = restartable

    def rule_out_restart(self) -> None:
        self._restartable = False

    def end_call(self) -> None:
        self._answers, self._prepared, self._restartable = {}, {}, False

    async def answer(self, question: str, yes_or_no: bool, ask: Callable[[], Awaitable[str | None]]) -> str | None:
        """The prepared answer, or else the one that `ask` gets."""
        if (answer := self._prepared.pop(question, None)) is None:
            self._unanswered = Unanswered(question, yes_or_no)
            answer = await ask()
            self._unanswered = None
            if answer and self._guard:
                await self._guard(answer)
        if answer:
            self._answers[question] = answer
        return answer

    def guard_with(self, guard: Callable[[str], Awaitable[None]]) -> None:
        """`guard` sees every answer, and cancels the asker if it must not count."""
        self._guard = guard

    def check_with(self, check: Callable[[str], Awaitable[None]]) -> None:
        """`check` cancels the asker, if what came in place of an answer is a new request."""
        self._check = check

    async def check(self, answer: str) -> None:
        if self._check:
            await self._check(answer)
