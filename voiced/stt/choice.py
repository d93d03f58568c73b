"""Which local transcriber a config means."""

from voiced.backends import Transcriber
from voiced.config import Config
from voiced.config.schema import Whisper
from voiced.weights.large import PARAKEET


def why_not_parakeet(config: Config) -> str:
    """Empty if it is used once it has been downloaded."""
    listen = config.listen
    if lacking := [language for language in listen.languages if language not in PARAKEET.languages]:
        return f'it lacks the language "{lacking[0]}"'
    if listen.transcriber not in ("auto", "parakeet"):
        return f'listen.transcriber is "{listen.transcriber}"'
    return "whisper.model is set" if listen.transcriber == "auto" and config.whisper.model != Whisper().model else ""


def local_transcriber(config: Config) -> Transcriber:
    from voiced.stt.parakeet.transcriber import ParakeetTranscriber
    from voiced.stt.whisper.transcriber import WhisperTranscriber

    return WhisperTranscriber(config) if why_not_parakeet(config) else ParakeetTranscriber(config)
