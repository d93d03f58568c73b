"""How often a real model makes the right call, through litellm: `tool_calls.py MODEL [API_BASE]`."""

import asyncio
import sys
from collections import Counter
from typing import Literal

from voiced import Agent, Config, Duration, VoicedError


def start_timer(seconds: Duration) -> str:
    """Start a countdown timer."""
    return f"A timer is running for {seconds} seconds."


def room_temperature(room: str) -> str:
    """Read the thermometer in a room of the house."""
    return f"It is 19 degrees in the {room}."


def switch_light(room: str, state: Literal["on", "off"]) -> str:
    """Switch a room's light on or off."""
    return f"The {room} light is {state}."


def add_to_shopping_list(item: str) -> str:
    """Add one item to the shopping list."""
    return f"Added {item}."


CASES = {
    "Set a timer for five minutes.": ("start_timer", 300),
    "Give me a 45 second countdown.": ("start_timer", 45),
    "Time two minutes for me.": ("start_timer", 120),
    "I need a timer for one hour.": ("start_timer", 3600),
    "How warm is the kitchen?": ("room_temperature", "kitchen"),
    "What's the temperature in the bedroom?": ("room_temperature", "bedroom"),
    "Is it cold in the garage?": ("room_temperature", "garage"),
    "Check the thermometer in the attic.": ("room_temperature", "attic"),
    "Turn on the light in the hall.": ("switch_light", "hall", "on"),
    "Kitchen light off, please.": ("switch_light", "kitchen", "off"),
    "Switch the bathroom light off.": ("switch_light", "bathroom", "off"),
    "It's dark in the office, put the light on.": ("switch_light", "office", "on"),
    "Add eggs to the shopping list.": ("add_to_shopping_list", "eggs"),
    "We need to buy rice.": ("add_to_shopping_list", "rice"),
    "Put soap on my list.": ("add_to_shopping_list", "soap"),
    "Remember to get lemons at the shop.": ("add_to_shopping_list", "lemons"),
    "What is the capital of Peru?": None,
    "Who wrote Hamlet?": None,
    "Tell me a joke.": None,
    "Good morning.": None,
}


async def main(model: str, api_base: str = "") -> None:
    tools, scores = [start_timer, room_temperature, switch_light, add_to_shopping_list], Counter[str]()
    config = Config.model_validate({"llm": {"model": model, "api_base": api_base, "timeout_seconds": 120}})
    for request, wanted in CASES.items():
        async with Agent(config=config, tools=tools, temperature=0, max_tokens=100, max_seconds=300) as agent:
            try:
                response = await agent.act(request)
            except VoicedError as error:
                print(f"error  {request} {error}", flush=True)
                continue
        made = [(call.name, *call.arguments.values()) for call in response.tool_calls if not call.error]
        right = [sorted(str(part).lower() for part in call) for call in made] == (
            [sorted(map(str, wanted))] if wanted else []
        )
        scores["calls" if wanted else "plain"] += right and not response.limit
        print(f"{'right' if right else 'wrong'}  {request} {made} {response.text!r}", flush=True)
    needing = sum(map(bool, CASES.values()))
    print(f"Exactly the right call: {scores['calls']} of {needing}.")
    print(f"Rightly no call: {scores['plain']} of {len(CASES) - needing}.")


asyncio.run(main(*sys.argv[1:]))
