"""The system prompt that an agent's profile stands for."""

from collections.abc import Sequence

from voiced.config.schema import Profile

BRIEFLY = "Answer in one or two short, plain sentences unless asked for more."
IN_JSON = "Reply with one JSON object and nothing else."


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
