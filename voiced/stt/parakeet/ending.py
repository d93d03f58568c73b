"""Whether a speaker broke off. Parakeet then seldom writes a closing mark, or else guesses at a last word."""

from voiced.common.samples import RATE, Samples, end_of_voice
from voiced.stt.parakeet.decoder import Token, grouped
from voiced.stt.parakeet.encoder import STEP

MIGHT_HAVE_STOPPED = 0.25
"""It also leaves the mark off some whole sentences, but there the mark had at least this chance."""
GUESSED, DOUBTED, SURE = 0.35, 0.5, 0.8
"""Chances of a last word. A rare name is seldom sure, but it has enough sound under it."""
SHORTEST_LAST_WORD = 0.25
"""Seconds. People draw out a real last word."""
MOST_UNREAD = 0.45
"""Seconds of voice after the last token. More is a word or two that it has passed over."""


def needs_a_second_look(tokens: list[Token], audio: Samples) -> bool:
    """Whether the last words may be wrong, because the sound ends so soon after them."""
    read = max((token.end for token in tokens if token.is_sounded), default=0)
    return broke_off(tokens, audio, DOUBTED) or end_of_voice(audio) - read * STEP / RATE > MOST_UNREAD


def broke_off(tokens: list[Token], audio: Samples, guessed: float = GUESSED) -> bool:
    *_, last_word = grouped(tokens)
    has_stop = tokens[-1].text.endswith((".", "?", "!"))
    is_open = not has_stop and max(token.stop_after for token in last_word) < MIGHT_HAVE_STOPPED
    is_short = end_of_voice(audio) - last_word[0].frame * STEP / RATE < SHORTEST_LAST_WORD
    return is_open or any(token.chance < (SURE if is_short else guessed) for token in last_word if token.is_sounded)


def within(tokens: list[Token], audio: Samples) -> list[Token]:
    """Without the words that it wrote for silence that was added to this sound."""
    return [token for word in grouped(tokens) if word[0].frame <= len(audio) // STEP + 1 for token in word]
