"""What a model is told, and which tools it is shown."""

import re
from collections import Counter
from collections.abc import Sequence

from voiced.agent.history import tokens
from voiced.config.schema import Profile
from voiced.tools.tool import Skill

BRIEFLY = "Answer in one or two short, plain sentences unless asked for more."
IN_JSON = "Reply with one JSON object and nothing else."
MOST_TOOLS = 32
"""Each one that is sent delays the first word, and makes a small model's choice worse."""


def system_prompt(profile: Profile) -> str:
    in_json = profile.reply_format == "json"
    if profile.system_prompt:
        return f"{profile.system_prompt}\n{IN_JSON}" if in_json else profile.system_prompt
    name = "" if profile.name == Profile().name else f"{profile.name}, "
    parts = [f"You are {name}{profile.role or 'a voice assistant'}", profile.goal and f"Your goal: {profile.goal}"]
    parts += [profile.backstory, IN_JSON if in_json else BRIEFLY]
    return " ".join(part if part.endswith((".", "!", "?")) else f"{part}." for part in parts if part)


class Catalogue:
    """All the tools if they fit. Otherwise those that share the rarest words with the conversation."""

    def __init__(self, skills: Sequence[Skill]) -> None:
        self._entries = [(skill, tokens(skill.schema), _words(_about(skill))) for skill in skills]
        self._spread = Counter(word for _, _, words in self._entries for word in words)

    def offer(self, request: str, earlier: str, budget: int) -> list[Skill]:
        now, before = _words(request), _words(earlier)

        def relevance(words: frozenset[str]) -> float:
            return sum(3 / self._spread[w] for w in words & now) + sum(1 / self._spread[w] for w in words & before)

        chosen: set[str] = set()
        for skill, size, _ in sorted(self._entries, key=lambda entry: -relevance(entry[2])):
            if len(chosen) == MOST_TOOLS or (chosen and size > budget):
                break
            chosen.add(skill.name)
            budget -= size
        return [skill for skill, _, _ in self._entries if skill.name in chosen]  # A steady order suits prompt caches.


def _about(skill: Skill) -> str:
    return f"{skill.name} {skill.schema['function']['description']} {' '.join(skill.tool.sentences)}"


def _words(text: str) -> frozenset[str]:
    """Their first five letters stand for their stems."""
    return frozenset(word.removesuffix("s")[:5] for word in re.findall(r"[^\W_]+", text.lower()))
