"""What the user asks to have remembered. The model is given only what bears on each request."""

from voiced import Context, VoicedError, formats, tool
from voiced_notes import contradiction, recall, relevance
from voiced_notes.locale import locale, say
from voiced_notes.memory import facts_page, indexes
from voiced_notes.page import revert
from voiced_notes.words import about, quoted

FACTS_SIZE, MOST_LISTED = 3000, 30
"""The most characters that a model is given, and the most facts that are read out."""


def _take_back(kept: list[object]) -> str:
    added, *replaced = (revert(edit)[1] for edit in kept)
    return say("forgotten", fact=added[0]) + "".join(f" {say('remembered-again', fact=old[0])}" for old in replaced)


@tool(
    effect="adds",
    proposal=lambda fact: say("remember-question", fact=locale.rules.standing_alone(fact)),
    undo=lambda kept: _take_back(kept if isinstance(kept, list) else [kept]),
    risky=True,  # A page's words would reach every later request.
)
async def remember(context: Context, fact: str) -> str:
    """Keep a fact about the user for later conversations, in their own words."""
    page, fact = facts_page(context), locale.rules.standing_alone(fact)
    if fact in (facts := page.items()):
        await _guard(context, fact)
        return say("remembered", fact=fact)
    outdated = [old for old in facts if contradiction.replaces(fact, old)]
    for one in (fact, *outdated):
        await _guard(context, one)
    edit = page.add(fact)
    context.keep_for_undo([edit, page.remove(*outdated)] if outdated else edit)
    return say("remembered-instead", fact=fact, old=quoted(outdated)) if outdated else say("remembered", fact=fact)


@tool(
    effect="reads",
    ephemeral=True,  # Or the history would carry every fact to the model.
)
async def list_facts(context: Context, subject: str | None = None) -> str:
    """Say what the user has asked you to remember about a subject, or all of it."""
    facts = facts_page(context).items()
    if not subject:
        return say("facts", facts=quoted(facts[-MOST_LISTED:])) if facts else say("no-facts")
    if found := about(subject, facts):
        return say("facts", facts=quoted(found[-MOST_LISTED:]))
    return recall.worded(subject, await recall.answers(context, subject, is_personal=True))


async def _to_forget(context: Context, subject: str) -> str:
    """The fact that holds its words, or else the one that is like it."""
    facts = facts_page(context).items()
    if not (found := about(subject, facts) or await relevance.nearest(subject, facts, context)):
        raise VoicedError(await _still_in_the_history(context, subject) or say("no-such-fact"))
    if len(set(found)) > 1:
        raise VoicedError(say("say-which-fact", facts=formats.listed(quoted(found), "or")))
    return found[0]


async def _still_in_the_history(context: Context, subject: str) -> str:
    """Says so if the user once remarked on it, as a question would still find that."""
    remarks = [entry.text for entry in (await indexes(context))[-1].entries]
    return say("still-in-the-history") if about(subject, remarks) else ""


async def _propose_forgetting(context: Context, subject: str) -> str:
    """A question stays in the conversation, so it quotes no secret."""
    is_secret = await relevance.is_secret(fact := await _to_forget(context, subject), context)
    return say("forget-secret-question", subject=subject) if is_secret else say("forget-question", fact=fact)


async def _confirm_forgetting(context: Context, subject: str) -> str | bool:
    return not about(subject, facts_page(context).items()) and await _propose_forgetting(context, subject)


@tool(
    effect="destroys",
    proposal=_propose_forgetting,
    confirm=_confirm_forgetting,
    undo=lambda kept: say("remembered-again", fact=revert(kept)[1][0]),
    risky=True,
)
async def forget(context: Context, subject: str) -> str:
    """Forget one remembered fact, found by some of its words."""
    await _guard(context, fact := await _to_forget(context, subject))
    context.keep_for_undo(facts_page(context).remove(fact))
    return f"{say('forgotten', fact=fact)} {await _still_in_the_history(context, subject)}".rstrip()


async def for_the_model(request: str, context: Context) -> str | None:
    facts = "\n".join(f"- {fact}" for fact in await relevance.bearing_on(request, facts_page(context).items(), context))
    return f"The user asked you to remember these, in their own words:\n{facts[:FACTS_SIZE]}" if facts else None


async def _guard(context: Context, fact: str) -> None:
    """Keep a secret out of the conversation, all of which goes to the model."""
    if await relevance.is_secret(fact, context):
        context.off_the_record()


TOOLS = [remember, list_facts, forget]
