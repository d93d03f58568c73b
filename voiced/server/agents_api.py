"""The control API's routes for agents, tasks and workers."""

import asyncio
from typing import Any

from aiohttp import web
from pydantic import ValidationError

from voiced.common.limits import checked_text
from voiced.errors import VoicedError
from voiced.multiagent.requests import TaskRequest
from voiced.multiagent.router import VIA
from voiced.plans import Message, Plan
from voiced.server.web import MAX_JSON_BYTES, body, fields, runtime_of
from voiced.store.tasks import Row
from voiced.tools.signature import mistakes

TASK = r"/tasks/{id:\d{1,18}}"

routes = web.RouteTableDef()


@routes.post("/message")
async def message(request: web.Request) -> web.Response:
    try:
        asked = Message.model_validate_json((await body(request, MAX_JSON_BYTES)).removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        raise VoicedError(f'The body must be JSON, as in {{"userMessage": "Hello"}}. {mistakes(error)}.') from None
    instructions = await runtime_of(request).dispatcher.instructions(
        asked, passed_on=VIA in request.headers.get("Via", "")
    )
    return web.json_response(Plan(instructions=instructions).model_dump(by_alias=True))


@routes.get("/agents")
async def agents(request: web.Request) -> web.Response:
    runtime = runtime_of(request)
    rows = [
        {
            "id": key,
            "name": agent.profile.name,
            "description": runtime.registry.descriptions[key],
            "model": agent.models.first.name,
            "voice": agent.profile.voice or None,
            "tools": list(agent.tools),
            "current": agent is runtime.dispatcher.current,
        }
        for key, agent in runtime.registry.agents.items()
    ]
    return web.json_response({"agents": rows})


@routes.get("/tasks")
async def tasks(request: web.Request) -> web.Response:
    if not (count := request.query.get("count", "20")).isdecimal() or len(count) > 10:
        raise VoicedError("count must be a whole number.")
    rows = await asyncio.to_thread(runtime_of(request).tasks.rows.latest, int(count))
    return web.json_response({"tasks": [_shown(request, row) for row in rows]})


@routes.post("/tasks")
async def add_task(request: web.Request) -> web.Response:
    agent, text = await fields(request, {"agent": "researcher", "text": "Find the source of the Nile."})
    if not (runtime := runtime_of(request)).jobs.background:
        raise VoicedError("Only the daemon has a background. Start it with `voiced run`.")
    task = await runtime.tasks.start(TaskRequest.from_user(runtime.registry.find(agent), checked_text(text)))
    return web.json_response(_shown(request, task.row))


@routes.get(TASK)
async def task(request: web.Request) -> web.Response:
    row = await asyncio.to_thread((runtime := runtime_of(request)).tasks.rows.get, int(request.match_info["id"]))
    trace = await asyncio.to_thread(runtime.agent.traces.of_task, row.started)
    return web.json_response(_shown(request, row) | {"trace": trace})


@routes.post(f"{TASK}/cancel")
async def cancel_task(request: web.Request) -> web.Response:
    tasks, number = runtime_of(request).tasks, int(request.match_info["id"])
    if number not in tasks.live:
        raise VoicedError(
            f"Task {number} has already ended: it is {(await asyncio.to_thread(tasks.rows.get, number)).status}."
        )
    runtime_of(request).jobs.cancel(tasks.live[number])
    return web.json_response({})


@routes.get("/workers")
async def workers(request: web.Request) -> web.Response:
    runtime = runtime_of(request)
    return web.json_response(await runtime.tasks.queue.census(list(runtime.registry.agents)))


def _shown(request: web.Request, row: Row) -> dict[str, Any]:
    row = live.row if (live := runtime_of(request).tasks.live.get(row.id)) else row
    mask = runtime_of(request).masker
    facts = row.model_dump(include={"id", "status", "started", "ended", "tries", "worker"})
    return facts | {"agent": row.order["agent"], "text": mask(row.request), "result": mask(row.text)}
