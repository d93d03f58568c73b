"""Whether a speaker broke off. Parakeet then seldom writes a closing mark, or else guesses at a last word."""

from voiced.stt.parakeet.decoder import Token, grouped

MIGHT_HAVE_STOPPED = 0.25
"""It also leaves the mark off some whole sentences, but there the mark had at least this chance."""
GUESSED = 0.35


def broke_off(tokens: list[Token]) -> bool:
    *_, last_word = grouped(tokens)
    has_stop = tokens[-1].text.endswith((".", "?", "!"))
    is_open = not has_stop and max(token.stop_after for token in last_word) < MIGHT_HAVE_STOPPED
    return is_open or any(token.chance < GUESSED for token in last_word if token.is_sounded)
