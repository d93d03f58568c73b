"""Sees each task through: here or on a worker, across restarts, to one announcement."""

import asyncio
import time
import uuid
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from voiced import events
from voiced.agent.allowance import DAY
from voiced.agent.aside import Audience, Nobody
from voiced.agent.board import Board
from voiced.agent.calls import LONGEST_RESULT
from voiced.agent.prompt import after_others
from voiced.errors import VoicedError, explain
from voiced.plans import Message
from voiced.store.conversations import Record
from voiced.store.database import Database
from voiced.store.tasks import Row, Status, TaskRows
from voiced.team.cast import Cast
from voiced.team.orders import KEPT_FAILING, Order, Outcome, carry_out
from voiced.team.router import Router
from voiced.team.task import Task

if TYPE_CHECKING:
    from voiced.team.queue import Queue

MOST_TASKS = 1000
DISK_PATIENCE = 2


class Tasks:
    def __init__(self, cast: Cast, router: Router, board: Board) -> None:
        self.cast, self.live = cast, dict[int, Task]()
        self.rows = TaskRows(cast.front.plugins.database)
        self._router, self._board, self._front, self._plugins = router, board, cast.front, cast.front.plugins
        self._settings, self._database = self._plugins.config.queue, self._plugins.database
        self._slots = asyncio.Semaphore(self._settings.concurrency)
        self._retired = False
        self.is_remote = bool(self._settings.url.get_secret_value())

    @property
    def has_background(self) -> bool:
        return self._board.background is not None

    @cached_property
    def queue(self) -> "Queue":
        if not self.is_remote:
            raise VoicedError("Tasks run in the daemon. For workers, set queue.url to a Redis server.")
        from voiced.team.queue import Queue

        return Queue(self._settings)

    def keep_in_memory(self) -> None:
        """For a worker. What it hands on it does itself, as askers that wait in a queue could fill it."""
        self.is_remote, self.rows = False, TaskRows(Database())

    async def start(self, order: Order, waiting: Audience | None = None, routed: bool = True) -> Task:
        """With nobody `waiting`, its result is announced."""
        if len(self.live) >= MOST_TASKS:
            raise VoicedError(f"{MOST_TASKS:,} tasks are under way, which is the limit. Wait, or cancel some.")
        if self.is_remote:
            await self.queue.check(order.agent if routed else None)
        row = Row(key=uuid.uuid4().hex, started=time.time(), request=order.prompt, order=self._stored(order))
        row.routed, row.announce = routed, not waiting
        if self._retired:
            raise VoicedError("voiced stopped or reloaded before it got to this. Ask again.")
        accepting = asyncio.create_task(self._accept(row, order, waiting))
        try:
            return await asyncio.shield(accepting)
        except asyncio.CancelledError:
            accepting.add_done_callback(self._call_off)
            raise

    def release(self, task: Task) -> None:
        """Its caller has stopped waiting."""
        task.audience, task.row.announce = self._board.background or Nobody(), True
        self._note(task)

    def cancel(self, task: Task) -> None:
        if task.live and not self._retired:
            if self.is_remote:
                self.queue.abort(task.order.agent, task.row.key)
            self._end(task, "cancelled")

    async def cancel_deleted(self) -> None:
        """Those that went with a deleted conversation."""
        before, kept = list(self.live.values()), {row.id for row in await asyncio.to_thread(self.rows.live)}
        for task in (task for task in before if task.row.id not in kept):
            self.cancel(task)

    @asynccontextmanager
    async def on_duty(self) -> AsyncIterator[None]:
        """Tasks left by the last daemon go on, and at the end these are left for the next."""
        try:
            await self._take_over()
            yield
        finally:
            self._retire()

    async def close(self) -> None:
        self._retire()
        if "queue" in vars(self):
            await asyncio.to_thread(self.queue.close)

    def _retire(self) -> None:
        self._retired = True
        for task in self.live.values():
            work, task.work = task.work, None
            if work and work.cancel() and task.row.status == "running" and not self.is_remote:
                task.row.tries -= 1  # An orderly stop is not the task's fault.
                self._note(task, "queued")

    def _call_off(self, accepting: asyncio.Task[Task]) -> None:
        if not accepting.cancelled() and not accepting.exception():
            self.cancel(accepting.result())

    def _stored(self, order: Order) -> dict[str, Any]:
        return order.model_dump(exclude=None if self._plugins.config.history.enabled else {"earlier"})

    async def _accept(self, row: Row, order: Order, waiting: Audience | None) -> Task:
        """It is on disk before anyone is promised a result."""
        row.id = await asyncio.to_thread(self.rows.add, row)
        self._database.later(partial(self.rows.expire, self._plugins.config.trace.keep_days))
        task = self.live.get(row.id) or self._begin(row, waiting)
        task.order = order
        return task

    async def _take_over(self) -> None:
        try:
            left = await asyncio.to_thread(self.rows.live)
            for row in await asyncio.to_thread(self.rows.cancelled_since, time.time() - DAY) if self.is_remote else ():
                self.queue.abort(row.order["agent"], row.key)  # Redis may have been out of reach at the time.
        except VoicedError as error:
            return self._database.note_fault(error)
        for row in (row for row in left if row.id not in self.live):
            task = self._begin(row, None)
            if not row.announce:  # The turn that was waiting for it is gone.
                task.cancel()
        return None

    def _begin(self, row: Row, waiting: Audience | None) -> Task:
        self.live[row.id] = task = Task(self, row, waiting or self._board.background or Nobody())
        if not self._retired:
            task.work = asyncio.create_task(self._see_through(task))
            self._note(task)
        return task

    async def _see_through(self, task: Task) -> None:
        row = task.row
        try:
            if not row.routed:
                await self._route(task)
            while not (outcome := await self._attempt(task)).failed and row.rest:
                row.answers.append((task.name or self._front.profile.name, outcome.text))
                self._move_on(task)
            result = "\n".join([*(text for _, text in row.answers), outcome.text])[-LONGEST_RESULT:]
            self._end(task, "failed" if outcome.failed else "done", result)
        except Exception as error:
            self._end(task, "failed", self._plugins.masker(explain(error)))

    async def _route(self, task: Task) -> None:
        plan = await self._router.plan(Message(user_message=task.order.prompt), task.timeline)
        task.row.routed, task.row.rest = True, [(one.agent_id, one.prompt) for one in plan]
        if plan:
            self._move_on(task)
        for agent in {task.order.agent, *(one.agent_id for one in plan)} if self.is_remote else ():
            await self.queue.check(agent)

    def _move_on(self, task: Task) -> None:
        row = task.row
        earlier, (agent, prompt) = (task.order.agent, row.key), row.rest.pop(0)
        task.order = task.order.model_copy(update={"agent": agent, "prompt": after_others(prompt, row.answers)})
        row.key, row.tries = uuid.uuid4().hex, 0
        self._note(task, "queued")
        if self.is_remote:
            self._database.later(partial(self.queue.forget, *earlier))

    async def _attempt(self, task: Task) -> Outcome:
        row, order = task.row, task.order
        if self.is_remote:
            await self._saved(task)  # A key that was never stored could not be asked after.
            outcome = await self.queue.outcome(row.key, order, row.started, lambda: self._note(task, "running"))
            row.tries, row.worker = outcome.tries, outcome.worker
        else:
            outcome = await self._attempt_here(task)
        order.untrusted |= outcome.untrusted
        task.timeline.join("agent", f"{order.agent} {outcome.worker}".strip(), outcome.milliseconds, outcome.steps)
        return outcome

    async def _attempt_here(self, task: Task) -> Outcome:
        row, most = task.row, self._settings.max_tries
        outcome = Outcome(text=KEPT_FAILING.format(row.tries), failed=True, worth_retrying=True)
        while outcome.worth_retrying and row.tries < most:
            async with AsyncExitStack() as stack:
                if row.announce:  # One that is waited for must not queue behind its own asker.
                    await stack.enter_async_context(self._slots)
                row.tries, row.status = row.tries + 1, "running"
                await self._saved(task)
                outcome = await carry_out(self.cast.find(task.order.agent), task.order, task)
            if not row.announce:  # The turn has had its retries, and someone is waiting.
                break
            await asyncio.sleep(row.tries**2 if outcome.worth_retrying and row.tries < most else 0)
        return outcome

    async def _saved(self, task: Task) -> None:
        self._note(task)
        await asyncio.wait([asyncio.wrap_future(self._database.later(object))], timeout=DISK_PATIENCE)

    def _note(self, task: Task, status: Status | None = None) -> None:
        """Store it as it stands, and tell of any change."""
        if task.ended.done():
            return
        row = task.row
        row.status, row.order = status or row.status, self._stored(task.order)
        stored = row.model_copy(deep=True)
        if not task.live:  # What is kept for the record holds no secrets, and no more of the conversation.
            stored.order, stored.answers, stored.rest = {"agent": task.order.agent}, [], []
            stored.request, stored.text = self._plugins.masker(row.request), self._plugins.masker(row.text)
        news = self._plugins.masker(task.standing()) * (row.announce and row.status in ("done", "failed"))
        self._database.later(partial(self._store, stored, news))
        if task.told != row.status:
            task.told = row.status
            self._front.publish(events.TaskChanged(row.id, task.order.agent, row.status, stored.text))
        if row.announce:
            self._board.post(task)

    def _store(self, row: Row, announcement: str) -> None:
        self.rows.save(row, announcement)
        if announcement:
            self._plugins.announcements.look_again()
        if row.ended and self.is_remote:
            self.queue.forget(row.order["agent"], row.key)

    def _end(self, task: Task, status: Status, text: str = "") -> None:
        row, history = task.row, self._front.history
        if task.work and task.work is not asyncio.current_task():
            task.work.cancel()
        row.text, row.ended = text, time.time()
        self._note(task, status)
        task.ended.set_result(None)
        del self.live[row.id]
        if row.started > history.deleted_at:
            self._front.traces.add(row.started, task.trace)
            if row.announce and status == "done":  # So that the user can ask about it.
                history.begin_turn()
                history.add(
                    Record(row.key, time.time(), f"(The result of {task.subject}?)", [], text, False, task.untrusted)
                )
