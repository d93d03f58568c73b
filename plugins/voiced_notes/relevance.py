"""Which remembered facts bear on a request. One that gives away a secret must be asked for."""

import re
from collections.abc import Sequence

from voiced import Context, VoicedError
from voiced_notes.locale import locale

RELATED, ASKED_FOR = 0.3, 0.6
"""How like the request a fact must be, and a secret one."""
LIKE_A_SECRET = 0.2
MOST_GIVEN, MOST_COMPARED = 5, 200


async def bearing_on(request: str, facts: Sequence[str], context: Context) -> list[str]:
    """The nearest in meaning first. None, if the sentence encoder cannot be had."""
    nearest = (await ranked(request, facts, context))[:MOST_GIVEN]
    return [
        fact
        for place, (score, fact) in enumerate(nearest)
        if score >= RELATED and ((score >= ASKED_FOR and not place) or not await is_secret(fact, context))
    ]


async def nearest(subject: str, facts: Sequence[str], context: Context) -> list[str]:
    """The one fact that is most like the subject, secret or not, if it is related at all."""
    return [fact for score, fact in (await ranked(subject, facts, context))[:1] if score >= RELATED]


async def ranked(words: str, facts: Sequence[str], context: Context) -> list[tuple[float, str]]:
    """The latest facts with their likeness to the words, the most like first. Empty without the sentence encoder."""
    try:
        scores = await context.assistant.likeness(words, facts := facts[-MOST_COMPARED:]) if facts else []
    except VoicedError:
        return []
    return sorted(zip(scores, facts, strict=True), reverse=True)


async def is_secret(fact: str, context: Context) -> bool:
    """Whether it holds a long number or what looks like a key, or is about a password or a code."""
    if context.masked(fact) != fact or re.search(r"\d\W?\d\W?\d", fact):
        return True
    try:
        return (await context.assistant.likeness(locale.words["a_secret"], [fact]))[0] >= LIKE_A_SECRET
    except VoicedError:
        return True
