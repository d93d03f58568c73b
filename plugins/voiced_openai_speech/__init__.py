"""An OpenAI-compatible speech server, such as Speaches, Kokoro-FastAPI, Groq or OpenAI."""

from collections.abc import Callable
from typing import Any

from pydantic import SecretStr

from voiced import Config, Context, Synthesizer, Transcriber, VoicedError, hookimpl
from voiced_openai_speech.settings import SECTION, Settings


@hookimpl
def register_settings() -> type[Settings]:
    return Settings


@hookimpl
def register_transcribers() -> dict[str, Callable[[Config], Transcriber]]:
    def build(config: Config) -> Transcriber:
        from voiced_openai_speech.backends import ServerTranscriber

        return ServerTranscriber(Settings.of(config), config.listen.languages, config.listen.vocabulary)

    return {"openai_speech": build}


@hookimpl
def register_synthesizers() -> dict[str, Callable[[Config], Synthesizer]]:
    def build(config: Config) -> Synthesizer:
        from voiced_openai_speech.backends import ServerVoice

        return ServerVoice(Settings.of(config), config.agent.voice)

    return {"openai_speech": build}


@hookimpl
def ask_settings(ask: Callable[..., str], context: Context) -> dict[str, Any]:
    if not (url := ask("Its URL, such as http://gpu.local:8000/v1")):
        return {}
    chosen: dict[str, Any] = {f"{SECTION}.url": url}
    key = ask("Its key, if it has one", secret=True)
    if key or (url != context.settings.url and context.settings.api_key):  # Another server's key must not stay.
        chosen[f"{SECTION}.api_key"] = SecretStr(key)
    if model := ask("Its model for transcription, or nothing to transcribe here"):
        chosen |= {f"{SECTION}.transcription_model": model, "listen.transcriber": "openai_speech"}
    if model := ask("Its model for speech, or nothing to keep the voice"):
        chosen |= {f"{SECTION}.speech_model": model, "voice.synthesizer": "openai_speech"}
        chosen |= {f"{SECTION}.voice": voice} if (voice := ask("The voice's name")) else {}
    return chosen


@hookimpl
async def check_setup(context: Context) -> dict[str, str | Exception]:
    """Each model that the user has named is tried, whether or not it is in use."""
    settings, findings = context.settings, dict[str, str | Exception]()
    if named := {"transcription_model", "speech_model"} & settings.model_fields_set:
        from voiced_openai_speech.backends import trial

        for key in sorted(named):
            try:
                findings[key.partition("_")[0]] = await trial(settings, speech=key == "speech_model")
            except VoicedError as error:
                findings[key.partition("_")[0]] = error
    return findings
