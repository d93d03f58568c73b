"""A model on Ollama sees the whole of a tool's parameters."""

import enum
import json
import os
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, Field
from support.desk import configured
from support.servers import OllamaServer

from voiced import Agent, ToolCall, tool
from voiced.testing import ScriptedModel


class Room(enum.Enum):
    HALL = "hall"
    ATTIC = "attic"


class Dim(BaseModel):
    kind: Literal["dim"]
    level: int


class Off(BaseModel):
    kind: Literal["off"]


class Task(BaseModel):
    title: str
    then: "Task | None" = None


def plan(room: Room, action: Annotated[Dim | Off, Field(discriminator="kind")], task: Task) -> str:
    """Plan the lights.

    Args:
        room: Which room?
    """
    return "Planned."


def with_schema(**schema):
    return tool(name="plan", parameters=schema)(lambda **_: "Planned.")


async def shown(given):
    async with OllamaServer().running() as server:
        os.environ["OLLAMA_HOST"] = server.host
        async with Agent(config=configured(llm={"model": "ollama_chat/test"}), tools=[given]) as agent:
            await agent.act("Hello.")
    assert "$ref" not in json.dumps(server.requests)
    return server.shown["plan"]


async def test_enums_unions_and_nested_models():
    room, action, task = (await shown(plan)).values()
    assert room == {"type": "string", "enum": ["hall", "attic"], "description": "Which room?"}
    assert [option["properties"]["kind"]["enum"] for option in action["anyOf"]] == [["dim"], ["off"]]
    inner = task["properties"]["then"]["anyOf"][0]
    assert inner["properties"]["title"] == {"type": "string"}
    assert inner["properties"]["then"]["anyOf"][0] == {"type": "object"}


@pytest.mark.parametrize(
    "schema",
    [
        {"properties": {"to": {"allOf": [{"$ref": "#/definitions/a"}]}}, "definitions": {"a": {"const": 1}}},
        {"properties": {"from": {"const": 1}, "to": {"$ref": "#/properties/from"}}},
        {"$ref": "#/$defs/all", "$defs": {"all": {"properties": {"to": {"const": 1}}}}},
        {"properties": {"to": {"$ref": "#/$defs/a", "const": 1}}, "$defs": {"a": {"$ref": "#/$defs/a"}}},
        {"properties": {"to": {"$ref": "#/$defs/missing", "const": 1}, "again": {"$ref": "#"}}},
    ],
)
async def test_references_as_servers_write_them(schema):
    assert (await shown(with_schema(**schema)))["to"] == {"enum": [1]}


async def test_definitions_that_all_refer_to_each_other_stay_within_bounds():
    links = {name: {"$ref": f"#/$defs/{name}"} for name in "abcdefgh"}
    definitions = {name: {"type": "object", "properties": links} for name in links}
    parameters = await shown(with_schema(properties=links, **{"$defs": definitions}))
    assert all(parameter["properties"].keys() == links.keys() for parameter in parameters.values())
    assert len(json.dumps(parameters)) < 25_000


async def test_arguments_are_checked_at_any_depth():
    def nested(title):
        return {"title": "a", "then": {"title": "b", "then": {"title": "c", "then": {"title": title}}}}

    model = ScriptedModel([ToolCall("plan", nested("d")), ToolCall("plan", nested(4))], "Fine.")
    async with Agent(model, tools=[with_schema(**Task.model_json_schema())], accept_all=True) as agent:
        right, wrong = (await agent.act("Hello.")).tool_calls
    assert (right.result, wrong.result) == ("Planned.", None)
