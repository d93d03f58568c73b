"""What a model is told, and which tools it is shown."""

import re
from collections.abc import Sequence

from voiced.agent.history import tokens
from voiced.config.schema import Profile
from voiced.tools.tool import Skill

BRIEFLY = "Answer in one or two short, plain sentences unless asked for more."
IN_JSON = "Reply with one JSON object and nothing else."
MOST_TOOLS = 64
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
        self._skills, self._sizes = skills, [tokens(skill.schema) for skill in skills]
        self._using: dict[str, list[int]] = {}
        for number, skill in enumerate(skills):
            for word in _words(_about(skill)):
                self._using.setdefault(word, []).append(number)

    def offer(self, request: str, earlier: str, budget: int) -> tuple[list[Skill], int]:
        """And their size in tokens."""
        relevance = [0.0] * len(self._skills)
        for text, weight in ((request, 3), (earlier, 1)):
            for numbers in filter(None, map(self._using.get, _words(text))):
                for number in numbers:
                    relevance[number] += weight / len(numbers)
        chosen: list[int] = []
        size = 0
        for number in sorted(range(len(relevance)), key=relevance.__getitem__, reverse=True)[:MOST_TOOLS]:
            if chosen and size + self._sizes[number] > budget:
                break
            chosen.append(number)
            size += self._sizes[number]
        return [self._skills[number] for number in sorted(chosen)], size  # A steady order suits prompt caches.


def _about(skill: Skill) -> str:
    return f"{skill.name} {skill.schema['function']['description']} {' '.join(dict(skill.templates))}"


def _words(text: str) -> frozenset[str]:
    """Their first five letters stand for their stems."""
    return frozenset(word.removesuffix("s")[:5] for word in re.findall(r"[^\W_]+", text.lower()))


def after_others(prompt: str, answers: Sequence[tuple[str, str]]) -> str:
    """With the names and answers of the agents that came before."""
    return "\n\n".join([prompt, *(f"## What {name} answered\n{text}" for name, text in answers)])
