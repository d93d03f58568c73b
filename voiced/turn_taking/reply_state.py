"""What the floor knows of a reply, and of a question that it asks."""

import math
from dataclasses import dataclass, field

from voiced import parse
from voiced.language import Language, current, say, speaking
from voiced.turn_taking import rules
from voiced.turn_taking.commands import TurnRequest
from voiced.turn_taking.merging import TypedText
from voiced.turn_taking.utterance import Meaning, Utterance


@dataclass
class Question:
    """A reply's question that waits for its answer."""

    language: Language
    """The asker's, in which it will read the answer."""
    yes_or_no: bool
    restartable: bool = False
    ended_at: float = math.inf
    played: bool = False
    """All of it came out of the speaker. Only then can a spoken yes agree to it."""

    def in_its_language(self, text: str) -> str:
        """A yes or a no may come in another of the user's languages, as from a button."""
        if current() is self.language or (agrees := parse.yes_or_no(text)) is None:
            return text
        with speaking(self.language):
            return say("answer", agrees=agrees)

    def meaning(self, text: str, began: float, unfinished: bool = False) -> Meaning | None:
        """What the text means to this question. None leaves that to the rules for talk over a reply."""
        early = began < self.ended_at + rules.ECHO  # It may be our own echo, and they have not heard all of it.
        basics = self.language.basics
        if self.yes_or_no and basics.is_no(text):
            return Meaning.ANSWER
        if early and (basics.is_yes(text) or self.language.turn_cues.is_backchannel(text)):
            return Meaning.NOTHING
        if early:
            return None
        agrees = basics.is_yes(text) and not unfinished
        return Meaning.ANSWER if agrees or not self.yes_or_no else Meaning.REQUEST  # As in "Yes, but ...".


@dataclass
class ReplyState:
    """A reply that is drafted, waiting or under way."""

    turn: TurnRequest
    said: str = ""
    typed_texts: list[TypedText] = field(default_factory=list)
    switch: bool | None = None
    """True if the request asks for later replies to be spoken, and False if for written ones."""
    sounded_at: float = math.inf
    paused: bool = False
    enough_silence: float = math.inf
    """The silence that ends its request, if that is a whole one for a tool."""
    value_may_come_until: float = -math.inf
    """Until then, a spoken request that lacks a value is taken to have paused."""
    acted: bool = False
    question: Question | None = None
    unprompted: bool = False
    """No conversation goes with it: it is an announcement, answers an overheard "snooze", or outlasted dictation."""
    must_be_heard: bool = False
    """If it is cut short and not dismissed, it is said again."""
    cut_short: int = 0
    for_guest: bool = False
    """It is another program's question, so what is meant for the assistant must not become its answer."""

    @property
    def by_voice(self) -> bool:
        return self.turn.aloud or bool(self.said)

    @property
    def invites_more(self) -> bool:
        """Whether talk over it, or just after it, is meant for us."""
        return self.by_voice and not self.unprompted

    @property
    def can_grow(self) -> bool:
        """Whether it can still be withdrawn, and asked again with an addition."""
        return bool(self.said) and not self.acted

    @property
    def opens_by_asking_for_a_value(self) -> bool:
        asks = self.question and self.question.restartable and not self.question.yes_or_no
        return bool(asks) and self.turn.aloud and not self.typed_texts and self.sounded_at == math.inf

    def is_continued_by(self, talk: Utterance) -> bool:
        """Whether the talk is the rest of its request. That may well hold what its question asks for."""
        only_asks = self.said and not self.typed_texts and self.question and self.question.restartable
        return bool(self.can_grow or only_asks) and talk.started < self.sounded_at + rules.REACTION
