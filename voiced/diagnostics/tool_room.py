"""Whether the model is shown all of the agent's tools, and what to change if it is not."""

import math
from contextlib import aclosing, suppress

from voiced.agent.core import AgentCore
from voiced.agent.history import tokens
from voiced.agent.model_call import request_for
from voiced.agent.tool_selector import MOST_TOOLS
from voiced.backends import Model, ModelRequest
from voiced.errors import VoicedError

HELLO = {"role": "user", "content": "Say hello."}
FEWER = "name fewer tools in agent.tools"


async def tool_room(agent: AgentCore) -> tuple[bool, str]:
    """Whether every tool reaches the model, and a line that says so or gives the fix."""
    if not (agent.tools and agent.profile.max_tool_calls):
        return True, "none is offered to the model"
    name, model = agent.models.first.name, await agent.models.first.backend()
    schemas = [spec.schema for spec in agent.toolbox.selector.specs]
    if not await _takes_tools(model, ModelRequest([HELLO], schemas[:1], max_tokens=1)):
        return False, f"{name} cannot call tools, though the skills work without it. `voiced setup` names one that can."
    shown, window = len((await request_for(agent, model, [], [HELLO])).tools), model.context_tokens
    if shown == len(schemas):
        return True, f"all {shown} fit in the model's window of {window} tokens"
    if shown == MOST_TOOLS:
        return False, f"The model sees the {shown} of {len(schemas)} nearest to each request. To choose, {FEWER}."
    # The tools get at least half of the window, and a few more appear with work in the background.
    needed = 1024 * math.ceil(2 * sum(sorted(map(tokens, schemas))[-MOST_TOOLS:]) / 1024 + 1)
    if name.startswith("ollama"):
        fix = f"Set llm.context_tokens = {needed}, if the model can hold that"
    else:
        fix = f"Run it with a window of {needed}, and set llm.context_tokens to that if this line stays"
    return False, (
        f"About {shown} of {len(schemas)} fit in the model's window of {window} tokens, so it sees those nearest to"
        f" each request. {fix}; or {FEWER}."
    )


async def _takes_tools(model: Model, trial: ModelRequest) -> bool:
    """A server says that its model has no tools only by refusing some. A local one is tried, as that costs nothing."""
    if model.supports_tools and model.local:
        with suppress(VoicedError):
            async with aclosing(model.stream(trial)) as pieces:
                await anext(pieces, None)
    return model.supports_tools
