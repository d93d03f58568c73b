"""The tools with which the user asks about, cancels and resumes the jobs in the background."""

import time
from collections.abc import Callable
from typing import Annotated

from voiced import events
from voiced.agent.audience import confirm
from voiced.agent.caller import ToolCaller
from voiced.agent.history import History
from voiced.errors import VoicedError
from voiced.jobs.job import Job
from voiced.language import current, say
from voiced.tools.builtin import BuiltinTool, builtin_tool
from voiced.tools.tool import Slot

MOST_ENDED, MOST_TOLD = 8, 3
REMEMBERED = 3600
"""Seconds for which "how is it going?" still gets a result."""


class RecentJobs:
    """Knows which job the user means by a name or by "it"."""

    def __init__(self, history: History, cancel: Callable[[Job], object], resume: Callable[[Job], object]) -> None:
        self.jobs: dict[Job, float] = {}
        """The jobs, each with the time when it was last mentioned."""
        self._history, self._cancel, self._resume = history, cancel, resume

    def note(self, job: Job) -> None:
        """Remember a job that has gone into the background, or ended there."""
        self.jobs[job] = self.jobs.get(job, time.time()) if job.live else time.time()
        for old in [job for job in self.jobs if not job.live][:-MOST_ENDED]:
            del self.jobs[old]

    def _meant(self, which: str, fits: Callable[[Job], bool]) -> list[Job]:
        """The jobs that `which` may refer to, with the most recently mentioned last."""
        said = current().basics.plain(which.replace("_", " "))
        first, _, rest = said.partition(" ")
        names = {said, rest} if rest and first in current().words["determiners"] else {said}
        recent = [job for job, when in [*self.jobs.items()] if job.live or when > time.time() - REMEMBERED]
        found = [job for job in recent if fits(job) and (any(map(_is_vague, names)) or names.intersection(job.names))]
        return sorted(found, key=lambda job: self.jobs.get(job, 0))

    def tools(self) -> list[BuiltinTool]:
        def slot(fits: Callable[[Job], bool]) -> Slot:
            """A slot that matches only if a job fits. Otherwise "how is it going?" is small talk."""
            return Slot(lambda text: text if text and self._meant(text, fits) else None)

        @builtin_tool(effect="reads")
        async def check_background(caller: ToolCaller, which: Annotated[str, slot(lambda _: True)] = "") -> str:
            """Say how the routines and tasks in the background are going."""
            found = self._meant(which, _is_live) or self._meant(which, lambda _: True)[-1:]
            for job in (told := found[-MOST_TOLD:]):
                self.jobs[job] = time.time()
                caller.take_on(job.untrusted, job.timeline)
            more = [say("more-under-way", count=len(found) - len(told))] * (found != told)
            return " ".join([*(job.summary() for job in told), *more]) or say("nothing-under-way")

        @builtin_tool(effect="destroys", risky=True)
        async def cancel_background(caller: ToolCaller, which: Annotated[str, slot(_is_live)] = "") -> str:
            """Cancel a routine or a task in the background."""
            if not (found := self._meant(which, _is_live)):
                raise VoicedError(say("nothing-to-cancel"))
            job, turns = found[-1], self._history.records
            moved_on = _is_vague(which) and turns and turns[-1].started > self.jobs[job]
            request = events.ConfirmationAsked("", "cancel_background", {}, say("confirm-cancel-job", job=job.subject))
            if moved_on and not await confirm(caller.io, request):
                return say("job-goes-on")
            if not job.live:
                return say("job-just-ended")
            self._cancel(job)
            return say("job-cancelled", job=job.subject)

        @builtin_tool(effect="changes")
        async def resume_background(caller: ToolCaller, which: Annotated[str, slot(_is_paused)] = "") -> str:
            """Go on with a routine that is paused."""
            if not (found := self._meant(which, _is_paused)):
                raise VoicedError(say("nothing-paused"))
            self.jobs[found[-1]] = time.time()
            self._resume(found[-1])
            return say("noted")

        return [check_background, cancel_background, resume_background]


def _is_vague(which: str) -> bool:
    """Whether it names no job, as with "it"."""
    return not which or current().basics.plain(which) in current().words["any_job"]


def _is_live(job: Job) -> bool:
    return job.live


def _is_paused(job: Job) -> bool:
    return job.status == "paused"
