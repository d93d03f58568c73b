"""Routines made on the spot, and a model's answers to them."""

import json

from support.plugins import plugin

from voiced import Routine, tool
from voiced.testing import Conversation, ScriptedModel


def offering(*routines, tools=(), **hooks):
    return plugin(tools=list(tools), register_routines=lambda: list(routines), **hooks)


def rehearsal(steps, *replies, offered=(), hooks=None, agent=None, **routine):
    """A conversation in which "run job" starts these steps, and its model."""
    model = ScriptedModel(*(json.dumps(reply) if isinstance(reply, dict) else reply for reply in replies))
    mine = offering(Routine("job", steps, **routine), tools=offered, **(hooks or {}))
    return Conversation(mine, model=model, **(agent or {})), model


def noting(name, done, **options):
    """A tool that only notes that it ran."""

    def note(text: str = ""):
        done.append(f"{name} {text}".strip())
        return f"{name} worked"

    return tool(name=name, **options)(note)


def everything_in(request):
    return "\n".join(str(message["content"]) for message in request.messages)


def offered_in(request):
    return {offer["function"]["name"] for offer in request.tools}
