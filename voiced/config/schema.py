"""Every setting, with its type and default. `config.example.toml` explains each."""

import json
import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, SecretStr, model_validator


def _lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _split(value: object) -> object:
    return re.findall(r"[^\s,\"'\[\]]+", value) if isinstance(value, str) else value


def _split_at_commas(value: object) -> object:
    return re.findall(r"[^\s,\"\[\]][^,\"\[\]]*", value) if isinstance(value, str) else value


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


def _pattern(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"should hold regular expressions ({error})") from error
    return pattern


def _list_from_json(value: object) -> object:
    return _from_json(value) if isinstance(value, str) and value.startswith("[") else value


def plugin_key(name: str) -> str:
    """Normalise a plugin's name, however its package, its file or a variable spells it."""
    return name.lower().replace("-", "_")


def _url(url: str) -> str:
    if url and not re.match(r"https?://\S+$", url, re.IGNORECASE):
        raise ValueError("should be a URL that starts with http:// or https://")
    return url


def _redis_url(url: SecretStr) -> SecretStr:
    if not re.fullmatch(r"((rediss?|unix)://\S+)?", url.get_secret_value()):
        raise ValueError('should be a Redis URL, such as "redis://localhost:6379"')
    if re.search(r"[/?#].*@", url.get_secret_value().partition("://")[2]):
        raise ValueError("should have a password's /, ? and # written as %2F, %3F and %23")
    return url


def _token(token: SecretStr) -> SecretStr:
    if not re.fullmatch(r"([\w.~-]{16,})?", token.get_secret_value(), re.ASCII):
        raise ValueError("should have 16 or more letters, digits and hyphens, as `openssl rand -hex 16` makes")
    return token


def agent_key(name: str) -> str:
    """Normalise an agent's id, whether it is said, typed or spelt in a variable."""
    return "_".join(re.findall(r"[^\W_]+", name.lower()))


AnyCase = BeforeValidator(_lower)
Name = Annotated[str, AnyCase]
Url = Annotated[str, AfterValidator(_url)]
SecretUrl = Annotated[SecretStr, AfterValidator(lambda url: SecretStr(_url(url.get_secret_value())))]
Share = Annotated[float, Field(ge=0, le=1)]
Languages = Annotated[tuple[Annotated[str, AfterValidator(_language_code)], ...], BeforeValidator(_split)]
Names = Annotated[tuple[str, ...], BeforeValidator(_split)]
PluginNames = Annotated[tuple[Annotated[str, AfterValidator(plugin_key)], ...], BeforeValidator(_split)]
Table = Annotated[dict[str, Any], BeforeValidator(_from_json)]
Secrets = Annotated[dict[str, SecretStr], BeforeValidator(_from_json)]


class Section(BaseModel):
    """A table of the config. It is frozen, and refuses unknown keys."""

    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True, allow_inf_nan=False)


class LLM(Section):
    """`[llm]`: the language model and its fallback."""

    model: str = Field("embedded", min_length=1)
    api_base: Url = ""
    api_key: SecretStr = SecretStr("")
    context_tokens: int = Field(0, ge=0)
    timeout_seconds: float = Field(30, gt=0)
    options: Table = {}
    vision: Annotated[Literal["auto"] | bool, AnyCase] = "auto"
    fallback_model: str = ""
    fallback_api_base: Url = ""

    def for_agent(self, model: str, api_base: str) -> "LLM":
        """These settings for an agent's own model. One server's key is never passed to another."""
        elsewhere = not self._same_provider(model) or api_base not in ("", self.api_base)
        general = self.model_dump(include={"timeout_seconds", "fallback_model", "fallback_api_base"})
        llm = LLM(**general) if elsewhere and self.model != LLM().model else self
        return llm.model_copy(update={"model": model, "api_base": api_base or llm.api_base})

    def for_fallback(self) -> "LLM":
        together = self._same_provider(self.fallback_model) and self.fallback_api_base == self.api_base
        llm = self if together else LLM(timeout_seconds=self.timeout_seconds, fallback_model=self.fallback_model)
        return llm.model_copy(update={"model": self.fallback_model, "api_base": self.fallback_api_base})

    def _same_provider(self, model: str) -> bool:
        return self.model.partition("/")[0] == model.partition("/")[0]


