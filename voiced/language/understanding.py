"""What a language must tell `intents/` about the shape of a request."""

from collections.abc import Iterator
from re import Pattern
from typing import Literal, NamedTuple, Protocol

from voiced.language.wording import Wording

Mood = Literal["order", "question", "remark"]


class Qualifier(NamedTuple):
    """A span of words that a request cannot do without."""

    start: int
    end: int
    kind: Literal["time", "condition", "amount", "object"]
    """An exception is a condition. An object is a second one."""


class Moods(Protocol):
    def mood(self, text: str) -> Mood:
        """One clause that orders makes the text an order."""

    def asks_to_know(self, text: str) -> bool:
        """Whether it is a question in any form, as "tell me where it is" is."""

    def asks_whether(self, text: str) -> bool:
        """Whether it is a question for a yes or a no, or for one of the choices that it names."""

    def clauses(self, text: str) -> list[tuple[str, Mood | None]]:
        """Each with its mood, or None if it is only a fragment."""

    def opens_with_a_verb(self, words: list[str]) -> bool:
        """As an order does. They are folded."""

    def topic(self, remark: str) -> str:
        """What a remark brings up, for a later "it": "the physio at two" in "I've got the physio at two". Or empty."""


class Qualifiers(Protocol):
    def found_in(self, wording: Wording) -> Iterator[Qualifier]:
        """In order. Only a second object may overlap the next."""

    def says_when(self, wording: Wording, start: int, after: str) -> bool:
        """Whether the condition that starts there, after that free text, stands for a time: "when I leave"."""


class Templates(Protocol):
    """How the language bears on a tool's sentences."""

    JOINT: Pattern[str]
    """A word that may join two requests."""

    def forgiving(self, template: str) -> str:
        """The template, made to match the other spellings of its words."""

    def swallows_too_much(self, words: list[str], start: int, end: int, written: str, asked: bool, whole: bool) -> bool:
        """Whether free text has taken in padding, a negation, a second thought, a question, or only a pronoun."""

    def is_dictated(self, before: str) -> bool:
        """Whether what follows these words is the user's own text, as it is after "a note that"."""

    def is_the_verb(self, value: str, request: str) -> bool:
        """Whether a slot has taken the request's own verb."""

    def opens_with_a_name(self, words: list[str]) -> bool:
        """Whether the first two words are a greeting and a misheard wake phrase."""


class Requests(Protocol):
    """The shapes that a spoken request takes."""

    ACTION_VERBS: frozenset[str]
    """No name opens with one."""
    HESITATION: Pattern[str]
    VOCATIVE: Pattern[str]
    """A name that the request opens with."""
    CORRECTION: Pattern[str]
    """What stands between a slip and its correction: "no wait"."""
    SET_OFF: Pattern[str]
    """A mark of correction that a comma sets off."""
    BREAK: Pattern[str]
    """Where the speaker broke off."""
    WITHDRAWN: Pattern[str]
    """A closing "never mind"."""
    JOINT: Pattern[str]
    """What may stand between two requests."""
    THEN: Pattern[str]
    """In a joint, what puts the second request after the first."""
    AMENDMENT: Pattern[str]
    """A whole request that changes the last one, with its new `words`, and a `cue` if it opens with only a "no"."""
    INSTEAD: Pattern[str]
    MAKE_IT: Pattern[str]
    CHANGE_IT: Pattern[str]
    """The opening of a request to change something that it does not name."""
    ANOTHER: Pattern[str]
    """A whole request that repeats the last one for other `words`."""
    TAKE_BACK: Pattern[str]
    """A whole request such as "cancel that"."""
    PRONOUN: Pattern[str]
    PLURAL: Pattern[str]
    """Words that stand for several things: "them all", "both"."""
    PREPOSITION: Pattern[str]
    """One that opens a value."""
    NUMBER: Pattern[str]
    """One in figures."""

    def swap(self, text: str) -> tuple[str, str] | None:
        """The old words and the new, in a whole request such as "not the vet, the garage"."""

    def tidied(self, text: str) -> str:
        """Without fillers and stutters."""

    def without_lead(self, text: str) -> str:
        """Without an opening "and", "okay" or "actually"."""

    def is_only_a_lead(self, clause: str) -> bool:
        """As "oops" is."""

    def first_word(self, text: str) -> str:
        """After any politeness."""

    def opening(self, text: str) -> str:
        """The words that say what kind of request it is, such as its verb."""

    def with_kind(self, text: str, kind: str) -> str | None:
        """With the kind in place of a word that stands for it: "the pasta one". None if there is no such word."""

    def with_time(self, text: str, day: str, clock: str) -> tuple[str, str] | None:
        """With the day in place of "that day" or the clock in place of "the same time", and which was put in."""

    def with_person(self, question: str, request: str, reply: str) -> str:
        """With the name of whoever that last exchange was about, in place of a "he" or a "she"."""

    def with_content(self, request: str, clause: str) -> str:
        """As "remind me at nine" and "the rent is due" make "remind me at nine that the rent is due"."""

    def gives_a_reason(self, rest: str) -> bool:
        """Whether a clause that opens so makes the one before it a reason, as "so move it" does."""

    def is_question(self, text: str) -> bool: ...

    def is_order(self, text: str) -> bool:
        """Whether it opens with a verb that needs a tool."""

    def is_refusal(self, text: str) -> bool:
        """As in "don't set an alarm"."""

    def is_remark(self, text: str) -> bool:
        """As in "I hate alarms"."""

    def is_a_plan(self, text: str) -> bool:
        """Whether it says what the user has to do, as "I need to de-ice the car" does."""

    def is_personal(self, text: str) -> bool:
        """Whether it speaks of the user, their things or this machine, and so must not be sent to be looked up."""

    def needs_own_data(self, text: str) -> bool:
        """Whether only the user's own things or this machine can answer it. Advice does not need them."""

    def is_sum(self, text: str) -> bool: ...

    def adds_another(self, joint: str) -> bool:
        """Whether a joint may lead to a second value, as "and" does."""

    def could_be_a_value(self, words: str) -> bool:
        """As against a question or a remark of their own."""

    def could_be_items(self, words: str) -> bool:
        """Whether they name things in a word or two each."""

    def runs_on(self, cue: str, words: str) -> bool:
        """Whether an amendment's cue is part of the words after it, as in "no problem"."""
