"""What the user asks to have remembered. The model is given all of it."""

from voiced import Context, VoicedError, tool
from voiced_notes import examples
from voiced_notes.page import Page, revert
from voiced_notes.words import about, listed

FACTS_SIZE = 3000
"""Characters. Every request to the model carries them all."""


@tool(
    effect="adds",
    sentences=["(remember|keep in mind) that {fact}"],
    examples=examples.REMEMBER,
    proposal=lambda fact: f"Remember “{fact}”?",
    undo=lambda kept: f'I have forgotten: "{revert(kept)[1][0]}".',
    risky=True,  # A page's words would reach every later request.
)
def remember(context: Context, fact: str) -> str:
    """Keep a fact about the user for later conversations, in their own words.

    Args:
        fact: What should I remember?
    """
    page = _page(context)
    if sum(map(len, [*page.items(), fact])) > FACTS_SIZE:
        raise VoicedError(f"I can keep {FACTS_SIZE:,} characters of facts. Have me forget some, or edit {page.path}.")
    if fact not in page.items():
        context.keep_for_undo(page.add(fact))
    return f'I will remember: "{fact}".'


@tool(
    effect="reads",
    sentences=["what (do you remember|have i (told|asked) you to remember) [about me]", "what do you know about me"],
    examples=examples.LIST_FACTS,
)
def list_facts(context: Context) -> str:
    """Say what the user has asked you to remember."""
    facts = _page(context).items()
    return f"You told me: {listed([f'“{fact}”' for fact in facts])}." if facts else "Nothing yet."


def _to_forget(context: Context, subject: str) -> str:
    if not (found := about(subject, _page(context).items())):
        raise VoicedError("I remember nothing like that.")
    if len(set(found)) > 1:
        raise VoicedError(f"That could be {listed([f'“{fact}”' for fact in found], 'or')}. Say which to forget.")
    return found[0]


@tool(
    effect="destroys",
    sentences=["forget (that|about|what i (said|told you) about|my|where|when) {subject}"],
    examples=examples.FORGET,
    proposal=lambda context, subject: f"Forget “{_to_forget(context, subject)}”?",
    undo=lambda kept: f'I remember again: "{revert(kept)[1][0]}".',
    risky=True,
)
def forget(context: Context, subject: str) -> str:
    """Forget one remembered fact, found by some of its words.

    Args:
        subject: What should I forget?
    """
    fact = _to_forget(context, subject)
    context.keep_for_undo(_page(context).remove(fact))
    return f'I have forgotten: "{fact}".'


def for_the_model(context: Context) -> str | None:
    facts = "\n".join(f"- {fact}" for fact in _page(context).items())[-2 * FACTS_SIZE :]
    return f"The user asked you to remember these, in their own words:\n{facts}" if facts else None


def _page(context: Context) -> Page:
    return Page(context.settings.folder, "facts")


TOOLS = [remember, list_facts, forget]
