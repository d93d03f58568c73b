"""The control API: HTTP on a Unix socket. `docs/api.md` describes each route."""

import asyncio
import json
import math
import os
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from voiced import events
from voiced.audio import files
from voiced.audio.vad import has_speech
from voiced.conversation import signals, words
from voiced.daemon.assistant import Assistant
from voiced.errors import VoicedError, explain
from voiced.limits import MAX_AUDIO_BYTES, checked_text
from voiced.response import Response
from voiced.samples import PLAY_RATE, silence

EVENT_BACKLOG = 1000
"""A client that falls this far behind is disconnected."""

ASSISTANT = web.AppKey("assistant", Assistant)
routes = web.RouteTableDef()


@routes.get("/status")
async def status(request: web.Request) -> web.Response:
    assistant = request.app[ASSISTANT]
    return web.json_response({"state": assistant.state, "ready": assistant.listening.is_set(), "pid": os.getpid()})


@routes.post("/ask")
async def ask(request: web.Request) -> web.Response:
    text = await _text(request)
    reply = await request.app[ASSISTANT].ask(text)
    response = reply.work.response if reply.work else Response("", "intent")
    answer = {"transcript": text, "text": reply.text, "route": response.route}
    calls = [asdict(call) for call in response.tool_calls]
    return web.json_response(answer | {"tool_calls": calls} | ({"question": reply.question} if reply.question else {}))


@routes.get("/plugins")
async def plugins(request: web.Request) -> web.Response:
    return web.json_response({"plugins": request.app[ASSISTANT].parts.actor.plugins.report()})


@routes.post("/say")
async def say(request: web.Request) -> web.Response:
    reply = await request.app[ASSISTANT].say(await _text(request))
    return web.json_response({"text": reply.text})


@routes.post("/listen")
async def listen(request: web.Request) -> web.Response:
    request.app[ASSISTANT].signal(signals.Pushed())
    return web.json_response({})


@routes.post("/stop")
async def stop(request: web.Request) -> web.Response:
    request.app[ASSISTANT].signal(signals.Hushed())
    return web.json_response({})


@routes.post("/transcribe")
async def transcribe(request: web.Request) -> web.Response:
    audio = await asyncio.to_thread(files.decode, await request.read())
    text = ""
    if await asyncio.to_thread(has_speech, audio):
        text = await (await request.app[ASSISTANT].parts.transcriber()).transcribe(audio)
    return web.json_response({"text": "" if words.is_empty(text) else text})


@routes.post("/synthesize")
async def synthesize(request: web.Request) -> web.Response:
    parts = request.app[ASSISTANT].parts
    narration = parts.narration(whole=True)
    narration.write(await _text(request))
    narration.finish()
    await narration.run(await parts.voice(), ahead=math.inf)
    sound = narration.track.read(narration.track.length)
    return web.Response(
        body=files.encode_wav(silence(0) if sound is None else sound, PLAY_RATE), content_type="audio/wav"
    )


@routes.get("/events")
async def stream_events(request: web.Request) -> web.StreamResponse:
    assistant, backlog = request.app[ASSISTANT], asyncio.Queue[events.Event]()

    def enqueue(event: events.Event) -> None:
        if backlog.qsize() < EVENT_BACKLOG:
            backlog.put_nowait(event)
        elif request.transport:
            request.transport.abort()

    enqueue(events.StateChanged(assistant.state))
    assistant.subscribers.append(enqueue)
    try:
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        while True:
            await response.write(f"data: {json.dumps((await backlog.get()).to_json())}\n\n".encode())
    finally:
        assistant.subscribers.remove(enqueue)


async def _text(request: web.Request) -> str:
    try:
        text = (await request.json())["text"]
    except (ValueError, LookupError, TypeError, RecursionError):
        text = None
    if not isinstance(text, str):
        raise VoicedError('The body must be JSON, as in {"text": "Hello"}.')
    return checked_text(text)


@web.middleware
async def _errors_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except web.HTTPException as error:
        return web.json_response({"error": error.text}, status=error.status)
    except Exception as error:
        return web.json_response({"error": explain(error)}, status=400 if isinstance(error, VoicedError) else 500)


@asynccontextmanager
async def serving(assistant: Assistant, path: Path) -> AsyncIterator[None]:
    app = web.Application(middlewares=[_errors_as_json], client_max_size=MAX_AUDIO_BYTES)
    app[ASSISTANT] = assistant
    app.add_routes(routes)
    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.SockSite(runner, _private_socket(path)).start()
        yield
    finally:
        path.unlink(missing_ok=True)
        await runner.cleanup()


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
