"""Turns a model's thinking off, and returns its thoughts to the providers that want them back."""

from collections.abc import Mapping, Sequence
from typing import Any

OPTIONS = {"reasoning_effort", "reasoning", "thinking", "think", "thinkingConfig", "chat_template_kwargs", "extra_body"}
"""Any of these in llm.options leaves thinking to the user."""
MOST_THOUGHTS = 64


def least_thinking(model: str, local: bool, known: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments with which the model thinks least. `known` is its entry in litellm's list of models."""
    if model.startswith("ollama"):
        return {"reasoning_effort": "low" if "gpt-oss" in model else "none"}  # That one cannot stop.
    if local and model.startswith(("openai/", "hosted_vllm/")):
        return {"extra_body": {"chat_template_kwargs": {"enable_thinking": False}}}  # For llama.cpp and vLLM.
    if not known.get("supports_reasoning"):
        return {}
    if "claude" in model or known.get("supports_none_reasoning_effort", "gpt-oss" not in model):
        return {"reasoning_effort": "none"}  # With Claude, any other effort turns thinking on.
    return {"reasoning_effort": "minimal" if known.get("supports_minimal_reasoning_effort") else "low"}


class Thoughts:
    """What a model thought before its latest tool calls. DeepSeek and Moonshot refuse a call's result without it."""

    def __init__(self) -> None:
        self._by_call: dict[str, str] = {}

    def keep(self, call_id: str, thought: str) -> None:
        self._by_call[call_id] = thought
        if len(self._by_call) > MOST_THOUGHTS:
            del self._by_call[next(iter(self._by_call))]

    def added_to(self, messages: Sequence[Mapping[str, Any]]) -> list[dict[str, Any]]:
        """The messages with their thoughts put back. A call that had none gets a space, the least that is accepted."""
        return [
            {**message, "reasoning_content": self._by_call.get(calls[0]["id"]) or " "}
            if (calls := message.get("tool_calls"))
            else dict(message)
            for message in messages
        ]
