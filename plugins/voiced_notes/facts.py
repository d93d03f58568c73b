"""What the user asks to have remembered. The model is given only what bears on each request."""

from voiced import Context, VoicedError, tool
from voiced_notes import relevance
from voiced_notes.page import Page, revert
from voiced_notes.words import about, listed

FACTS_SIZE = 3000
"""Characters."""


@tool(
    effect="adds",
    proposal=lambda fact: f"Remember “{fact}”?",
    undo=lambda kept: f'I have forgotten: "{revert(kept)[1][0]}".',
    risky=True,  # A page's words would reach every later request.
)
async def remember(context: Context, fact: str) -> str:
    """Keep a fact about the user for later conversations, in their own words.

    Args:
        fact: What should I remember?
    """
    await _guard(context, fact)
    page = _page(context)
    if sum(map(len, [*page.items(), fact])) > FACTS_SIZE:
        raise VoicedError(f"I can keep {FACTS_SIZE:,} characters of facts. Have me forget some, or edit {page.path}.")
    if fact not in page.items():
        context.keep_for_undo(page.add(fact))
    return f'I will remember: "{fact}".'


@tool(
    effect="reads",
    ephemeral=True,  # Or the history would carry every fact to the model.
)
async def list_facts(context: Context, subject: str | None = None) -> str:
    """Say what the user has asked you to remember about a subject, or all of it."""
    facts = _page(context).items()
    if subject and not (facts := about(subject, facts) or await relevance.bearing_on(subject, facts, context)):
        return "I remember nothing about that."
    return f"You told me: {listed([f'“{fact}”' for fact in facts])}." if facts else "Nothing yet."


def _to_forget(context: Context, subject: str) -> str:
    if not (found := about(subject, _page(context).items())):
        raise VoicedError("I remember nothing like that.")
    if len(set(found)) > 1:
        raise VoicedError(f"That could be {listed([f'“{fact}”' for fact in found], 'or')}. Say which to forget.")
    return found[0]


@tool(
    effect="destroys",
    proposal=lambda context, subject: f"Forget “{_to_forget(context, subject)}”?",
    undo=lambda kept: f'I remember again: "{revert(kept)[1][0]}".',
    risky=True,
)
async def forget(context: Context, subject: str) -> str:
    """Forget one remembered fact, found by some of its words.

    Args:
        subject: What should I forget?
    """
    await _guard(context, fact := _to_forget(context, subject))
    context.keep_for_undo(_page(context).remove(fact))
    return f'I have forgotten: "{fact}".'


async def for_the_model(request: str, context: Context) -> str | None:
    facts = "\n".join(f"- {fact}" for fact in await relevance.bearing_on(request, _page(context).items(), context))
    return f"The user asked you to remember these, in their own words:\n{facts[:FACTS_SIZE]}" if facts else None


async def _guard(context: Context, fact: str) -> None:
    """Keep a secret out of the conversation, all of which goes to the model."""
    if await relevance.is_secret(fact, context):
        context.off_the_record()


def _page(context: Context) -> Page:
    return Page(context.settings.folder, "facts")


TOOLS = [remember, list_facts, forget]
