"""What is said of runs, and what can be said to them."""

import time
from typing import TYPE_CHECKING, Annotated

from voiced import english
from voiced.errors import VoicedError
from voiced.routines.run import Run
from voiced.routines.steps import Call, Do
from voiced.tools.context import Context
from voiced.tools.tool import Slot, Tool, tool

if TYPE_CHECKING:
    from voiced.routines.runner import Job, Runner

ANY = ("it", "that", "this", "routine", "routines")


def under_way(run: Run) -> str:
    return f"The {run.routine.title} routine is under way. I will tell you when it is done."


def ending(run: Run) -> str:
    subject, progress = f"The {run.routine.title} routine", run.progress
    if run.status == "failed":
        return f"{subject} stopped at step {progress.step}, {run.routine.steps[progress.step - 1].label}. {run.text}"
    if run.status != "done":
        return f"{subject} was cancelled."
    in_own_words = run.text and not isinstance(run.routine.steps[-1], Do | Call)
    return run.text if in_own_words else f"{subject} is done. {run.text}".strip()


def lost(name: str) -> str:
    return f"The {name.replace('_', ' ')} routine was cut off, and cannot go on, because it has changed or is gone."


def standing(job: "Job") -> str:
    run, progress = job.run, job.run.progress
    if not job.live:
        return ending(run)
    place = f"step {progress.step} of {progress.steps}: {run.text.partition('. ')[0]}"
    if job.task:
        return f"The {run.routine.title} routine is at {place}."
    return f'The {run.routine.title} routine is paused at {place}. Say "resume" or "cancel" and its name.'


def tools(runner: "Runner") -> list[Tool]:
    def meant(which: str, jobs: list["Job"]) -> list["Job"]:
        words = english.plain(which.replace("_", " ")).removeprefix("the ").removeprefix("my ")
        return [job for job in jobs if words in ANY or words.removesuffix(" routine") == job.run.routine.title]

    def live() -> list["Job"]:
        return [job for job in runner.jobs if job.live and not job.in_turn]

    def paused() -> list["Job"]:
        return [job for job in live() if not job.task]

    def known() -> list["Job"]:
        return [job for job in runner.jobs if not job.in_turn]

    @tool(
        sentences=[
            "how is {which} (going|doing|coming [along]|getting on)",
            "(is|has) {which} (done|ready|finished|still (running|going)) [yet]",
            "what is the (status|progress) [of {which}]",
            "(are you (done|finished) [yet]|what are you working on|how far (along are you|have you got))",
        ]
    )
    async def routine_status(which: Annotated[str, Slot(lambda t: t if meant(t, known()) else None)] = "it") -> str:
        """Say how the routines that run in the background are going."""
        found = meant(which, live()) or meant(which, known())[-1:]
        for job in found:
            job.mentioned_at = time.time()
        return " ".join(map(standing, found)) or "No such routine is running."

    @tool(sentences=["(cancel|abort) [{which}]", "stop {which}"], risky=True)
    async def cancel_routine(
        context: Context, which: Annotated[str, Slot(lambda t: t if meant(t, live()) else None)] = "it"
    ) -> str:
        """Cancel a routine that runs in the background."""
        if not (found := meant(which, live())):
            raise VoicedError("No routine is running, so there is nothing to cancel.")
        job = max(found, key=lambda job: job.mentioned_at)
        title, turns = job.run.routine.title, runner.actor.history.records
        moved_on = english.plain(which) in ANY and turns and turns[-1].started > job.mentioned_at
        if moved_on and not english.is_yes(await context.ask(f"Cancel the {title} routine?") or ""):
            return "Okay, it goes on."
        if not job.live:
            return "It has just ended."
        runner.cancel(job)
        return f"I cancelled the {title} routine."

    @tool(sentences=["(resume|continue|(go|carry) on with) {which}"])
    async def resume_routine(which: Annotated[str, Slot(lambda t: t if meant(t, paused()) else None)] = "it") -> str:
        """Go on with a routine that is paused."""
        if not (found := meant(which, paused())) or not runner.background:
            raise VoicedError("No routine is paused.")
        found[-1].mentioned_at = time.time()
        runner.resume(found[-1], runner.background)
        return "Okay."

    return [routine_status, cancel_routine, resume_routine]