class Profile(Section):
    """`[agent]` or `[agents.NAME]`: an agent's identity, model, tools and limits."""

    id: str = Field("assistant", min_length=1)
    name: str = "Assistant"
    type: str = "general"
    version: str = "1"
    description: str = ""
    capabilities: Names = ()
    system_prompt: str = ""
    role: str = ""
    goal: str = ""
    backstory: str = ""
    model: str = ""
    api_base: Url = ""
    voice: str = ""
    tools: Names = ("*",)
    temperature: Annotated[Literal["auto"] | Annotated[float, Field(ge=0, le=2)], AnyCase] = "auto"
    max_tokens: int = Field(0, ge=0)
    reply_format: Annotated[Literal["text", "json"], AnyCase] = "text"
    mode: Annotated[Literal["autonomous", "guided", "hybrid"], AnyCase] = "hybrid"
    accept_all: bool = False
    max_retries: int = Field(2, ge=0)
    max_iterations: int = Field(8, ge=1)
    max_tool_calls: int = Field(16, ge=0)
    max_seconds: float = Field(120, gt=0)
    custom: Table = {}


class Router(Section):
    """`[router]`: how an agent is chosen for a request."""

    enabled: bool = True
    model: str = ""
    api_base: Url = ""
    url: SecretUrl = SecretStr("")
    timeout_seconds: float = Field(10, gt=0)


class Queue(Section):
    """`[queue]`: where tasks run, and how they are retried."""

    url: Annotated[SecretStr, AfterValidator(_redis_url)] = SecretStr("")
    concurrency: int = Field(4, ge=1, le=256)
    max_tries: int = Field(3, ge=1)
    redeliver_seconds: float = Field(30, ge=2)
    allow: Names = ()


class Api(Section):
    """`[api]`: the control API's TCP port."""

    port: int = Field(0, ge=0, le=65_535)
    host: str = Field("127.0.0.1", min_length=1)
    token: Annotated[SecretStr, AfterValidator(_token)] = SecretStr("")

    @model_validator(mode="after")
    def _guarded(self) -> Self:
        if self.port and not self.token.get_secret_value():
            raise ValueError("has a port, and so needs api.token")
        return self


class Plugins(Section):
    """`[plugins]`: which plugins load, and in what order. Any other key is a plugin's own table."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, dict[str, Any]] = Field(init=False)

    enable: PluginNames = ()
    disable: PluginNames = ()
    order: PluginNames = ()
    timeout_seconds: float = Field(2, gt=0)

    def __repr_args__(self) -> Any:
        return [(key, getattr(self, key)) for key in Plugins.model_fields]  # A plugin's table may hold a key.


class Server(Section):
    """`[mcp.NAME]`: an MCP server."""

    command: str = ""
    args: Annotated[tuple[str, ...], BeforeValidator(_list_from_json)] = ()
    env: Secrets = {}
    url: Url = ""
    headers: Secrets = {}
    confirm: Annotated[Literal["auto"] | bool, AnyCase] = "auto"
    trusted: bool = False
    timeout_seconds: float = Field(30, gt=0)

    @model_validator(mode="after")
    def _one_transport(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("should have either a command or a url")
        return self


def _schedule(expression: str) -> str:
    from voiced.config.cron import checked

    return expression and checked(expression)


class Routines(Section):
    """`[routines]`: the guardrails' judge, the time limit of a step, and schedules."""

    judge_model: str = ""
    judge_api_base: Url = ""
    step_seconds: float = Field(600, gt=0)
    schedules: Annotated[dict[str, Annotated[str, AfterValidator(_schedule)]], BeforeValidator(_from_json)] = {}


class Trace(Section):
    """`[trace]`: what is recorded of each turn."""

    enabled: bool = True
    mask: Annotated[bool | tuple[Annotated[str, AfterValidator(_pattern)], ...], BeforeValidator(_list_from_json)] = (
        False
    )
    keep_days: float = Field(14, gt=0)


class Lock(Section):
    """`[lock]`: what works while the screen is locked."""

    enabled: bool = True
    allow: Names = ()


class History(Section):
    """`[history]`: how conversations are stored."""

    enabled: bool = True
    idle_minutes: float = Field(30, gt=0)
    keep_days: float = Field(90, ge=0)


