"""Which Piper voice a language is spoken in."""

import json
from contextlib import suppress
from pathlib import Path

from voiced.config import Config
from voiced.config.schema import Piper
from voiced.language import Language
from voiced.language.language import DEFAULT


def voice_for(config: Config, language: Language) -> str:
    """Empty if it has none. Its replies are then written."""
    voice, others = config.piper.voice, config.piper.voices
    is_chosen = voice != Piper().voice or language.code not in others
    if is_chosen and (config.listen.languages == (DEFAULT,) or speaks(voice, language.code)):
        return voice
    return others.get(language.code) or next(iter(language.data["voices"].values()), "")


def in_language(config: Config, language: Language) -> Config:
    """With that voice as `piper.voice`, for the synthesiser to read."""
    return config.model_copy(update={"piper": config.piper.model_copy(update={"voice": voice_for(config, language)})})


def speaks(voice: str, code: str) -> bool:
    """One that does not say is taken to, so that a mistake in it is reported when it is loaded."""
    locale = voice if "_" in voice[:4] else code
    if voice.lower().endswith(".onnx"):
        locale = code
        with suppress(OSError, ValueError, LookupError, TypeError):
            about = json.loads(Path(f"{voice}.json").expanduser().read_bytes())
            locale = about["language"]["code"] if "language" in about else about["espeak"]["voice"]
    return locale.lower().replace("-", "_").partition("_")[0] == code
