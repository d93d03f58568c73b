"""Says what will not work in those of the user's languages that have no folder."""

from voiced.config import Config
from voiced.language import load
from voiced.tts.choice import voice_for


def language_gaps(config: Config) -> list[str]:
    """Sentences for the user. There are none if every language has a folder."""
    if not (lacking := [one for one in map(load, config.listen.languages) if not one.has_a_folder]):
        return []
    gaps = [
        f"voiced has no words for {' or '.join(one.english_name for one in lacking)}. Skills answer only in English.",
        "Other requests go to the model, so set llm.model to one that knows the language and calls tools.",
        'Its questions are put in English, and "OK" confirms one.',
        "Only silence tells voiced that you have finished speaking.",
        "Dictation takes no spoken commands, and keeps filler words.",
    ]
    silent = (one for one in lacking if not voice_for(config, one))
    return gaps + [
        f"Replies in {one.english_name} are written, until piper.voices.{one.code} names a voice." for one in silent
    ]
