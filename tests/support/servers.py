"""Local HTTP servers that answer as the providers do, for the real litellm, openai and elevenlabs clients to call."""

import asyncio
import json
import re
import socket
from contextlib import asynccontextmanager

import numpy as np
from aiohttp import web
from aiohttp.test_utils import TestServer

USAGE = {"prompt_tokens": 21, "completion_tokens": 7, "total_tokens": 28}


def unused_url():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return f"http://127.0.0.1:{probe.getsockname()[1]}/v1"


def schema_fault(body):
    """What llama.cpp or Gemini would say against a request's schemas, if anything."""
    reply, tools = json.dumps(body.get("response_format", "")), json.dumps(body.get("tools", ""))
    if "tools" in body and "response_format" in body:
        return "Function calling with a response mime type: 'application/json' is unsupported"
    if any(int(bound) >= 2000 for bound in re.findall(r'"m(?:in|ax)(?:Length|Items)": (\d+)', reply + tools)):
        return "Failed to initialize samplers: failed to parse grammar"
    if re.search(r'"pattern": "(?!\^[^"]*\$")', reply + tools):
        return "JSON schema conversion failed: Pattern must start with '^' and end with '$'"
    return None


def as_ollama_reads(schema):
    """What is left of a parameter's schema in Ollama, which has no `$ref`, `allOf`, `oneOf` or `const`."""
    kept = {key: schema[key] for key in ("type", "items", "description", "enum", "required") if key in schema}
    if "anyOf" in schema:
        kept["anyOf"] = [as_ollama_reads(option) for option in schema["anyOf"]]
    if "properties" in schema:
        kept["properties"] = {name: as_ollama_reads(inner) for name, inner in schema["properties"].items()}
    return kept


async def trickle(request, body):
    """Answer a little at a time, and never finish. No single read has long to wait."""
    await (response := web.StreamResponse()).prepare(request)
    await response.write(body)
    while True:
        await response.write(b"  ")
        await asyncio.sleep(0.02)


class Server:
    def __init__(self):
        self.trickles = False
        self.requests = []
        self.refusal = None
        """A status and a JSON body to answer with instead."""

    @asynccontextmanager
    async def running(self):
        app = web.Application()
        app.add_routes(self.routes())
        async with TestServer(app) as server:
            self.url = str(server.make_url("/v1"))
            yield self

    def refuse(self):
        return web.json_response(self.refusal[1], status=self.refusal[0])


class ChatServer(Server):
    """OpenAI's streamed chat completions. At each `|` in the reply it waits for `go_on`.

    `calls` holds a list of (name, arguments) for each of the next requests, which get those and no text.
    `always_calls` is one such list, for every message of the user's. Speech needs it: drafts would use `calls` up.
    `replies` holds the next ones, before `reply` is used. At a `~` in one, the connection drops.
    With a `thought`, it thinks first unless told not to, and wants that back with each call, as DeepSeek does.
    It refuses a request with any of the `unknown` arguments.
    """

    def __init__(self):
        super().__init__()
        self.reply = "Lima is the capital."
        self.go_on, self.hung_up = asyncio.Event(), asyncio.Event()
        self.connections, self.keys = set(), set()
        self.calls, self.always_calls, self.replies = [], [], []
        self.thought, self.unknown = "", set()
        self.pages, self.looked_up = {}, []
        """The JSON at each path that can be fetched, or an event to hang on; and the requests for any path."""

    def routes(self):
        return [web.post("/v1/chat/completions", self.complete), web.get("/{path:.*}", self.page)]

    async def page(self, request):
        self.looked_up.append(request)
        if isinstance(page := self.pages.get(request.path), asyncio.Event):
            await page.wait()
        return web.json_response(page) if isinstance(page, dict | list) else web.Response(status=404)

    @property
    def messages(self):
        """Of the latest request, after the system prompt."""
        return [message.get("content") for message in self.requests[-1]["messages"][1:]]

    async def complete(self, request):
        self.requests.append(await request.json())
        self.connections.add(request.transport.get_extra_info("peername"))
        self.keys.add(request.headers.get("Authorization"))
        if self.refusal:
            return self.refuse()
        if fault := self.fault(body := self.requests[-1]):
            return web.json_response({"error": {"message": fault, "type": "invalid_request_error"}}, status=400)
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        for piece in re.findall(".{1,4}", self.thought if self.thinks(body) else ""):
            await response.write(self.chunk({"reasoning_content": piece}))
        usual = self.always_calls if body["messages"][-1]["role"] == "user" else []
        calls = self.calls.pop(0) if self.calls else usual
        for index, (name, arguments) in enumerate(calls):
            opening = {"id": f"call_{len(self.requests)}_{index}", "type": "function", "function": {"name": name}}
            pieces = [{"function": {"arguments": piece}} for piece in re.findall(".{1,5}", json.dumps(arguments))]
            for piece in [opening, *pieces]:
                await response.write(self.chunk({"tool_calls": [{"index": index, **piece}]}))
        text = "" if calls else self.replies.pop(0) if self.replies else self.reply
        try:
            for piece in re.findall(r"[|~]|[^|~]{1,4}", text):
                if piece == "~":
                    request.transport.close()
                    return response
                await (self.go_on.wait() if piece == "|" else response.write(self.chunk({"content": piece})))
        except asyncio.CancelledError:
            self.hung_up.set()
            raise
        await response.write_eof(self.chunk({}, "tool_calls" if calls else "stop", usage=USAGE) + b"data: [DONE]\n\n")
        return response

    def thinks(self, body):
        off = body.get("thinking") == {"type": "disabled"} or body.get("reasoning_effort") == "none"
        return self.thought and not off and body.get("chat_template_kwargs", {}).get("enable_thinking", True)

    def fault(self, body):
        if unknown := self.unknown & body.keys():
            return f"Unrecognized request argument supplied: {min(unknown)}"
        calls = [message for message in body["messages"] if message.get("tool_calls")]
        if self.thinks(body) and not all(message.get("reasoning_content") for message in calls):
            return "The reasoning_content in the thinking mode must be passed back to the API."
        return schema_fault(body)

    def chunk(self, delta, finish=None, **more):
        choices = [{"index": 0, "delta": delta, "finish_reason": finish}]
        body = {"id": "1", "object": "chat.completion.chunk", "created": 0, "model": "test", "choices": choices}
        return f"data: {json.dumps(body | more)}\n\n".encode()


