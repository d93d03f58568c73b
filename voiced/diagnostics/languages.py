"""Says what will not work in those of the user's languages that have no folder."""

from collections.abc import Sequence

from babel import Locale

from voiced.language import folders


def language_gaps(spoken: Sequence[str]) -> list[str]:
    """Sentences for the user. There are none if every language has a folder."""
    names = Locale("en").languages
    if not (lacking := [names.get(code, f'"{code}"') for code in spoken if code not in folders()]):
        return []
    return [
        f"voiced has no words for {' or '.join(lacking)}. Skills, and the words for yes, no and stop, work in English.",
        "For other requests, set llm.model to a model that knows the language, and choose a voice that speaks it.",
        "Only silence tells voiced that you have finished speaking.",
    ]
