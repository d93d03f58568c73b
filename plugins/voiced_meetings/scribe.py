"""Writes a meeting down while it lasts, and its summary afterwards."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from datetime import datetime, timedelta
from pathlib import Path

from voiced import Context, SpokenLine, VoicedError
from voiced_meetings import page, summary
from voiced_meetings.locale import say

LATEST, UNFINISHED = "latest", "unfinished"
"""In the plugin's state: the last meeting's file, and whether its recording never came to an end."""


class Scribe:
    """Its methods are for the plugin's own loop."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.began = datetime.now()
        self._writing: asyncio.Task[None] | None = None
        self._summaries: dict[Path, asyncio.Task[None]] = {}

    @property
    def is_writing(self) -> bool:
        return self._writing is not None and not self._writing.done()

    @property
    def latest(self) -> Path | None:
        name = self._context.state.get(LATEST)
        return Path(name) if name and Path(name).is_file() else None

    @property
    def is_summarising(self) -> bool:
        return self.latest in self._summaries

    async def start(self) -> Path:
        context, self.began = self._context, datetime.now()
        try:
            new = await asyncio.to_thread(page.Page, context.settings.folder, self.began)
        except OSError as error:
            raise VoicedError(say("cannot-write", folder=context.settings.folder, reason=error.strerror)) from None
        earlier = context.state.get(LATEST)
        try:
            context.state.update({LATEST: str(new.file), UNFINISHED: True})
            lines = await context.assistant.start_recording()
        except BaseException:
            self._discard(new, earlier)
            raise
        self._writing = asyncio.create_task(self._write(new, lines, earlier))
        return new.file

    async def stop(self, patience: float) -> bool:
        """Nothing more is heard. Returns whether the last words were written within so many seconds."""
        if self._writing and self.is_writing:
            await self._context.assistant.stop_recording()
            await asyncio.wait([self._writing], timeout=patience)
        return not self.is_writing

    def summarise(self, file: Path, model_name: str) -> None:
        """In the background. It announces how that went."""
        self._summaries[file] = task = asyncio.create_task(self._summarise(file, model_name))
        task.add_done_callback(lambda _: self._summaries.pop(file, None))

    def own_up(self) -> None:
        """Say so if the last daemon ended in the middle of a meeting. Only a new yes starts another recording."""
        if self._context.state.pop(UNFINISHED, None) and (file := self.latest):
            self._context.announce(say("was-cut-off", name=file.name))

    async def close(self) -> None:
        if was_writing := self.is_writing:
            await self.stop(patience=2)
        for task in filter(None, [self._writing, *self._summaries.values()]):
            task.cancel()
        if was_writing:
            self._context.state[UNFINISHED] = True

    async def _write(self, new: page.Page, lines: AsyncGenerator[SpokenLine, None], earlier: str | None) -> None:
        context, limit = self._context, asyncio.create_task(self._end_if_forgotten())
        try:
            async with aclosing(lines):
                async for line in lines:
                    await asyncio.to_thread(new.add, line)
        except OSError as error:
            fault = say("writing-failed", reason=error.strerror)
            context.report_problem(fault)
            with suppress(VoicedError):  # The database may be on the same full disk.
                context.announce(fault)
        finally:
            limit.cancel()
        if new.is_empty:
            self._discard(new, earlier)
        context.state.pop(UNFINISHED, None)

    def _discard(self, empty: page.Page, earlier: str | None) -> None:
        empty.file.unlink(missing_ok=True)
        self._context.state.update({LATEST: earlier, UNFINISHED: False})

    async def _end_if_forgotten(self) -> None:
        longest = timedelta(hours=self._context.settings.longest_hours)
        await asyncio.sleep(longest.total_seconds())
        self._context.announce(say("too-long", length=longest))
        await self._context.assistant.stop_recording()

    async def _summarise(self, file: Path, model_name: str) -> None:
        try:
            text = await summary.summarised(self._context, page.transcript_in(file), model_name)
            await asyncio.to_thread(page.add_summary, file, text)
        except (VoicedError, OSError) as error:
            self._context.announce(say("summary-failed", reason=self._context.masked(str(error))))
        else:
            self._context.announce(say("summary-added"))


def scribe_of(context: Context) -> Scribe:
    scribe: Scribe | None = context.live.get("scribe")
    if not scribe:
        raise VoicedError(say("only-while-running"))
    return scribe
