"""The control API's routes for agents, tasks and workers."""

import asyncio
from typing import Any

from aiohttp import web
from pydantic import ValidationError

from voiced.daemon.web import HOST, MAX_JSON_BYTES, body, fields
from voiced.errors import VoicedError
from voiced.limits import checked_text
from voiced.plans import Message, Plan
from voiced.store.tasks import Row
from voiced.team.orders import Order
from voiced.team.router import VIA
from voiced.team.team import Team
from voiced.tools.signature import mistakes

TASK = r"/tasks/{id:\d{1,18}}"

routes = web.RouteTableDef()


@routes.post("/message")
async def message(request: web.Request) -> web.Response:
    try:
        asked = Message.model_validate_json((await body(request, MAX_JSON_BYTES)).removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        raise VoicedError(f'The body must be JSON, as in {{"userMessage": "Hello"}}. {mistakes(error)}.') from None
    instructions = await _team(request).instructions(asked, passed_on=VIA in request.headers.get("Via", ""))
    return web.json_response(Plan(instructions=instructions).model_dump(by_alias=True))


@routes.get("/agents")
async def agents(request: web.Request) -> web.Response:
    team = _team(request)
    rows = [
        {
            "id": key,
            "name": actor.profile.name,
            "description": team.cast.descriptions[key],
            "model": actor.models.first.name,
            "voice": actor.profile.voice or None,
            "tools": list(actor.tools),
            "current": actor is team.current,
        }
        for key, actor in team.cast.agents.items()
    ]
    return web.json_response({"agents": rows})


@routes.get("/tasks")
async def tasks(request: web.Request) -> web.Response:
    if not (count := request.query.get("count", "20")).isdecimal() or len(count) > 10:
        raise VoicedError("count must be a whole number.")
    rows = await asyncio.to_thread(_team(request).tasks.rows.latest, int(count))
    return web.json_response({"tasks": [_shown(request, row) for row in rows]})


@routes.post("/tasks")
async def add_task(request: web.Request) -> web.Response:
    agent, text = await fields(request, {"agent": "researcher", "text": "Find the source of the Nile."})
    if not (team := _team(request)).tasks.has_background:
        raise VoicedError("Only the daemon has a background. Start it with `voiced run`.")
    task = await team.tasks.start(Order.from_user(team.cast.find(agent), checked_text(text)))
    return web.json_response(_shown(request, task.row))


@routes.get(TASK)
async def task(request: web.Request) -> web.Response:
    row = await asyncio.to_thread((team := _team(request)).tasks.rows.get, int(request.match_info["id"]))
    trace = await asyncio.to_thread(team.cast.front.traces.of_task, row.started)
    return web.json_response(_shown(request, row) | {"trace": trace})


@routes.post(f"{TASK}/cancel")
async def cancel_task(request: web.Request) -> web.Response:
    tasks, number = _team(request).tasks, int(request.match_info["id"])
    if number not in tasks.live:
        raise VoicedError(
            f"Task {number} has already ended: it is {(await asyncio.to_thread(tasks.rows.get, number)).status}."
        )
    tasks.live[number].cancel()
    return web.json_response({})


@routes.get("/workers")
async def workers(request: web.Request) -> web.Response:
    team = _team(request)
    return web.json_response(await team.tasks.queue.census(list(team.cast.agents)))


def _shown(request: web.Request, row: Row) -> dict[str, Any]:
    row = live.row if (live := _team(request).tasks.live.get(row.id)) else row
    mask = request.app[HOST].plugins.masker
    facts = row.model_dump(include={"id", "status", "started", "ended", "tries", "worker"})
    return facts | {"agent": row.order["agent"], "text": mask(row.request), "result": mask(row.text)}


def _team(request: web.Request) -> Team:
    return request.app[HOST].assistant.team
