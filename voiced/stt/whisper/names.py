"""What `whisper.model` names."""

from faster_whisper.utils import _MODELS as CONVERTED

from voiced.errors import VoicedError, nearest

ALIASES = {"large": "large-v3", "large-v1": "large", "turbo": "large-v3-turbo"}
"""faster-whisper's names, where OpenAI's repository is called something else."""


def model_source(model: str) -> str:
    """The repository for one of faster-whisper's short names. A repository or a folder is returned as it is."""
    if any(mark in model for mark in "/\\") or model.startswith((".", "~")):
        return model
    if (name := model.lower()) not in CONVERTED:
        raise VoicedError(f'whisper.model: there is no "{model}". Did you mean "{nearest(name, CONVERTED)}"?')
    return str(CONVERTED[name]) if name.startswith("distil-") else f"openai/whisper-{ALIASES.get(name, name)}"
