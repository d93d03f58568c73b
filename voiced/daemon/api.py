"""The control API: HTTP on a Unix socket. `docs/api.md` describes each route."""

import asyncio
import itertools
import logging
import math
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import asdict
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from voiced.audio import files
from voiced.audio.vad import has_speech
from voiced.conversation import signals, words
from voiced.daemon import routines_api, team_api
from voiced.daemon.event_streams import stream_events, watching_since
from voiced.daemon.host import Host
from voiced.daemon.web import HOST, body, text_of
from voiced.errors import VoicedError, explain
from voiced.limits import MAX_AUDIO_BYTES
from voiced.response import Response
from voiced.samples import PLAY_RATE, silence

routes = web.RouteTableDef()


@routes.get("/status")
async def status(request: web.Request) -> web.Response:
    return web.json_response(request.app[HOST].status())


@routes.post("/ask")
async def ask(request: web.Request) -> web.Response:
    text = await text_of(request)
    reply = await request.app[HOST].assistant.ask(text, watching_since(request))
    response = reply.work.response if reply.work else Response("", "intent")
    answer = {"transcript": text, "text": reply.text, "route": response.route}
    answer |= {"agent": response.agent} if len(request.app[HOST].assistant.team.cast.agents) > 1 else {}
    calls = [asdict(call) for call in response.tool_calls]
    return web.json_response(answer | {"tool_calls": calls} | ({"question": reply.question} if reply.question else {}))


@routes.get("/plugins")
async def plugins(request: web.Request) -> web.Response:
    return web.json_response({"plugins": request.app[HOST].plugins.report()})


@routes.post("/say")
async def say(request: web.Request) -> web.Response:
    reply = await request.app[HOST].assistant.say(await text_of(request))
    return web.json_response({"text": reply.text})


@routes.post("/listen")
async def listen(request: web.Request) -> web.Response:
    request.app[HOST].assistant.push()
    return web.json_response({})


@routes.post("/stop")
async def stop(request: web.Request) -> web.Response:
    request.app[HOST].assistant.signal(signals.Hushed())
    return web.json_response({})


@routes.post("/{switch:mute|unmute}")
async def mute(request: web.Request) -> web.Response:
    await asyncio.shield(request.app[HOST].mute(request.match_info["switch"] == "mute"))
    return web.json_response({})


@routes.post("/reload")
async def reload(request: web.Request) -> web.Response:
    await asyncio.shield(request.app[HOST].reload())  # A client that leaves must not stop it half-way.
    return web.json_response({})


@routes.get("/conversation")
async def conversation(request: web.Request) -> web.Response:
    turns = request.app[HOST].history.records
    return web.json_response({"turns": [{"started": t.started, "request": t.request, "reply": t.reply} for t in turns]})


@routes.delete("/conversation")
async def delete_conversation(request: web.Request) -> web.Response:
    await request.app[HOST].history.delete()
    await request.app[HOST].assistant.team.tasks.cancel_deleted()
    return web.json_response({})


@routes.post("/conversation")
async def start_afresh(request: web.Request) -> web.Response:
    request.app[HOST].history.clear()
    return web.json_response({})


@routes.post("/transcribe")
async def transcribe(request: web.Request) -> web.Response:
    audio = await asyncio.to_thread(files.decode, await body(request, MAX_AUDIO_BYTES))
    text = ""
    if await asyncio.to_thread(has_speech, audio):
        text = await (await request.app[HOST].assistant.parts.transcriber()).transcribe(audio)
    return web.json_response({"text": "" if words.is_empty(text) else text})


@routes.post("/synthesize")
async def synthesize(request: web.Request) -> web.Response:
    parts = request.app[HOST].assistant.parts
    narration = parts.narration(whole=True)
    narration.write(await text_of(request))
    narration.finish()
    await narration.run(await parts.voice(), ahead=math.inf)
    sound = narration.track.read(narration.track.length)
    return web.Response(
        body=files.encode_wav(silence(0) if sound is None else sound, PLAY_RATE), content_type="audio/wav"
    )


routes.get("/events")(stream_events)


@web.middleware
async def _errors_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except web.HTTPException as error:
        return web.json_response({"error": error.text}, status=error.status)
    except web.RequestPayloadError:
        return web.json_response({"error": "The body is not encoded as its headers say."}, status=400)
    except Exception as error:
        message = request.app[HOST].plugins.masker(explain(error))
        return web.json_response({"error": message}, status=400 if isinstance(error, VoicedError) else 500)


@asynccontextmanager
async def application(host: Host, *guards: Middleware, prefixes: Sequence[str] = ("",)) -> AsyncIterator[web.AppRunner]:
    app = web.Application(middlewares=[_errors_as_json, *guards])
    app[HOST] = host
    for prefix, route in itertools.product(prefixes, [*routes, *routines_api.routes, *team_api.routes]):
        assert isinstance(route, web.RouteDef)
        app.router.add_route(route.method, prefix + route.path, route.handler)
    quiet = logging.Logger("aiohttp", logging.CRITICAL)  # It would log a malformed request, words and all.
    runner = web.AppRunner(app, logger=quiet, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)
    await runner.setup()
    try:
        yield runner
    finally:
        await runner.cleanup()


@asynccontextmanager
async def serving(host: Host, path: Path) -> AsyncIterator[None]:
    async with application(host) as runner:
        try:
            await web.SockSite(runner, _private_socket(path)).start()
            yield
        finally:
            path.unlink(missing_ok=True)


def _private_socket(path: Path) -> socket.socket:
    """Nobody can connect before it listens, so the mode is set in time."""
    server = socket.socket(socket.AF_UNIX)
    try:
        path.unlink(missing_ok=True)
        server.bind(str(path))
        path.chmod(0o600)
    except OSError as error:
        raise VoicedError(f"Cannot make the socket {path}: {error}. Check XDG_RUNTIME_DIR.") from error
    return server
