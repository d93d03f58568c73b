"""The control API's routes for routines."""

import asyncio
import uuid
from collections.abc import Awaitable, Callable
from typing import Any

from aiohttp import web

from voiced import events
from voiced.errors import VoicedError, explain
from voiced.jobs.routines.job import RoutineJob
from voiced.jobs.routines.outline import outline
from voiced.server.web import DAEMON, event_stream, fields, runtime_of, send

ANSWER_SECONDS = 600

routes = web.RouteTableDef()
_questions: dict[str, asyncio.Future[str]] = {}


class Follower:
    """The audience of a run that a client follows: it queues the run's words and questions for that client."""

    def __init__(self) -> None:
        self.messages = asyncio.Queue[dict[str, Any]]()
        self._asked: set[str] = set()

    def tell(self, line: str) -> None:
        self.messages.put_nowait({"type": "say", "text": line})

    async def ask(self, question: str, confirming: events.ConfirmationAsked | None = None) -> str | None:
        self._asked.add(key := uuid.uuid4().hex)
        _questions[key] = answer = asyncio.get_running_loop().create_future()
        self.messages.put_nowait({"type": "question", "id": key, "text": question})
        try:
            await asyncio.wait([answer], timeout=ANSWER_SECONDS)
            return (answer.result() or None) if answer.done() else None
        finally:
            del _questions[key]

    def leave(self) -> None:
        for key in self._asked:
            _answer(key, "")


@routes.get("/routines")
async def routines(request: web.Request) -> web.Response:
    runner = runtime_of(request).routines
    return web.json_response(
        {
            "routines": [await outline(runner, name) for name in runner.routines],
            "runs": [job.progress.to_json() for job in runner.runs],
            "errors": runtime_of(request).plugins.errors,
        }
    )


@routes.get("/routines/{name}")
async def routine(request: web.Request) -> web.Response:
    return web.json_response(await outline(runtime_of(request).routines, request.match_info["name"]))


@routes.post("/routines/{name}/run")
async def run(request: web.Request) -> web.StreamResponse:
    runner, name = runtime_of(request).routines, request.match_info["name"]
    given, background = await fields(request, {"input": {}, "background": False})
    runner.find(name)
    if background and not runtime_of(request).jobs.background:
        raise VoicedError("Only the daemon has a background. Start it with `voiced run`, or leave out --background.")
    return await _follow(request, lambda follower: runner.start(name, given, follower), to_the_end=not background)


@routes.post("/routines/{name}/resume")
async def resume(request: web.Request) -> web.StreamResponse:
    job = (runner := runtime_of(request).routines).latest(request.match_info["name"])

    async def go_on(follower: Follower) -> RoutineJob:
        runner.resume(job, follower)
        return job

    return await _follow(request, go_on, to_the_end=True)


@routes.post("/routines/{name}/cancel")
async def cancel(request: web.Request) -> web.Response:
    runtime_of(request).jobs.cancel(runtime_of(request).routines.latest(request.match_info["name"]))
    return web.json_response({})


@routes.post("/questions/{id}")
async def answer(request: web.Request) -> web.Response:
    [text] = await fields(request, {"text": ""})
    if not _answer(request.match_info["id"], text.strip()):
        raise VoicedError("That question is no longer waiting for an answer.")
    return web.json_response({})


async def _follow(
    request: web.Request, begin: Callable[[Follower], Awaitable[RoutineJob]], to_the_end: bool
) -> web.StreamResponse:
    daemon, jobs, follower, job = request.app[DAEMON], runtime_of(request).jobs, Follower(), None
    enqueue = follower.messages.put_nowait

    def forward_progress(event: events.Event) -> None:
        if isinstance(event, events.RoutineProgress) and job and event.id == job.checkpoint.key:
            enqueue(event.to_json())

    async def start() -> None:
        nonlocal job
        try:
            job = await begin(follower)
        except Exception as error:
            enqueue(events.Failed(daemon.runtime.masker(explain(error))).to_json())

    stream, starting = await event_stream(request), asyncio.create_task(start())
    daemon.events.subscribe(forward_progress)
    try:
        while True:
            await send(stream, message := await follower.messages.get())
            if message["type"] == "error" or (
                "status" in message and (message["status"] != "running" or not to_the_end)
            ):
                return stream
    finally:
        daemon.events.unsubscribe(forward_progress)
        starting.cancel()
        follower.leave()
        if job:
            jobs.release(job)


def _answer(key: str, text: str) -> bool:
    if waiting := key in _questions and not _questions[key].done():
        _questions[key].set_result(text)
    return waiting
