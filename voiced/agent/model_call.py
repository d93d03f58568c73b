"""One request to the model, and its reply sorted into prose and calls."""

from collections.abc import Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field

from voiced.agent.claims import ClaimFilter
from voiced.agent.core import AgentCore
from voiced.agent.history import Message, tokens
from voiced.agent.timeline import Timeline
from voiced.agent.written_calls import WrittenCalls
from voiced.backends import Model, ModelRequest, ToolCall, Usage
from voiced.llm.choice import is_small
from voiced.llm.fallback import ModelHandle
from voiced.llm.thoughts import ThoughtFilter
from voiced.tools.tool import ToolSpec

ROOM_FOR_TALK = 8192
"""Tokens of a large window that the tools leave free. Of a smaller one they leave half."""
REPLY_ROOM = 512
"""Tokens of the window that are kept for the reply."""


@dataclass
class ModelOutput:
    """The prose and the tool calls in one reply from the model."""

    text: str = ""
    calls: list[ToolCall] = field(default_factory=list)
    false_claim: bool = False
    """The model claimed an action that no tool had done, and that part was withheld."""
    had_tools: bool = False


async def request_for(
    agent: AgentCore, model: Model, context: Sequence[str], current: Sequence[Message]
) -> ModelRequest:
    profile, window = agent.profile, model.context_tokens
    situation, time = agent.situation.now() if agent.situation and model.supports_tools else ("", "")
    system = {"role": "system", "content": "\n\n".join([agent.system_prompt, *filter(None, [situation]), *context])}
    specs: list[ToolSpec] = []
    size = 0
    if model.supports_tools and profile.max_tool_calls and agent.tools:
        earlier = str([message.get("tool_calls") or message["content"] for message in agent.history.messages[-4:]])
        request, selector = current[0]["content"], agent.toolbox.selector
        room = max(window // 2, window - ROOM_FOR_TALK)
        nearness = {} if selector.all_fit(room) else await agent.toolbox.relevance(request)
        specs, size = selector.offer(request, earlier, room, nearness)
    current = [{**current[0], "content": current[0]["content"] + time}, *current[1:]]
    budget = window - min(profile.max_tokens or REPLY_ROOM, window // 2) - tokens(system) - size
    return ModelRequest(
        [
            system,
            *agent.history.followed_by(current, budget, tools=bool(specs), only_talk=is_small(model)),
        ],
        [spec.schema for spec in specs],
        None if profile.temperature == "auto" else profile.temperature,
        profile.max_tokens or None,
        profile.reply_format == "json",
        model.local,
        agent.reply_schema,
    )


async def call_model(
    agent: AgentCore,
    handle: ModelHandle,
    request: ModelRequest,
    timeline: Timeline,
    write: Callable[[str], None],
    check_claims: bool,
) -> ModelOutput:
    output, thoughts, claims = ModelOutput(had_tools=bool(request.tools)), ThoughtFilter(), ClaimFilter()
    written = WrittenCalls(agent.tools) if request.tools and not request.json else None

    def pass_on(prose: str) -> None:
        output.text += prose
        write(claims.feed(prose) if check_claims else prose)

    with timeline.step("model", handle.name) as record:
        async with aclosing((await handle.backend()).stream(request)) as pieces:
            async for piece in pieces:
                if isinstance(piece, Usage):
                    record["tokens"] = {"input": piece.input_tokens, "output": piece.output_tokens}
                elif isinstance(piece, ToolCall):
                    output.calls.append(piece)
                else:
                    record.setdefault("first_token", timeline.ms())
                    said = thoughts.feed(piece)
                    pass_on(written.feed(said) if written else said)
        tail = thoughts.finish()
        if written:
            pass_on(written.feed(tail))
            tail, calls = written.finish()
            output.calls = output.calls or calls
        pass_on(tail)
        output.false_claim = (checked_tail := claims.finish()) is None
        write(checked_tail or "")
        record["text"] = output.text
    return output
