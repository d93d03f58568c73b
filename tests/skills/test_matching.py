"""All the bundled plugins together, as the daemon has them."""

import ast
from pathlib import Path

import pytest
from support.command import write_hook

import voiced
from voiced import Agent, Config
from voiced.runtime import Runtime

DURATIONS = {
    "10 minutes": 600, "ten minutes": 600, "forty-five seconds": 45, "90 secs": 90, "one minute": 60, "a minute": 60,
    "an hour": 3600, "half an hour": 1800, "a half hour": 1800, "half a minute": 30, "a quarter of an hour": 900,
    "quarter of an hour": 900, "a quarter hour": 900, "three quarters of an hour": 2700, "3/4 of an hour": 2700,
    "an hour and a half": 5400, "one and a half hours": 5400, "1.5 hours": 5400, "1½ hours": 5400, "1 1/2 hours": 5400,
    "two hours and a quarter": 8100, "two and a half minutes": 150, "two point five minutes": 150, "1h30m": 5400,
    "1 hour 20 minutes": 4800, "one hour, twenty minutes and five seconds": 4805, "a minute thirty": 90, "5min": 300,
    "an hour and ten": 4200, "a hundred and twenty seconds": 120, "a couple of minutes": 120, "2 days": 172_800,
    "hour and a half": 5400, "twenty five minutes": 1500,
}  # fmt: skip
ADJECTIVES = {
    "12-minute": 720, "twelve minute": 720, "forty-five-second": 45, "thirty second": 30, "half-hour": 1800,
    "two-and-a-half-minute": 150, "one-hour": 3600, "1.5-hour": 5400, "hour-and-a-half": 5400, "quarter-hour": 900,
    "1 hour 15 minute": 4500,
}  # fmt: skip
AFTER = {
    "Set a timer for {}.": None, "Timer for {}": None, "timer, {}": None, "Can you time me for {}, please?": None,
    "Timer for, um, about {}": None,
    "Count down {}.": None, "Set a pasta timer for {}.": "pasta", "egg timer {}": "egg", "I need a timer for {}": None,
    "Set a timer for {} for the rice.": "rice", "Start a timer called laundry for {}.": "laundry",
    "Set a timer for {} called green tea": "green tea", "Put {} on the timer.": None,
}  # fmt: skip
BEFORE = {
    "Start, a {} timer.": None,
    "{} timer": None,
    "Set a {} pasta timer.": "pasta",
    "A {} timer for the eggs": "eggs",
}

OURS = {
    "How much time is left on the pasta timer?": "list_timers",
    "Add five minutes to the timer.": "add_to_timer",
    "Cancel the 10-minute timer.": "cancel_timer",
    "Wake me up at half past six.": "set_alarm",
    "Set an alarm for 7:30 a.m. on weekdays.": "set_alarm",
    "Do I have any alarms set for tomorrow?": "list_alarms",
    "Turn off my 6 a.m. alarm.": "cancel_alarm",
    "Remind me to water the ferns at 5.": "set_reminder",
    "What time is it in São Paulo?": "get_time",
    "What's today's date?": "get_date",
    "How many days until Christmas?": "days_until",
    "What's 15% of 80?": "calculate",
    "How many feet are in 3 meters?": "convert_units",
    "Put eggs on the shopping list.": "add_to_list",
    "Remember that I don't like olives.": "remember",
    "Turn it down a bit.": "set_volume",
    "Set the volume to 40%.": "set_volume",
    "Mute the speakers.": "mute_volume",
    "Next track.": "control_media",
    "Go to example.org.": "open_url",
    "Will it snow in Oslo this weekend?": "get_weather",
    "Do I need an umbrella?": "get_weather",
    "Search the web for sourdough starters.": "search_web",
    "Convert 20 pounds to dollars.": "convert_currency",
    "Hey Travis, say that again.": "repeat_reply",
    "Speak more slowly.": "change_speed",
    "What can you do?": "list_skills",
}
NOT_OURS = [
    "Don't set a timer for ten minutes.", "How do I set an alarm?", "Should I set a timer for 10 minutes?",
    "What time is my train to Leeds?", "What time is it in Narnia?", "What is the capital of Peru?",
    "What is the temperature in the oven?", "What is the temperature of the sun?",
    "Add Sam to my contact list.", "What is 1984?",
    "How many people are in a jury?", "Set a timer for 5 minutes and order a pizza.", "When is the next bus?",
    "Turn up the lights.", "Open the garage door.", "Hey tomorrow turn it up.", "Lovely weather.",
    "Add that to my shopping list.", "Read report.pdf", "Remember that film with the shark?",
    "What's the temperature for chicken?", "Remind me of your name.",
    "Remind me what a gerund is.", "Set an alarm for 7, no wait.", "Who wrote Weather Report's best song?",
]  # fmt: skip


@pytest.fixture
async def match():
    runtime = Runtime(Config())

    async def match(text):
        reading = await runtime.agent.toolbox.read(text, None, model_has_tools=True)
        return (reading.intents[0].tool, reading.intents[0].arguments) if reading and reading.intents else None

    yield match
    assert [(row["name"], row["error"]) for row in runtime.plugins.report() if row["health"] != "ok"] == []
    await runtime.close()


async def test_every_ordinary_way_to_say_a_duration(match):
    for frames, spans in ((AFTER, DURATIONS), (BEFORE, ADJECTIVES)):
        for frame, name in frames.items():
            for span, seconds in spans.items():
                wanted = {"seconds": seconds} | ({"name": name} if name else {})
                assert await match(frame.format(span)) == ("start_timer", wanted), frame.format(span)


async def test_requests_reach_their_tools_and_the_rest_are_left_to_the_model(match):
    assert {text: (await match(text) or [None])[0] for text in OURS} == OURS
    assert {text: found for text in NOT_OURS if (found := await match(text))} == {}


async def test_the_users_own_tool_takes_the_place_of_a_bundled_one():
    write_hook(
        "window",
        """
        from voiced import hookimpl, tool

        @tool(sentences=["what is the weather"])
        def get_weather():
            return "Look outside."

        @hookimpl
        def register_tools():
            return [get_weather]
        """,
    )
    async with Agent(plugins=None) as agent:
        assert (await agent.act("What's the weather?")).text == "Look outside."
        assert "read_page" in agent.available_tools


def test_they_use_only_the_public_api():
    for file in (folder := Path(__file__).parents[2] / "plugins").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("voiced"):
                public = node.module == "voiced" and {name.name for name in node.names} <= {*voiced.__all__}
                assert public or node.module.startswith(file.relative_to(folder).parts[0]), file
