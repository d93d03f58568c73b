"""Every setting, with its type and default. `config.example.toml` explains each."""

import json
import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, SecretStr


def _lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _split(value: object) -> object:
    return re.findall(r"[\w-]+", value) if isinstance(value, str) else value


def _from_json(value: object) -> object:
    return json.loads(value) if isinstance(value, str) else value  # An environment variable holds only text.


def _language_code(tag: str) -> str:
    if not (code := re.fullmatch(r"([a-z]{2,3})([-_]\w+)?", tag.lower())):
        raise ValueError('should be a language code, such as "en" or "de"')
    return code[1]


def _sayable(phrase: str) -> str:
    if not re.search(r"\w", phrase):
        raise ValueError("should hold at least one word")
    return phrase


def _url(url: str) -> str:
    if url and not re.match(r"https?://\S+$", url, re.IGNORECASE):
        raise ValueError("should be a URL that starts with http:// or https://")
    return url


AnyCase = BeforeValidator(_lower)
Name = Annotated[str, AnyCase]
Url = Annotated[str, AfterValidator(_url)]
Share = Annotated[float, Field(ge=0, le=1)]
Languages = Annotated[tuple[Annotated[str, AfterValidator(_language_code)], ...], BeforeValidator(_split)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True, allow_inf_nan=False)


class LLM(Section):
    model: str = Field("embedded", min_length=1)
    api_base: Url = ""
    api_key: SecretStr = SecretStr("")
    system_prompt: str = "You are a voice assistant. Answer in one or two short, plain sentences unless asked for more."
    timeout_seconds: float = Field(30, gt=0)
    options: Annotated[dict[str, Any], BeforeValidator(_from_json)] = {}


class Listen(Section):
    mode: Annotated[Literal["wake", "open", "push"], AnyCase] = "wake"
    wake_phrase: Annotated[str, AfterValidator(_sayable)] = "jarvis"
    wake_detector: Name = "whisper"
    follow_up_seconds: float = Field(6, ge=0)
    max_follow_ups: int = Field(5, ge=0)
    device: str = ""
    transcriber: Name = "whisper"
    languages: Languages = Field(("en",), min_length=1)
    end_silence_seconds: float = Field(0.5, ge=0.1, le=10)
    unfinished_silence_seconds: float = Field(2, ge=0.1, le=10)
    max_seconds: float = Field(60, ge=2, le=600)
    speculate: bool = True


class Voice(Section):
    synthesizer: Name = "piper"
    device: str = ""
    interruptible: bool = True
    chimes: bool = True
    auto_speak: Annotated[Literal["auto"] | bool, AnyCase] = "auto"


class Typing(Section):
    merge: Annotated[Literal["temporal", "append", "contextual"], AnyCase] = "contextual"
    window_seconds: float = Field(3, ge=0)


class Whisper(Section):
    model: str = Field("base", min_length=1)
    device: Annotated[Literal["auto", "cpu", "cuda"], AnyCase] = "auto"


class Piper(Section):
    voice: str = "en_US-ljspeech-medium"
    speed: float = Field(1, ge=0.5, le=2)


class ElevenLabs(Section):
    api_key: SecretStr = SecretStr("")
    api_base: Url = ""
    voice: str = ""
    model: str = "eleven_flash_v2_5"
    stability: Share = 0.5
    similarity: Share = 0.75
    style: Share = 0
    speaker_boost: bool = False
    transcription_model: str = "scribe_v2"


class Config(Section):
    llm: LLM = LLM()
    listen: Listen = Listen()
    voice: Voice = Voice()
    typing: Typing = Typing()
    whisper: Whisper = Whisper()
    piper: Piper = Piper()
    elevenlabs: ElevenLabs = ElevenLabs()
