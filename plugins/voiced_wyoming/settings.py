"""`[plugins.wyoming]`."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, Field

from voiced import Config

SECTION = "plugins.wyoming"
KINDS = {"transcriber": "asr", "synthesizer": "tts", "wake_detector": "wake"}
"""Wyoming's name for what each setting's server does."""


def _address(text: str) -> str:
    if found := re.fullmatch(r"(?i)(?:tcp://)?([^\s/]+:(\d{1,5}))/?", text := text.strip()):
        if int(found[2]) < 2**16:
            return f"tcp://{found[1]}"
    elif not text or text.startswith("unix://"):
        return text
    raise ValueError('should be a host and a port, such as "tcp://gpu.local:10300"')


Address = Annotated[str, AfterValidator(_address)]


class Settings(BaseModel):
    transcriber: Address = ""
    synthesizer: Address = ""
    wake_detector: Address = ""
    voice: str = ""
    wake_word: str = ""
    """The server's name for it. By default, the one that fits `listen.wake_phrase`."""
    timeout_seconds: float = Field(5, gt=0)
    """Past this the local backend is the better answer."""

    @classmethod
    def of(cls, config: Config) -> Self:
        return cls.model_validate(getattr(config.plugins, "wyoming", {}))
