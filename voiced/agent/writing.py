"""One request to the model outside any turn: no tools, no history and no trace."""

import base64
from contextlib import aclosing
from typing import Any

from voiced.agent.core import AgentCore
from voiced.agent.history import tokens
from voiced.backends import ModelRequest
from voiced.errors import VoicedError
from voiced.language import say
from voiced.llm.choice import is_small
from voiced.llm.thoughts import without_thoughts


async def write(agent: AgentCore, instruction: str, text: str, image: bytes | None = None) -> str:
    """The model's reply to a text, and a PNG image if there is one. The plugins' filters see the request."""
    backend = agent.models.pick().backend
    if is_small(backend.unstarted):
        raise VoicedError(say("needs-the-larger-model"))
    model, message = await backend(), dict[str, Any](role="user", content=text)
    if tokens(message) > model.context_tokens // 2:  # The reply may be as long.
        raise VoicedError(say("too-long-for-model", tokens=model.context_tokens))
    if image:
        url = f"data:image/png;base64,{base64.b64encode(image).decode()}"
        message["content"] = [{"type": "text", "text": text}, {"type": "image_url", "image_url": {"url": url}}]
    request = ModelRequest([{"role": "system", "content": instruction}, message], local=model.local)
    async with aclosing(model.stream(await agent.hooks.filtered(request))) as pieces:
        return without_thoughts("".join([piece async for piece in pieces if isinstance(piece, str)])).strip()
