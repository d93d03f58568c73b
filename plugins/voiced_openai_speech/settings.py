"""`[plugins.openai_speech]`."""

from typing import Self

from pydantic import BaseModel, Field, SecretStr

from voiced import Config

SECTION = "plugins.openai_speech"
URL = r"^(?i:https?://[^\s/]+\S*)?$"


class Settings(BaseModel):
    url: str = Field("", pattern=URL)
    api_key: SecretStr = SecretStr("")
    transcription_model: str = "whisper-1"
    speech_url: str = Field("", pattern=URL)
    """A second server, for the voice alone. It is never given `api_key`."""
    speech_api_key: SecretStr = SecretStr("")
    speech_model: str = "tts-1"
    voice: str = "alloy"
    timeout_seconds: float = Field(5, gt=0)
    """Past this the local backend is the better answer."""
    keep_loaded: bool = True
    """Keep Speaches from unloading an idle model."""

    @classmethod
    def of(cls, config: Config) -> Self:
        return cls.model_validate(getattr(config.plugins, "openai_speech", {}))
