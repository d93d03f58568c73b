"""Answers as Home Assistant 2026.12 does with its demo devices."""

import re

from aiohttp import web
from support.servers import Server

TOKEN = "a-long-lived-token"


class HomeAssistant(Server):
    """As the real one, it acts on loose wordings for which its preview finds nothing."""

    def __init__(self):
        super().__init__()
        self.previews = True
        self.entities = {
            "light.bed_light": ["off", "Bed Light", None, "bed light"],
            "switch.decorative": ["on", "Decorative", None, "decorative"],
            "switch.relay": ["off", "Relay 2", None, "side gate"],
            "lock.front_door": ["locked", "Front Door", None, "front door"],
            "cover.garage_door": ["closed", "Garage Door", "garage", "gandalf"],
            "cover.office_blind": ["open", "Office Blind", "blind", "office blind"],
        }
        """The state, name, device class and alias of each."""

    def routes(self):
        return [
            web.get("/v1/api/states", self.states),
            web.post("/v1/api/conversation/process", self.process),
            web.get("/v1/api/websocket", self.websocket),
        ]

    def named(self, text):
        return [key for key, (*_, alias) in self.entities.items() if alias in text.lower()]

    def check(self, request):
        if request.headers.get("Authorization") != f"Bearer {TOKEN}":
            raise web.HTTPUnauthorized

    async def states(self, request):
        self.check(request)
        return web.json_response(
            [
                {"entity_id": key, "state": state, "attributes": {"friendly_name": name, "device_class": kind}}
                for key, (state, name, kind, _) in self.entities.items()
            ]
        )

    async def process(self, request):
        self.check(request)
        self.requests.append(text := (await request.json())["text"])
        success = [{"name": self.entities[key][1], "type": "entity", "id": key} for key in self.named(text)]
        kind, speech, data = "action_done", "Done", {"success": success, "failed": []}
        if not success:
            kind, speech, data = "error", "Sorry, I couldn't understand that", {"code": "no_intent_match"}
        elif text.lower().startswith("is "):
            kind, speech = "query_answer", "Yes"
        elif state := re.search(r"\b(on|off)\b", text):
            self.entities[success[0]["id"]][0], speech = state[0], f"Turned {state[0]} the light"
        response = {"speech": {"plain": {"speech": speech, "extra_data": None}}, "response_type": kind, "data": data}
        return web.json_response({"response": response, "conversation_id": "1", "continue_conversation": False})

    async def websocket(self, request):
        await (socket := web.WebSocketResponse()).prepare(request)
        await socket.send_json({"type": "auth_required"})
        if (await socket.receive_json())["access_token"] != TOKEN or not self.previews:
            await socket.send_json({"type": "auth_invalid", "message": "Invalid access token or password"})
            return socket
        await socket.send_json({"type": "auth_ok"})
        [text] = (asked := await socket.receive_json())["sentences"]
        targets = {key: {"matched": True} for key in self.named(text)}
        exact = re.match(r"(?i)(turn o\w+|open|close|(un)?lock|is) ", text)
        result = {"targets": targets, "match": bool(targets)} if exact else None
        await socket.send_json({"id": asked["id"], "type": "result", "success": True, "result": {"results": [result]}})
        return socket
