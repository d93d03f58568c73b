from voiced import hookimpl, tool

from .locale import say


# locale/de has its sentences and its reply in German.
@tool(sentences=["[greeter] say hello to {person}"], effect="reads")  # Or "adds", "changes" or "destroys".
def greeter_greet(person: str) -> str:
    """Greet someone by name.

    Args:
        person: Whom to greet.
    """
    return say("greeting", person=person)


@hookimpl
def register_tools():
    return [greeter_greet]


@hookimpl
def prompt_context():
    return "When asked to greet someone, use the greeter_greet tool."
