"""Who answers."""

import json
import os

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from support.command import voiced, write_config, write_hook
from support.desk import desk
from support.routines import everything_in, noting, offered_in
from support.servers import unused_url
from support.team import configured, crew, plan, sections

from voiced import Agent, Config, Instruction, Phrase, Synthesizer, ToolCall, VoicedError, events, tool
from voiced.common.samples import silence
from voiced.config import load_config
from voiced.language.agents import Address
from voiced.languages.en.addressing import address, without_later

KEYS = ["writer", "travel_agent", "assistant"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ask the writer to draft a poem.", Address("writer", "draft a poem.")),
        ("Hey, could you ask my Travel Agent, where is warm?", Address("travel_agent", "where is warm?")),
        ("ask the writer about commas", Address("writer", "Tell me about commas")),
        ("Writer, one more verse", Address("writer", "one more verse")),
        ("@travel-agent Oslo\nin May", Address("travel_agent", "Oslo\nin May")),
        ("Shorten this @writer please", Address("writer", "Shorten this please")),
        ("@writer", Address("writer", "")),
        ("Switch to the writer, please.", Address("writer", "")),
        ("Let me talk to the travel agent", Address("travel_agent", "")),
        ("Switch back.", Address("", "")),
        ("Mail bob@writer.org", None),
        ("Who is the writer of Emma?", None),
        ("Ask the writers guild", None),
        ("Don't ask the writer to do it", None),
        ("Switch to the writer's page", None),
    ],
)
def test_an_agent_is_addressed_by_its_name(text, expected):
    assert address(text, KEYS) == expected


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("Research bees and tell me when you're done.", "Research bees"),
        ("Look into bees. Let me know once it’s ready, please!", "Look into bees"),
        ("Compare the two, in the background", "Compare the two"),
        ("Sort these. Do it in the background.", "Sort these"),
        ("Describe a cat with mountains in the background", None),
        ("Tell me when you're done.", None),
    ],
)
def test_the_user_can_say_that_they_will_not_wait(text, rest):
    assert without_later(text) == rest


async def test_naming_an_agent_asks_no_other_model_and_all_share_the_conversation():
    mine, models = crew([noting("spell", []), noting("fetch", [])], front=[], writer=["Roses.", "Violets."])
    writer = {"role": "a poet", "tools": ["spell"]}
    async with Agent(plugins=[mine], config=configured("writer", routed=True, writer=writer)) as agent:
        agent.on("agent", (seen := []).append)
        response = await agent.act("Ask the writer to make a rhyme.")
        await agent.act("@writer Another.")
    assert (response.text, response.agent, seen[0].id, models["front"].requests) == ("Roses.", "writer", "writer", [])
    first, second = models["writer"].requests
    assert (first.messages[-1]["content"], offered_in(first)) == ("make a rhyme.", {"spell"})
    assert "You are Writer, a poet" in first.messages[0]["content"]
    assert "Roses." in everything_in(second)


async def test_a_switch_lasts_and_the_skills_still_answer():
    mine, _ = crew([tool(name="ping", sentences=["ping"])(lambda: "Pong.")], front=["Me."], writer=["Words."])
    async with Agent(plugins=[mine], config=configured("writer", writer={"tools": []})) as agent:
        said = ["Switch to the writer.", "Who is it?", "Ping", "Switch back.", "Who is it?"]
        replies = [(await agent.act(text)).text for text in said]
    assert replies == ["You are talking to Writer.", "Words.", "Pong.", "You are talking to Assistant.", "Me."]


async def test_a_request_is_read_once():
    claimed = []

    def claim_request(text):
        claimed.append(text)
        return ToolCall("ping")

    mine, _ = crew(
        [tool(name="ping", effect="reads")(lambda: "Pong.")], {"claim_request": claim_request}, front=[], writer=[]
    )
    async with Agent(plugins=[mine], config=configured("writer", routed=True)) as agent:
        assert ((await agent.act("Marco")).text, claimed) == ("Pong.", ["Marco"])


