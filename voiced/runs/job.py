"""A run as the user knows it."""

import asyncio
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from voiced.routines.steps import Call, Do
from voiced.runs.run import Run

if TYPE_CHECKING:
    from voiced.runs.runner import Runner


@dataclass(eq=False)
class Job:
    runner: "Runner"
    run: Run
    in_turn: bool = False
    task: asyncio.Task[Any] | None = None

    @property
    def subject(self) -> str:
        return f"the {self.run.routine.title} routine"

    @property
    def names(self) -> set[str]:
        return {"routine", self.run.routine.title, f"{self.run.routine.title} routine"}

    @property
    def live(self) -> bool:
        return self.run.status in ("running", "paused")

    @property
    def paused(self) -> bool:
        return self.run.status == "paused"

    @property
    def untrusted(self) -> bool:
        return self.run.now.untrusted

    def standing(self) -> str:
        run, progress, subject = self.run, self.run.progress, f"T{self.subject[1:]}"
        place = f"step {progress.step} of {progress.steps}"
        match run.status:
            case "running":
                return f"{subject} is at {place}: {run.text.partition('. ')[0]}."
            case "paused":
                return f'{subject} is paused at {place}, for want of an answer. Say "resume it" or "cancel it".'
            case "failed":
                return f"{subject} stopped at step {progress.step}, {run.step.label}. {run.text}"
            case "cancelled":
                return f"{subject} was cancelled."
        in_own_words = run.text and not isinstance(run.routine.steps[-1], Do | Call)
        return run.text if in_own_words else f"{subject} is done. {run.text}".strip()

    def cancel(self) -> None:
        self.runner.cancel(self)

    def resume(self) -> None:
        if background := self.runner.board.background:
            self.runner.resume(self, background)
