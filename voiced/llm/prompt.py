"""The system prompt that an agent's profile stands for."""

from collections.abc import Sequence
from datetime import datetime

from voiced.config.schema import Profile

BRIEFLY = "Answer in one or two short, plain sentences unless asked for more."
IN_JSON = "Reply with one JSON object and nothing else."
SPEAKING = "You are speaking: your reply is usually read aloud, so use no lists or markup unless asked."
STALE_SECONDS = 120


class Situation:
    """Tells a model the date, the time and the zone, and that it is speaking.

    A server rereads all of a prompt that follows a change. So the system prompt keeps the day's first time, and a later
    one goes with the request.
    """

    def __init__(self, spoken: bool) -> None:
        self._spoken, self._first = spoken, datetime.now().astimezone()

    def now(self) -> tuple[str, str]:
        """A paragraph for the system prompt, and an addition to the request that may be empty."""
        now = datetime.now().astimezone()
        if (now.date(), now.tzinfo) != (self._first.date(), self._first.tzinfo):
            self._first = now
        when = f"It is {self._first:%A %-d %B %Y, %H:%M %Z (UTC%z)}, unless a request gives the time."
        stale = abs((now - self._first).total_seconds()) > STALE_SECONDS
        return f"{SPEAKING} {when}" if self._spoken else when, f"\n\n[Time: {now:%H:%M}]" * stale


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
