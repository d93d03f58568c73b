"""Asks the large embedded model which of a few skills' own sentences means the same as a request that none matched.

It can only choose. Every value comes from the user's own words, and any change is asked about first.
It answers with one token: writing a sentence takes twice as long, and alters the values.
"""

from string import ascii_uppercase

from voiced.agent.core import AgentCore
from voiced.errors import VoicedError
from voiced.intents.intent import Intent, Reading
from voiced.language import current
from voiced.llm.choice import is_large

BAR = 0.9
"""The chance that the model must give its choice."""


async def second_opinion(agent: AgentCore, refusal: Reading) -> Intent | None:
    if not (refusal.near_misses and (form := current().data["models"].get("second_opinion"))):
        return None
    backend = agent.models.pick().backend
    if not is_large(backend.unstarted):
        return None
    options = [*(wording for wording, _ in refusal.near_misses), form["none"]]
    listed = "\n".join(f"{letter}. {option}" for letter, option in zip(ascii_uppercase, options, strict=False))
    prompt = form["shown"] + form["question"].format(request=" ".join(refusal.refused.split()), options=listed)
    try:
        chances = await (await backend()).continuations(prompt, [f" {one}" for one in ascii_uppercase[: len(options)]])  # type: ignore[attr-defined]
    except VoicedError:
        return None
    chance, (_, intent) = max(zip(chances, refusal.near_misses, strict=False), key=lambda pair: pair[0])
    return intent if chance >= BAR else None
