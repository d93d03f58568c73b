"""Answers as Home Assistant 2026.12 does with its demo devices."""

import re

from aiohttp import web
from support.servers import Server

TOKEN = "a-long-lived-token"
TRIGGER = "turn on the bed light for guests"
"""The sentence of an automation, which may do anything."""


class HomeAssistant(Server):
    """As the real one, it acts on each clause and on loose wordings, for which its preview finds nothing."""

    def __init__(self):
        super().__init__()
        self.previews = True
        self.entities = {
            "light.bed_light": ["off", "Bed Light", None, "bed light"],
            "switch.decorative": ["on", "Decorative", "outlet", "decorative"],
            "switch.relay": ["off", "Relay 2", None, "side gate"],
            "lock.front_door": ["locked", "Front Door", None, "front door"],
            "cover.garage_door": ["closed", "Garage Door", "garage", "gandalf"],
            "cover.office_blind": ["open", "Office Blind", "blind", "office blind"],
            "switch.pump": ["off", "Pump", None, "pump"],
            "script.welcome": ["off", "Welcome", None, "welcome"],
            "scene.party": ["unknown", "Party", None, "party"],
            "valve.mains": ["closed", "Mains", "water", "mains"],
            "switch.oven": ["off", "Oven", "outlet", "oven"],
        }
        """The state, name, device class and alias of each."""

    def routes(self):
        return [
            web.get("/v1/api/states", self.states),
            web.post("/v1/api/conversation/process", self.process),
            web.post("/v1/api/services/homeassistant/turn_{state}", self.switch),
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
        elif text.lower().startswith("is ") and " and " not in text:
            kind, speech = "query_answer", "Yes"
        elif state := re.search(r"\b(on|off)\b", text):
            self.entities[success[0]["id"]][0], speech = state[0], f"Turned {state[0]} the light"
        response = {"speech": {"plain": {"speech": speech, "extra_data": None}}, "response_type": kind, "data": data}
        return web.json_response({"response": response, "conversation_id": "1", "continue_conversation": False})

    async def switch(self, request):
        self.check(request)
        self.entities[(await request.json())["entity_id"]][0] = request.match_info["state"]
        return web.json_response([])

    def preview(self, text):
        if text == TRIGGER:
            return {"match": True, "source": "trigger", "sentence_template": TRIGGER}
        for key in self.named(text):
            name = f"(the )?{self.entities[key][3]}"
            for intent, sentence in {
                "HassTurnOn": rf"(turn o(n|ff)|open|close|(un)?lock|run|activate) {name}|{name} o(n|ff)",
                "HassGetState": rf"is {name} \w+",
            }.items():
                if re.fullmatch(sentence, text):
                    targets = {key: {"matched": True}}
                    return {"match": True, "source": "builtin", "intent": {"name": intent}, "targets": targets}
        return None

    async def websocket(self, request):
        await (socket := web.WebSocketResponse()).prepare(request)
        await socket.send_json({"type": "auth_required"})
        if (await socket.receive_json())["access_token"] != TOKEN or not self.previews:
            await socket.send_json({"type": "auth_invalid", "message": "Invalid access token or password"})
            return socket
        await socket.send_json({"type": "auth_ok"})
        if (asked := await socket.receive_json())["type"] == "config/entity_registry/get_entries":
            result = {key: {"aliases": [None, self.entities[key][3]]} for key in asked["entity_ids"]}
        else:
            result = {"results": [self.preview(text.lower()) for text in asked["sentences"]]}
        await socket.send_json({"id": asked["id"], "type": "result", "success": True, "result": result})
        return socket
