"""Stand-ins for Groq, Speaches and wyoming-openwakeword, with the habits of each."""

import asyncio
import struct
from contextlib import asynccontextmanager, suppress

from aiohttp import web
from support.servers import Server, trickle
from wyoming.event import Event, async_read_event, async_write_event

WAV_HEADER = struct.pack("<4sI8sIHHIIHH4sI", b"RIFF", 0, b"WAVEfmt ", 16, 1, 1, 22_050, 44_100, 2, 16, b"data", 0)


class Groq(Server):
    """Its voices take 200 characters. Each character comes back as 100 samples."""

    def routes(self):
        return [web.post("/v1/audio/transcriptions", self.transcribe), web.post("/v1/audio/speech", self.speak)]

    async def use(self, model, text):
        self.requests.append(text)

    async def transcribe(self, request):
        await self.use((form := await request.post())["model"], "")
        form["file"].file.close()
        return await trickle(request, b"{") if self.trickles else web.json_response({"text": "Hello."})

    async def speak(self, request):
        if not 0 < len(text := (body := await request.json())["input"]) <= 200:
            return web.json_response({"error": {"message": "input must be 200 characters or fewer"}}, status=400)
        await self.use(body["model"], text)
        sound = WAV_HEADER + bytes(200 * len(text))
        return await trickle(request, sound) if self.trickles else web.Response(body=sound)


class Speaches(Groq):
    """It loads a model on demand, which lasts until `may_load` is set. Clear `loaded` for five idle minutes."""

    MODELS = ("whisper-1", "tts-1", "Systran/faster-whisper-large-v3", "speaches-ai/Kokoro-82M-v1.0-ONNX")

    def __init__(self):
        super().__init__()
        self.loaded, self.may_load = set(), asyncio.Event()

    def routes(self):
        return [*super().routes(), web.get("/api/ps", self.ps)]

    async def ps(self, _):
        return web.json_response({"models": list(self.loaded)})

    async def use(self, model, text):
        self.requests.append(text)
        if model not in self.MODELS:
            raise web.HTTPNotFound
        if model not in self.loaded:
            await self.may_load.wait()
            self.loaded.add(model)


@asynccontextmanager
async def wyoming(serve):
    """Yields the address of a server that runs `serve(read, write)` for each connection."""

    async def connected(reader, writer):
        with suppress(OSError):
            await serve(lambda: async_read_event(reader), lambda *event: async_write_event(Event(*event), writer))
        writer.close()

    async with await asyncio.start_server(connected, "127.0.0.1") as server:
        yield f"127.0.0.1:{server.sockets[0].getsockname()[1]}"


class OpenWakeWord:
    """Given no name that it knows, it listens for okay_nabu. Any sound is taken to hold the word `said`."""

    def __init__(self, *names):
        self.names, self.said = list(names or ("okay_nabu", "hey_jarvis", "hey_mycroft", "alexa")), ""
        self.listened_for = []

    async def serve(self, read, write):
        names = ["okay_nabu"]
        while event := await read():
            if event.type == "describe":
                models = [{"name": name, "phrase": name.replace("_", " ").title()} for name in self.names]
                await write("info", {"wake": [{"name": "openwakeword", "models": models}]})
            elif event.type == "detect":
                names = [name for name in event.data.get("names") or () if name in self.names] or names
            elif event.type == "audio-stop":
                self.listened_for.append(names)
                await (write("detection", {"name": self.said}) if self.said in names else write("not-detected"))