async def test_a_plan_runs_in_order_and_later_agents_see_earlier_results():
    route = plan(("researcher", "Find a fact about bees."), ("writer", "Make it rhyme."))
    mine, models = crew(front=[route], researcher=["Bees dance."], writer=["They prance."])
    async with Agent(plugins=[mine], config=configured("researcher", "writer", routed=True)) as agent:
        assert (await agent.act("A bee poem, with a fact.")).text == "Bees dance.\nThey prance."
        assert agent.messages[0]["content"] == "A bee poem, with a fact."
    assert "- researcher: The researcher." in everything_in(models["front"].requests[0])
    assert models["writer"].requests[0].messages[-1]["content"].endswith("What Researcher answered\nBees dance.")


@pytest.mark.parametrize(
    "route", ["Sure!", plan(("nobody", "Hi.")), plan(), plan(*[("writer", "a")] * 9), VoicedError("x")]
)
async def test_if_routing_fails_the_default_agent_answers(route):
    mine, models = crew(front=[route, "Hello."], writer=[])
    async with Agent(plugins=[mine], config=configured("writer", routed=True)) as agent:
        assert (await agent.act("Hi there.")).text == "Hello."
    assert models["front"].requests[1].messages[-1]["content"] == "Hi there."


async def test_a_plugin_can_replace_the_router():
    def route_request(text, agents):
        assert list(agents) == ["assistant", "writer"]
        return [Instruction(agent_id="writer", prompt=text.upper())] if "poem" in text else 1 / 0

    mine, models = crew(hooks={"route_request": route_request}, front=["Hello."], writer=["Roses."])
    async with Agent(plugins=[mine], config=configured("writer", routed=True)) as agent:
        assert [(await agent.act(text)).text for text in ("a poem", "hi")] == ["Roses.", "Hello."]
    assert models["writer"].requests[0].messages[-1]["content"] == "A POEM"


async def test_an_outside_router_gets_a_filtered_message_and_its_plan_is_followed():
    def filter_request(request):
        for message in request.messages:
            message["content"] = message["content"].replace("Ada", "someone")
        return request

    async def message(request):
        received.append(await request.json())
        return web.json_response(text=plan(("Writer", "Draft it."), ("", "Check it.")))

    app, received = web.Application(), []
    app.router.add_post("/message", message)
    mine, _ = crew(hooks={"filter_request": filter_request}, front=["Fine.", "Alone."], writer=["Dear Ada."])
    async with TestServer(app) as server:
        config = configured("writer", routed=True, router={"url": str(server.make_url("/message"))})
        async with Agent(plugins=[mine], config=config) as agent:
            assert (await agent.act("Write to Ada.")).text == "Dear Ada.\nFine."
            await server.close()
            assert (await agent.act("Again.")).text == "Alone."
    assert received == [
        {
            "userMessage": "Write to someone.",
            "currentFile": "",
            "selectedAgent": {"id": "assistant", "name": "Assistant", "lastMessage": {}},
            "mentionedFiles": [],
            "mentionedFolders": [],
            "actions": [],
            "mentionedAgents": [],
            "universalAgentLastMessage": "",
        }
    ]


async def test_one_agent_is_asked_once_and_offered_nothing_more():
    mine, _ = crew(front=["Hello."])
    async with Agent(plugins=[mine], config=Config(llm={"model": "front"})) as agent:
        assert ((await agent.act("Ask the assistant to say hello.")).text, agent.available_tools) == ("Hello.", [])


