import asyncio
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from voiced import Agent, Model, ToolCall, TransientError, VoicedError, events, tool

CALLS = st.lists(st.sampled_from(["look", "wait", "fail", "launch", "missing"]), max_size=3)
STEP = st.tuples(st.sampled_from(["", "One moment. Let me see.", "Fault"]), CALLS)
TURN = st.tuples(
    st.lists(STEP, max_size=3),
    st.lists(st.sampled_from(["Yes.", "No.", "Yes, but not that one.", None]), max_size=4),
    st.integers(0, 14),
)
"""What the model does, what the user answers, and after how many events they cut in."""


class Fickle(Model):
    def __init__(self):
        self.steps, self.requests = [], []

    async def stream(self, request):
        self.requests.append(request.messages[1:])
        text, calls = self.steps.pop(0) if self.steps else ("That is all.", [])
        if text == "Fault":
            raise TransientError("Busy.")
        for word in text.split():
            yield f"{word} "
            await asyncio.sleep(0)
        for name in calls:
            yield ToolCall(name, {}, "same")


def assert_valid(messages):
    """As the strictest providers demand."""
    unanswered, seen, last = [], set(), "assistant"
    for message in messages:
        if message["role"] == "tool":
            assert message["tool_call_id"] == unanswered.pop(0)
        else:
            assert not unanswered
            assert (message["role"] == "user") == (last == "assistant")
            unanswered = [call["id"] for call in message.get("tool_calls", ())]
            assert len(seen | {*unanswered}) == len(seen) + len(unanswered)
            seen.update(unanswered)
        assert message["content"] or unanswered
        last = message["role"]
    assert not unanswered


async def converse(turns):
    answers, yeses, launches, seen = [], [], [], []

    async def look():
        return "Seen."

    async def wait():
        await asyncio.sleep(0.002)

    async def fail():
        raise VoicedError("No.")

    @tool(confirm=True)
    async def launch():
        launches.append(len(launches) < len(yeses))

    async def answer(_):
        await asyncio.sleep(0)
        said = answers.pop(0) if answers else None
        yeses.extend([said] * (said == "Yes."))
        return said

    async with Agent(model := Fickle(), tools=[look, wait, fail, launch], ask=answer, max_retries=0) as agent:
        agent.on(events.Event, seen.append)
        for model.steps, answers[:], patience in turns:
            seen.clear()
            turn = asyncio.create_task(agent.act("What now?"))
            while len(seen) < patience and not turn.done():
                await asyncio.sleep(0)
            turn.cancel()
            with suppress(asyncio.CancelledError, VoicedError):
                await turn
        for messages in [*model.requests, agent.messages]:
            assert_valid(messages)
    assert all(launches)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(TURN, min_size=1, max_size=4))
async def test_wherever_a_turn_is_cut_off_the_history_is_valid_and_no_tool_runs_without_its_yes(turns):
    await converse([(list(steps), answers, patience) for steps, answers, patience in turns])
