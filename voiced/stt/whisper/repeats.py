"""Whisper sometimes misses the end of the sound, and says its last sentence again."""

SHORTEST = 3
"""Tokens in a repeated stretch. People do say "no, no"."""
CONVINCING = 6
"""Tokens that give away a repeat which was cut off before its end."""


def repeated_tail(tokens: list[int]) -> int:
    """How many of the last tokens only repeat those just before them."""
    longest = 0
    for period in range(SHORTEST, len(tokens)):
        run = 0
        while run + period < len(tokens) and tokens[-1 - run] == tokens[-1 - run - period]:
            run += 1
        if run >= min(period, CONVINCING):
            longest = max(longest, run)
    return longest
