"""Hides personal data from a model that is not on this machine.

It goes by patterns, so it finds email addresses, phone, card and account numbers, and the words that you list. It
cannot find a name that it was not told of. The model sees a placeholder, and so cannot pass the real value to a tool.
"""

import json
import re
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from voiced import Context, ModelRequest, hookimpl

PATTERNS = {
    "email": r"(?<![\w.+-])[\w.+-]+(?:@[\w-]+(?:\.[\w-]+)+| at [\w-]+(?:\.| dot )(?:com|org|net|edu|gov)\b)",
    "account": r"\b[A-Z]{2}\d{2}(?: ?[A-Z0-9]{4}){2,7}(?: ?[A-Z0-9]{1,3})?\b",
    "number": r"(?<![\w.-])(?!\d{4}-\d\d-\d\d\b)\+?\(?\d(?:(?:[ .-]|\) ?| \()?\d){6,}\b",
}


class Settings(BaseModel):
    words: list[str] = []
    """Names, streets and anything else to hide."""
    local: bool = False
    """Redact for a model on this machine too, such as a proxy to a cloud."""


@hookimpl
def register_settings() -> type[Settings]:
    return Settings


@hookimpl(trylast=True)
def filter_request(request: ModelRequest, context: Context) -> ModelRequest | None:
    if request.local and not context.settings.local:
        return None
    words = sorted(filter(None, context.settings.words), key=len, reverse=True)
    patterns = PATTERNS | ({"private": rf"(?i)(?<!\w)(?:{'|'.join(map(re.escape, words))})(?!\w)"} if words else {})

    def hidden(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: hidden(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return [hidden(inner) for inner in value]
        text = str(value)
        for kind, pattern in patterns.items():
            text = re.sub(pattern, f"[{kind}]", text)
        return value if text == str(value) else text

    messages = [{**message, "content": hidden(message["content"])} for message in request.messages]
    for call in (call["function"] for message in messages for call in message.get("tool_calls", ())):
        call["arguments"] = json.dumps(hidden(json.loads(call["arguments"])))
    return replace(request, messages=messages)
