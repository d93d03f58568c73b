from datetime import datetime
from typing import Annotated

from voiced import Context, Model, Slot, Thing, hookimpl, tool


class Parrot(Model):
    local = True
    supports_tools = False

    async def stream(self, request):
        yield f"You said: {request.messages[-1]['content']}"


def dig_up(context: Context, tree):
    del context.state[tree]
    return f"I dug the {tree} tree up."


@tool(sentences=["plant (a|an) {tree} tree"], effect="adds", undo=dig_up)
def plant(tree: str, context: Context):
    context.state[tree] = context.announce(f"Prune the {tree} tree.", at=datetime(2099, 3, 1), private=False)
    context.mention(Thing("tree", tree))
    return f"I planted the {tree} tree."


@tool(sentences=["let the {tree} tree grow wild"], effect="changes")
def spare(tree: Annotated[str, Slot(kind="tree")], context: Context):
    return "Called off." if context.cancel_announcement(context.state[tree]) else "Nothing was due."


@hookimpl
def list_things(context: Context):
    return [Thing("tree", name) for name in context.state]


@hookimpl
def register_tools():
    return [plant, spare]


@hookimpl
def register_models():
    return {"parrot": lambda config: Parrot()}
