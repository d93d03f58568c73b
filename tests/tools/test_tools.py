import asyncio
import threading
from typing import Annotated

import pytest
from pydantic import BaseModel, Field
from support.plugins import plugin

from voiced import Agent, Context, Tool, ToolCall, VoicedError, events, tool
from voiced.testing import Conversation, ScriptedModel
from voiced.tools.tool import ToolSpec


async def call(given, **arguments):
    model = ScriptedModel(ToolCall(ToolSpec.of(given).name, arguments), "Fine.")
    [result] = (await Agent(model, tools=[given]).act("Hello.")).tool_calls
    return result, model


class Place(BaseModel):
    city: str


@tool
def forecast(place: Place, days: Annotated[int, Field(le=7)] = 1, json: bool = False) -> dict:
    """Tell the weather.

    Args:
        place: Where.
    """
    return {"city": place.city, "days": days}


async def test_the_schema_comes_from_the_signature_and_docstring():
    result, model = await call(forecast, place={"city": "Oslo"}, days="2", json=None)
    function = model.requests[0].tools[0]["function"]
    assert (function["description"], function["parameters"]["required"]) == ("Tell the weather.", ["place"])
    assert function["parameters"]["properties"]["place"]["description"] == "Where."
    assert result.result == '{"city":"Oslo","days":2}'
    assert forecast(Place(city="Bern"))["city"] == "Bern"


async def test_every_mistake_in_the_arguments_goes_back_to_the_model():
    _, model = await call(forecast, days=9, colour="red")
    told = model.requests[1].messages[-1]["content"]
    assert all(word in told for word in ("Error", "place", "days", "colour"))


async def test_an_explicit_schema_is_enforced():
    schema = {"properties": {"n": {"type": "integer", "minimum": 1}}, "required": ["n"]}
    given = tool(name="count", parameters=schema)(lambda **arguments: arguments["n"])
    assert (await call(given, n=3))[0].result == "3"
    assert "minimum" in (await call(given, n=0))[0].error


async def test_a_class_or_a_method_is_a_tool():
    class RollCall(Tool):
        """Call a name."""

        def validate(self, name):
            return name.islower() and "Names have capitals."

        async def run(self, name: str):
            return f"{name} is here."

    class Counter:
        count = 5

        @tool
        def read(self):
            return self.count

    assert (await call(RollCall, name="ada"))[0].error == "Names have capitals."
    assert (await call(Counter().read))[0].result == "5"
    assert Agent(tools=[RollCall()]).available_tools == ["roll_call"]


@pytest.mark.parametrize("fault", [ZeroDivisionError(), SystemExit(1), StopIteration(), asyncio.CancelledError()])
@pytest.mark.parametrize("is_async", [False, True])
async def test_whatever_a_tool_raises_is_an_error_for_the_model(fault, is_async):
    def now():
        raise fault

    async def later():
        now()

    result, _ = await call(later if is_async else now)
    assert result.result is None
    assert "failed" in result.error


async def test_a_tool_that_ignores_its_timeout_is_left_behind_and_not_run_again():
    runs, release = [], threading.Event()

    @tool(timeout=0.05)
    def stuck():
        runs.append(1)
        release.wait()

    response = await Agent(ScriptedModel(ToolCall("stuck"), ToolCall("stuck"), "No luck."), tools=[stuck]).act("Hi.")
    release.set()
    assert ["0.05 s" in call.error for call in response.tool_calls] == [True, True]
    assert runs == [1]


async def test_the_calls_of_one_step_run_side_by_side():
    meeting = threading.Barrier(3, timeout=30)

    def meet(name: str):
        meeting.wait()
        return name

    model = ScriptedModel([ToolCall("meet", {"name": name}) for name in "abc"], "Met.")
    assert [call.result for call in (await Agent(model, tools=[meet]).act("Hi.")).tool_calls] == list("abc")


async def test_an_oversized_result_is_cut_and_says_so():
    result, _ = await call(tool(name="dump")(lambda: "x" * 1_000_000))
    assert len(result.result) < 5000
    assert result.result.endswith("of 1,000,000 characters are shown.]")


@pytest.mark.parametrize(("given", "advice"), [(lambda: 1, "cannot name"), (3, "not a tool")])
def test_something_that_cannot_be_a_tool_is_refused(given, advice):
    with pytest.raises(VoicedError, match=advice):
        Agent(tools=[given])


class Settings(BaseModel):
    cups: int = 1


@tool(sentences=["make tea"])
async def tea(context: Context):
    context.say("Boiling.")
    kind = await context.ask("Which kind?")
    context.state.setdefault("made", []).append(context.settings.cups)
    context.cancel_announcement(context.announce("Never mind.", after=1))
    context.announce(f"Your {kind} is ready.", after=240)
    return f"That makes {sum(context.state['made'])}."


def test_the_context_speaks_asks_reads_settings_schedules_and_remembers_across_restarts(tmp_path):
    for made in (2, 4):
        kitchen = plugin(tools=[tea], register_settings=lambda: Settings)
        with Conversation(kitchen, settings={"cups": "2"}, database=tmp_path / "db") as chat:
            assert chat.say("Make tea.", answers=["green"]).text == f"That makes {made}."
            assert chat.announcements == ["Your green is ready."] * (made // 2)
    [reply] = [event for event in chat.events if isinstance(event, events.Replied)]
    assert reply.text == "Boiling.\nWhich kind?\nThat makes 4."


async def test_waiting_for_the_user_uses_up_no_time_limit():
    @tool(timeout=1, sentences=["ask me"])
    async def patient(context: Context):
        return await context.ask("Well?")

    agent = Agent(tools=[patient], max_seconds=1, ask=lambda _: asyncio.sleep(1.2, "At last."))
    assert (await agent.act("Ask me.")).text == "At last."


def test_a_matched_tools_result_is_never_json_and_its_refusal_is_the_reply():
    @tool(sentences=["check {room}"])
    def check(room: str):
        if room != "hall":
            raise VoicedError(f"There is no {room}.")
        return {"air_temperature": 20.0, "open": ["door", "window"]}

    chat = Conversation(plugin(tools=[check]))
    assert chat.say("Check hall.").text == "air temperature: 20, open: door, window"
    assert chat.say("Check attic.").text == "There is no attic."
