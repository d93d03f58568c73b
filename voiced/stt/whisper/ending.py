"""Whether a speaker broke off, where Whisper wrote a whole sentence.

Whisper tidies "can I have a" into "Can I have it?". Three things give that away, whatever the subject:
it hesitates over the full stop, it nearly wrote a last word that no sentence ends on, or it is unsure of a last word
that has too little sound under it. People draw out a real last word.
"""

from functools import lru_cache

from faster_whisper.tokenizer import Tokenizer

from voiced.common.samples import Samples, end_of_voice
from voiced.language import load
from voiced.stt.whisper.engine import Engine, Hypothesis

SURE_OF_ENDING = 0.6
SURE_OF_WORD, LIKELY_WRONG = 0.9, 0.4
NEARLY = 0.05
"""The odds of an unfinished last word that count as nearly written. Low, as cutting in is worse than waiting."""
SHORTEST_LAST_WORD, SHORTEST_SUSPECT = 0.2, 0.3
"""A word that is likely wrong needs more sound. So does a pronoun, which an article is tidied into."""


def broke_off(engine: Engine, heard: Hypothesis, audio: Samples) -> bool:
    if not heard.last_word or not load(heard.language).has_a_folder:
        return False
    written, odds = heard.last_word
    loose_ends = [token for token in _never_last(heard.tokenizer) if token != written]
    if heard.ending < SURE_OF_ENDING or odds[loose_ends].sum() > NEARLY:
        return True
    if odds[written] >= SURE_OF_WORD:
        return False
    words = [word for word in engine.words(heard) if word.text.startswith(" ")]
    if not words:
        return False
    language = load(heard.language)
    suspect = odds[written] < LIKELY_WRONG or language.basics.plain(words[-1].text) in language.words["object_pronouns"]
    return end_of_voice(audio) - words[-1].start < (SHORTEST_SUSPECT if suspect else SHORTEST_LAST_WORD)


@lru_cache(8)
def _never_last(tokenizer: Tokenizer) -> list[int]:
    words = load(tokenizer.language_code).words["never_last"]
    return [tokens[0] for word in words if len(tokens := tokenizer.encode(f" {word}")) == 1]