class OllamaServer(Server):
    """Ollama's own API. A load lasts until `may_load` is set, and is aborted if the request that began it hangs up."""

    def __init__(self):
        super().__init__()
        self.may_load, self.loaded, self.loads = asyncio.Event(), None, 0
        self.may_load.set()
        self.longest_window, self.calls_tools = 131_072, True
        self.shown = {}
        """Each tool's parameters, as the model would see them."""

    @property
    def host(self):
        return self.url.removesuffix("/v1").removeprefix("http://")

    def routes(self):
        gets = [web.get("/api/tags", self.tags), web.get("/api/ps", self.ps)]
        return [*gets, web.post("/api/show", self.show), web.post("/api/chat", self.chat)]

    async def ps(self, _):
        if not self.loaded:
            return web.json_response({"models": []})
        name, window = self.loaded
        name += "" if ":" in name else ":latest"
        return web.json_response(
            {"models": [{"name": name, "context_length": min(window or 4096, self.longest_window)}]}
        )

    async def show(self, _):
        return web.json_response({"capabilities": ["completion"] + ["tools"] * self.calls_tools})

    async def tags(self, _):
        return web.json_response({"models": [{"name": "nomic-embed-text"}, {"name": "llama3.2:latest", "size": 2e9}]})

    async def chat(self, request):
        self.requests.append(body := await request.json())
        if body.get("think", False) not in (True, False, "low", "medium", "high"):
            return web.json_response({"error": f"invalid think value: {body['think']}"}, status=400)
        if body.get("tools") and not self.calls_tools:
            return web.json_response({"error": f"{body['model']} does not support tools"}, status=400)
        for function in (tool["function"] for tool in body.get("tools") or ()):
            self.shown[function["name"]] = as_ollama_reads(function["parameters"])["properties"]
        if self.loaded != (wanted := (body["model"], body.get("options", {}).get("num_ctx"))):
            self.loads += 1
            await self.may_load.wait()
            self.loaded = wanted
        message = {"role": "assistant", "content": "Hi." if body["messages"] else ""}
        return web.json_response({"model": body["model"], "message": message, "done": True})


class ElevenLabsServer(Server):
    def __init__(self):
        super().__init__()
        self.heard, self.lists_voices = "Hello.", True
        self.pcm = (8000 * np.sin(np.arange(12_000) / 10)).astype("<i2").tobytes()

    def routes(self):
        return [
            web.post("/v1/text-to-speech/{voice}/stream", self.speak),
            web.post("/v1/speech-to-text", self.transcribe),
            web.get("/v2/voices", self.voices),
        ]

    async def speak(self, request):
        self.requests.append({**await request.json(), **request.query, **request.match_info, **request.headers})
        if self.refusal:
            return self.refuse()
        if self.trickles:
            return await trickle(request, self.pcm[:2000])
        response = web.StreamResponse()
        await response.prepare(request)
        for start in range(0, len(self.pcm), 777):
            await response.write(self.pcm[start : start + 777])
        return response

    async def transcribe(self, request):
        form = dict(await request.post())
        with form["file"].file as file:
            self.requests.append(form | {"file": file.read()})
        if self.refusal:
            return self.refuse()
        if self.trickles:
            return await trickle(request, b"{")
        return web.json_response({"language_code": "en", "language_probability": 1, "text": self.heard, "words": []})

    async def voices(self, _):
        if not self.lists_voices:
            message = "The API key you used is missing the permission voices_read to execute this operation."
            return web.json_response({"detail": {"status": "missing_permissions", "message": message}}, status=401)
        return web.json_response({"voices": [{"voice_id": "first"}], "has_more": False, "total_count": 1})
