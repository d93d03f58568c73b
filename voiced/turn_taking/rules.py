"""The settings that shape turn-taking, and the fixed times between them. All are in seconds."""

from dataclasses import dataclass

from voiced.config import Config
from voiced.config.schema import Listen
from voiced.language import Language, choose

OPENING = 1.4
"""The wake phrase is looked for in this much speech, and a little more for each word past the first."""
OPENING_PER_WORD = 0.3
ONLY_A_CALL = 2.0
"""Among other talk, so short an utterance may hold nothing of the caller's but the phrase."""
WORD_GAP = 0.12
"""Longer than the silence inside a word: a short utterance can now be checked for the phrase."""
PHRASE_GAP = 0.45
"""Longer than a hesitation inside the wake phrase."""
TALK_GAP = 0.25
"""After this break in talk that was not for us, the next words are checked afresh."""
INVITATION = 6.0
"""How long we wait for a request after the phrase alone, or the hotkey."""
SPOKEN_ANSWER, TYPED_ANSWER = 8.0, 60.0
"""How long a question waits for its answer to begin."""
DICTATION_SILENCE, LONGEST_DICTATION = 30.0, 900.0
"""Dictation ends after either, so that a later phone call is not typed into some window."""
INSIST_AFTER = 2
"""An announcement that was cut short this many times is not open to talk, which may be its own echo."""
ECHO = 0.2
"""A sound that starts this soon after ours ends may be its echo."""
BRIEF = 0.55
"""A sound over a reply that is shorter than this is a cough or our own echo, unless its word says otherwise."""
REACTION = 0.3
"""Someone who starts talking this soon after our first sound has not heard it."""
MATCHED_SILENCE = 0.3
"""Ends a whole request for a tool. Longer than a breath between two words."""
READING_SILENCE = 0.2
"""Ends one for a tool that changes nothing. If more words do come, its reply can still be withdrawn."""
LACKING_SILENCE = 1.5
"""A request that lacks a value is asked about only after this long, as people pause to think of the value."""
REMOTE_PAUSE = 0.25
"""A remote transcriber is paid by the call, so it is not asked at every pause."""


@dataclass(frozen=True)
class Rules:
    """The config, and the timings that follow from it."""

    config: Config
    local_transcriber: bool = True

    @property
    def opening(self) -> float:
        return OPENING + OPENING_PER_WORD * (len(self.config.listen.wake_phrase.split()) - 1)

    @property
    def transcribe_after(self) -> float:
        if self.local_transcriber:
            return 0
        end = self.config.listen.end_silence_seconds
        return min(REMOTE_PAUSE, end) if self.config.listen.speculate else end

    @property
    def silence_before_asking(self) -> float:
        return min(LACKING_SILENCE, self.config.listen.unfinished_silence_seconds)

    def language(self, heard: str = "") -> Language:
        """The one in which to take words that are in this language, if that is known."""
        return choose(self.config.listen.languages, heard)

    def end_silence(self, enough: float) -> float:
        """What ends a request that sounds finished. Someone who has asked for more time than usual always gets it."""
        end = self.config.listen.end_silence_seconds
        return end if end > Listen().end_silence_seconds else min(enough, end)
