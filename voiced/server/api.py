"""The control API: HTTP on a Unix socket. `docs/api.md` describes each route."""

import asyncio
import itertools
import logging
import math
import socket
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from voiced.audio import files
from voiced.audio.vad import has_speech
from voiced.backends import Transcript
from voiced.common.limits import MAX_AUDIO_BYTES, checked_text
from voiced.common.samples import PLAY_RATE, silence
from voiced.common.screen_lock import LockedMeanwhile
from voiced.daemon.daemon import Daemon
from voiced.errors import VoicedError, explain
from voiced.language import choose, speaking
from voiced.response import Response
from voiced.server import agents_api, guests_api, routines_api
from voiced.server.event_streams import stream_events, watching_since
from voiced.server.web import DAEMON, body, fields, runtime_of, text_of
from voiced.turn_taking import signals

routes = web.RouteTableDef()


@routes.get("/status")
async def status(request: web.Request) -> web.Response:
    return web.json_response(request.app[DAEMON].status())


@routes.post("/ask")
async def ask(request: web.Request) -> web.Response:
    text, language = await fields(request, {"text": "Hello", "language": ""})
    reply = await runtime_of(request).session.ask(text := checked_text(text), watching_since(request), language)
    response = reply.work.response if reply.work else Response("", "intent")
    answer = {"transcript": text, "text": reply.text, "route": response.route}
    answer |= {"agent": response.agent} if len(runtime_of(request).registry.agents) > 1 else {}
    calls = [asdict(call) for call in response.tool_calls]
    return web.json_response(answer | {"tool_calls": calls} | ({"question": reply.question} if reply.question else {}))


@routes.get("/plugins")
async def plugins(request: web.Request) -> web.Response:
    return web.json_response({"plugins": runtime_of(request).plugins.report()})


@routes.post("/say")
async def say(request: web.Request) -> web.Response:
    runtime, text = runtime_of(request), await text_of(request)
    private = not runtime.agent.lock.allows("say")
    if not (private and await runtime.agent.lock.is_locked()):
        with suppress(LockedMeanwhile):
            return web.json_response({"text": (await runtime.session.say(text, private)).text})
    await asyncio.to_thread(runtime.announcements.add, "voiced", time.time(), checked_text(text))
    return web.json_response({"text": "", "waiting": True})


@routes.post("/listen")
async def listen(request: web.Request) -> web.Response:
    runtime_of(request).session.push()
    return web.json_response({})


@routes.post("/typing")
async def switch_typing(request: web.Request) -> web.Response:
    [action], session = await fields(request, {"action": ""}), runtime_of(request).session
    if action not in ("", "start", "stop"):
        raise VoicedError('The action must be "start" or "stop". With none, it does whichever is due.')
    if on := action == "start" if action else not session.dictation.on:
        await session.dictate(by_hotkey=True)
    else:
        session.signal(signals.Dictating(False))
    return web.json_response({"dictating": on})


@routes.get("/dictation")
async def last_dictation(request: web.Request) -> web.Response:
    return web.json_response({"text": runtime_of(request).session.dictation.last})


@routes.post("/dictation")
async def dictate_recording(request: web.Request) -> web.Response:
    audio = await asyncio.to_thread(files.decode, await body(request, MAX_AUDIO_BYTES))
    text = await runtime_of(request).session.dictation.of_recording(audio, request.query.get("type") == "true")
    return web.json_response({"text": text})


@routes.post("/stop")
async def stop(request: web.Request) -> web.Response:
    runtime_of(request).session.signal(signals.Hushed())
    return web.json_response({})


@routes.post("/{switch:mute|unmute}")
async def mute(request: web.Request) -> web.Response:
    await asyncio.shield(request.app[DAEMON].mute(request.match_info["switch"] == "mute"))
    return web.json_response({})


@routes.post("/reload")
async def reload(request: web.Request) -> web.Response:
    await asyncio.shield(request.app[DAEMON].reload())  # A client that leaves must not stop it half-way.
    return web.json_response({})


@routes.get("/conversation")
async def conversation(request: web.Request) -> web.Response:
    turns = request.app[DAEMON].history.records
    return web.json_response({"turns": [{"started": t.started, "request": t.request, "reply": t.reply} for t in turns]})


@routes.delete("/conversation")
async def delete_conversation(request: web.Request) -> web.Response:
    await request.app[DAEMON].history.delete()
    await runtime_of(request).tasks.cancel_deleted()
    return web.json_response({})


@routes.post("/conversation")
async def start_afresh(request: web.Request) -> web.Response:
    request.app[DAEMON].history.clear()
    return web.json_response({})


@routes.post("/transcribe")
async def transcribe(request: web.Request) -> web.Response:
    audio = await asyncio.to_thread(files.decode, await body(request, MAX_AUDIO_BYTES))
    runtime, heard = runtime_of(request), Transcript("")
    if await asyncio.to_thread(has_speech, audio):
        heard = Transcript.of(await (await runtime.speech.transcriber()).transcribe(audio))
    if choose(runtime.config.listen.languages, heard.language).turn_cues.is_empty(heard.text):
        return web.json_response({"text": ""})
    return web.json_response({"text": heard.text} | ({"language": heard.language} if heard.language else {}))


@routes.post("/synthesize")
async def synthesize(request: web.Request) -> web.Response:
    speech, text = runtime_of(request).speech, await text_of(request)
    with speaking(await runtime_of(request).language_of(text)):
        narration = speech.narration(whole=True)
        narration.write(text)
        narration.finish()
        await narration.run(await speech.voice(), ahead=math.inf)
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
        message = runtime_of(request).masker(explain(error))
        return web.json_response({"error": message}, status=400 if isinstance(error, VoicedError) else 500)


@web.middleware
async def _in_the_users_language(request: web.Request, handler: Handler) -> web.StreamResponse:
    with speaking(runtime_of(request).language):
        return await handler(request)


@asynccontextmanager
async def application(
    daemon: Daemon, *guards: Middleware, prefixes: Sequence[str] = ("",)
) -> AsyncIterator[web.AppRunner]:
    app = web.Application(middlewares=[_errors_as_json, _in_the_users_language, *guards])
    app[DAEMON] = daemon
    every = [*routes, *routines_api.routes, *agents_api.routes, *guests_api.routes]
    for prefix, route in itertools.product(prefixes, every):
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
async def serving(daemon: Daemon, path: Path) -> AsyncIterator[None]:
    async with application(daemon) as runner:
        try:
            await web.SockSite(runner, _private_socket(path)).start()
            yield
        finally:
            path.unlink(missing_ok=True)


def _private_socket(path: Path) -> socket.socket:
    """Bind a socket that only its owner can open. The mode is set before it listens, so nobody gets in first."""
    server = socket.socket(socket.AF_UNIX)
    try:
        path.unlink(missing_ok=True)
        server.bind(str(path))
        path.chmod(0o600)
    except OSError as error:
        raise VoicedError(f"Cannot make the socket {path}: {error}. Check XDG_RUNTIME_DIR.") from error
    return server
