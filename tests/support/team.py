"""Agents whose models are scripted."""

import json

from support.plugins import plugin

from voiced import Config
from voiced.testing import ScriptedModel


def plan(*instructions):
    steps = [
        {"agentId": agent, "step": "USER_QUESTION", "action": "do", "prompt": text} for agent, text in instructions
    ]
    return json.dumps({"instructions": steps})


def crew(tools=(), hooks=None, **scripts):
    """A plugin in which the model `NAME` follows `scripts[NAME]`, and those models."""
    models = {name: ScriptedModel(*steps) for name, steps in scripts.items()}
    factories = {name: lambda config, model=model: model for name, model in models.items()}
    return plugin(tools=list(tools), register_models=lambda: factories, **(hooks or {})), models


def sections(*specialists, routed=False, **own):
    agents = {name: {"model": name, "description": f"The {name}.", **own.pop(name, {})} for name in specialists}
    return {"llm": {"model": "front"}, "agents": agents, "router": {"enabled": routed, **own.pop("router", {})}, **own}


def configured(*specialists, **own):
    return Config.model_validate(sections(*specialists, **own))
