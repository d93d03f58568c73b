"""The system prompt that an agent's profile stands for."""

import time
from collections.abc import Sequence
from datetime import datetime

from voiced.config.schema import Profile

BRIEFLY = "Answer in one or two short, plain sentences unless asked for more."
IN_JSON = "Reply with one JSON object and nothing else."
SPEAKING = "You are speaking: what you write is read aloud, so use no lists, links or markup."
STEADY_SECONDS = 600
"""How long a local model is told the same time. It rereads all of the prompt that follows a change."""


class Situation:
    """Tells a model the date, the time and the zone, and that it is speaking."""

    def __init__(self, spoken: bool) -> None:
        self._spoken, self._told = spoken, 0.0

    def __call__(self, local: bool) -> str:
        now = time.time()
        if not (
            local
            and 0 <= now - self._told < STEADY_SECONDS
            and time.localtime(now).tm_yday == time.localtime(self._told).tm_yday
        ):
            self._told = now
        moment = datetime.fromtimestamp(self._told).astimezone()
        when = f"It is {moment:%A %-d %B %Y}, {'about ' * local}{moment:%H:%M %Z} (UTC{moment:%z})."
        return f"{SPEAKING} {when}" if self._spoken else when


def system_prompt(profile: Profile) -> str:
    in_json = profile.reply_format == "json"
    if profile.system_prompt:
        return f"{profile.system_prompt}\n{IN_JSON}" if in_json else profile.system_prompt
    name = "" if profile.name == Profile().name else f"{profile.name}, "
    parts = [f"You are {name}{profile.role or 'a voice assistant'}", profile.goal and f"Your goal: {profile.goal}"]
    parts += [profile.backstory, IN_JSON if in_json else BRIEFLY]
    return " ".join(part if part.endswith((".", "!", "?")) else f"{part}." for part in parts if part)


def after_others(prompt: str, answers: Sequence[tuple[str, str]]) -> str:
    """The prompt, followed by the names and answers of the agents that came before."""
    return "\n\n".join([prompt, *(f"## What {name} answered\n{text}" for name, text in answers)])