class Log(Section):
    """`[log]`: what the daemon's log holds."""

    transcripts: bool = False


class Listen(Section):
    """`[listen]`: the microphone, waking, and when an utterance ends."""

    mode: Annotated[Literal["wake", "open", "push"], AnyCase] = "wake"
    wake_phrase: Annotated[str, AfterValidator(_sayable)] = "jarvis"
    wake_detector: Name = "whisper"
    follow_up_seconds: float = Field(6, ge=0)
    max_follow_ups: int = Field(5, ge=0)
    device: str = ""
    transcriber: Name = "auto"
    languages: Languages = Field(("en",), min_length=1)
    vocabulary: Annotated[tuple[str, ...], BeforeValidator(_split_at_commas)] = Field((), max_length=500)
    end_silence_seconds: float = Field(0.5, ge=0.1, le=10)
    unfinished_silence_seconds: float = Field(2, ge=0.1, le=10)
    max_seconds: float = Field(60, ge=2, le=600)
    speculate: bool = True


class Voice(Section):
    """`[voice]`: the speaker, and when replies are spoken."""

    synthesizer: Name = "piper"
    device: str = ""
    interruptible: bool = True
    chimes: bool = True
    lead_in_seconds: float = Field(0, ge=0, le=5)
    auto_speak: Annotated[Literal["auto"] | bool, AnyCase] = "auto"
    other_programs: Annotated[Literal["duck", "pause", "leave"], AnyCase] = "duck"


class Typing(Section):
    """`[typing]`: how typed text joins speech."""

    merge: Annotated[Literal["temporal", "append", "contextual"], AnyCase] = "contextual"
    window_seconds: float = Field(3, ge=0)


class Dictation(Section):
    """`[dictation]`: how dictated speech becomes text."""

    commands: bool = True
    tidy: bool = True
    replacements: Annotated[dict[str, str], BeforeValidator(_from_json)] = Field({}, max_length=1000)
    polish: bool = False


class Whisper(Section):
    """`[whisper]`: the local transcriber."""

    model: str = Field("base", min_length=1)
    device: Annotated[Literal["auto", "cpu", "cuda"], AnyCase] = "auto"


class Piper(Section):
    """`[piper]`: the local voice."""

    voice: str = "en_US-ljspeech-medium"
    voices: Annotated[dict[str, str], BeforeValidator(_from_json)] = {}
    speed: float = Field(1, ge=0.5, le=2)


class ElevenLabs(Section):
    """`[elevenlabs]`: the cloud voice and transcriber."""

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
    """All the settings, by section."""

    llm: LLM = LLM()
    agent: Profile = Profile()
    listen: Listen = Listen()
    voice: Voice = Voice()
    typing: Typing = Typing()
    dictation: Dictation = Dictation()
    whisper: Whisper = Whisper()
    piper: Piper = Piper()
    elevenlabs: ElevenLabs = ElevenLabs()
    routines: Routines = Routines()
    router: Router = Router()
    queue: Queue = Queue()
    api: Api = Api()
    lock: Lock = Lock()
    history: History = History()
    trace: Trace = Trace()
    log: Log = Log()
    plugins: Plugins = Plugins()
    mcp: dict[str, Server] = {}
    agents: dict[Annotated[str, AfterValidator(agent_key)], Profile] = {}

    @model_validator(mode="after")
    def _one_default_agent(self) -> Self:
        """`[agents.NAME]` under the default agent's id changes that one."""
        if twin := self.agents.pop(agent_key(self.agent.id), None):
            vars(self)["agent"] = self.agent.model_copy(update=twin.model_dump(exclude_unset=True))
        return self

    def speaking_as(self, voice: str) -> Self:
        return self.model_copy(update={"agent": self.agent.model_copy(update={"voice": voice})}).for_agent()

    def for_agent(self) -> Self:
        """The config with the agent's own model and voice in place of the usual ones, for the backends to read."""
        agent = self.agent
        update: dict[str, Any] = {"llm": self.llm.for_agent(agent.model or self.llm.model, agent.api_base)}
        if agent.voice and self.voice.synthesizer in ("piper", "elevenlabs"):
            update[self.voice.synthesizer] = getattr(self, self.voice.synthesizer).model_copy(
                update={"voice": agent.voice}
            )
        return self.model_copy(update=update)