async def test_each_agent_speaks_in_its_own_voice():
    class Mouth(Synthesizer):
        sample_rate = 16_000

        def __init__(self, config):
            self.name = config.piper.voice

        async def synthesize(self, phrase: Phrase):
            said.append((self.name, phrase.text))
            yield silence(160) + 0.1

    said, hooks = [], {"register_synthesizers": lambda: {"piper": Mouth}}
    route = plan(("writer", "Write."), ("assistant", "Check."))
    mine, _ = crew(hooks=hooks, front=[route, "Good."], writer=["Roses."])
    own = sections("writer", routed=True, writer={"voice": "hers"}, piper={"voice": "mine"}, voice={"auto_speak": True})
    async with desk(with_plugins=[mine], **own) as here:
        await here.session.ask("A poem.")
        assert [event.id for event in here.seen(events.AgentChanged)] == ["writer", "assistant"]
    assert said == [("hers", "Roses."), ("mine", "Good.")]


async def test_agents_come_from_the_config_and_plugins_and_a_variable_overrides_a_model():
    write_config('[Agents.Travel-Agent]\ndescription = "Plans trips."\ntools = ["get_weather"]')
    write_hook(
        "poet",
        """
        from voiced import hookimpl

        @hookimpl
        def register_agents():
            return {"poet": {"role": "a poet", "model": "openai/small", "voice": "en_US-john-medium"}}
        """,
    )
    os.environ.update(VOICED_AGENTS__POET__MODEL="openai/large", VOICED_AGENTS__ASSISTANT__MODEL="openai/usual")
    rows = {row["id"]: row for row in json.loads((await voiced("agents", "--json")).out)}
    assert {key: row["model"] for key, row in rows.items()} == {
        "assistant": "openai/usual",
        "poet": "openai/large",
        "travel_agent": "openai/usual",
    }
    assert (rows["poet"]["voice"], rows["travel_agent"]["tools"]) == ("en_US-john-medium", ["get_weather"])
    assert "travel_agent: Plans trips." in (await voiced("agents")).out


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ('[agents.writer]\nrol = "x"', "Did you mean agents.writer.role"),
        ('[agents.Travel-Agent]\nmode = "calm"', "agents.travel_agent.mode should be"),
        ('[agents]\nmodel = "x"', "agents.NAME.model"),
        ('[queue]\nurl = "localhost:6379"', "queue.url should be a Redis URL"),
        ('[queue]\nurl = "redis://:hunter2/x@host"', "written as %2F"),
        ("[api]\nport = 8000", "needs api.token"),
        ('[api]\nport = 8000\ntoken = "hunter2"', "api.token should have 16"),
    ],
)
def test_a_mistake_in_the_settings_names_its_fix(text, advice):
    write_config(text)
    with pytest.raises(VoicedError, match=advice) as fault:
        load_config()
    assert "hunter2" not in str(fault.value)


async def test_a_specialist_asks_before_a_tool_as_the_default_agent_would():
    done = []
    mine, _ = crew([noting("pay", done)], front=[], clerk=[ToolCall("pay"), "No."])
    async with Agent(plugins=[mine], config=configured("clerk", agent={"mode": "guided"})) as agent:
        await agent.act("@clerk Pay.")
    assert not done


async def test_an_agent_that_the_router_chose_asks_as_the_default_agent_would_and_one_that_was_named_need_not():
    done = []
    mine, _ = crew(
        [noting("pay", done, confirm=True)], front=[plan(("clerk", "Pay."))], clerk=[ToolCall("pay"), "Ok."] * 2
    )
    async with Agent(plugins=[mine], config=configured("clerk", routed=True, clerk={"accept_all": True})) as agent:
        await agent.act("Thanks.")
        assert not done
        await agent.act("@clerk Pay.")
    assert done == ["pay"]


async def test_a_specialists_server_does_not_get_the_default_agents_key(chat):
    llm = {"model": "openai/front", "api_base": unused_url(), "api_key": "only-for-the-front"}
    async with Agent(config=Config(llm=llm, agents={"geo": {"model": "openai/geo", "api_base": chat.url}})) as agent:
        assert (await agent.act("Ask geo where Lima is.")).text == chat.reply
    assert "Bearer only-for-the-front" not in chat.keys
