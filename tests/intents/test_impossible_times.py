"""An answer with a time that cannot be gives no value. Whole requests are in `tests/dialogues`."""

import pytest
from support.dialogues import Starter

from voiced import Agent, parse, tool


@pytest.mark.parametrize(("answer", "exists"), [("The 30th of February", False), ("The 30th of March", True)])
async def test_no_piece_of_it_is_taken_for_the_answer(answer, exists):
    booked = []

    @tool(examples=["book a room", "book a room for {when: Friday}", "reserve a room"], effect="adds")
    def book(when: parse.When) -> None:
        booked.append(when.day.month)

    async with Agent(Starter(), tools=[book], ask=lambda _: answer) as agent:
        reply = await agent.act("Book a room")
    assert (booked, "no such date" in reply.text) == ([3] * exists, not exists)
