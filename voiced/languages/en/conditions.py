"""Whether a guardrail's condition could be decided by counting or comparing, with no judgement."""

import re

from text_to_num import alpha2digit

COUNTABLE = re.compile(
    r"""(?ix) \d | ["“{`] | (?<!\w)' | \b(empty|blank|missing|none|no|zero|negative|equals?|same|than)\b"""
)
"""A condition with none of these needs judgement, whatever a model may make of it."""


def may_be_mechanical(condition: str) -> bool:
    return bool(COUNTABLE.search(alpha2digit(condition, "en", threshold=0)))
