"""What a few English words say about whose turn it is. They hold for any subject."""

import re

from voiced.languages.en.basics import FILLERS, NEVER_LAST, only, plain

AGREEMENT = r"uh huh|yeah|yes|yep|ok|okay|right|sure|i see|got it|wow|cool|nice|all right|alright"
PADDING = rf"{FILLERS}|please|ok|okay|no|now|just|hey|thanks|thank you"
STOP = r"stop(?: it| that| talking)?|(?:be )?quiet|shut up|shu?sh+|hush|(?:that's )?enough|never ?mind|cancel(?: that)?"
OBJECTION = r"no|nope|wait|what|why|how|who|when|where|which|sorry|pardon|wrong|hold on|hang on|again|next|skip|don't"
BELL = r"(?:(?:the|my|this|that) )?(?:alarm|timer|reminder|ringing|bell|noise|sound)|it|that"
DISMISSAL = (
    rf"(?:stop|cancel|dismiss|silence|mute|end|kill|(?:turn|switch|shut) off)(?: (?:{BELL}))?"
    rf"|(?:(?:turn|switch|shut) )?(?:{BELL}) off|i(?:'m| am) (?:up|awake)|got it"
)
POLITENESS = rf"(?:can|could|would|will) you|for me|{PADDING}"
FEW = r"\d+|one|two|three|four|five|six|seven|eight|nine|ten|fifteen|twenty|thirty"
SNOOZE = rf"snooze(?: (?:{BELL}))?(?: (?:[\w']+ ){{1,5}}(?:second|minute|hour)s?)?|(?:give me )?(?:{FEW}) more minutes?"

STRANDED = frozenset("of to for with from at about into by as is are was were".split())
"""Words that can end a sentence only if it is a question: "what is it made of?"."""
QUESTION = r"(?i)\b(what|who|whom|which|where|when|why|how)\b.*[.?]$"
WANTS_MORE = r"\b((remind|tell|show|give|ask|send|find) (me|us)( too)?|(want|need|like|have|going|how) too)$"
"""Verbs that lack their object. Before a pause, "to" is drawn out and is written "too"."""

TEXT_ONLY = r"text only|(?:reply|answer) in text(?: only)?|stop speaking your replies"
TALK_TO_ME = r"(?:talk|speak) to me|(?:reply|answer) (?:aloud|out loud)"


POINTER = re.compile(
    r"""(?ix) \b (?: here
      | this (?!\ (?:morning|afternoon|evening|week|weekend|month|year)\b)
      | (?<!note\ )(?<!remember\ )(?<!\ me\ )(?<!\ so\ )
        that (?!\ (?:the|an?|my|our|your|his|her|their|i|we|you|he|she|it|they|this|there|is|are|was|were|has)\b)
    ) \b (?!['’])"""
)
"""A word that stands for the typed text. Not "this week", nor a "that" which begins a clause."""


def is_empty(text: str) -> bool:
    return not plain(text) or only(text, FILLERS, FILLERS)


def is_stop(text: str) -> bool:
    """Whether it is a bare "stop". "Stop the timer" is a request."""
    return only(text, STOP, PADDING)


def is_cancel(text: str) -> bool:
    return only(text, "cancel(?: that)?", PADDING)


def points_back(text: str) -> bool:
    return not {"that", "it"}.isdisjoint(plain(text).split())


def pointers(text: str) -> list[re.Match[str]]:
    return list(POINTER.finditer(text))


def is_dismissal(text: str) -> bool:
    """Whether it tells a ringing alarm to stop. Such words mean that alarm, and not one that is still to come."""
    # In both orders, as a pattern takes the first alternative that fits and not the longest.
    return only(text, f"{STOP}|{DISMISSAL}", POLITENESS) or only(text, f"{DISMISSAL}|{STOP}", POLITENESS)


def is_snooze(text: str) -> bool:
    return only(text, SNOOZE, POLITENESS)


def is_backchannel(text: str) -> bool:
    """Whether it only shows that the listener is following, like "uh huh"."""
    return only(text, f"{AGREEMENT}|{FILLERS}", FILLERS)


def is_objection(text: str) -> bool:
    """Whether it has a word that claims the floor, however briefly it is said."""
    return re.search(rf"\b(?:{OBJECTION})\b", plain(text)) is not None


def is_unfinished(text: str) -> bool:
    """Whether the speaker has more to say: the punctuation or the grammar needs it."""
    text, words = text.strip(), plain(text)
    if not words or (not text.isascii() and not words.isascii()):
        return False
    if text.endswith(("...", "…", ",", "-", "—", ":")):
        return True
    last = words.split()[-1]
    if re.search(r"\w A\W*$", text):  # "Plan A", "vitamin A".
        return False
    if last in STRANDED:
        return not re.search(QUESTION, text)
    return last in NEVER_LAST or re.search(WANTS_MORE, words) is not None


def asks_for_voice(text: str) -> bool | None:
    """True for "talk to me", False for "text only", None for any other request."""
    padding = f"{PADDING}|from now on|again"
    return True if only(text, TALK_TO_ME, padding) else False if only(text, TEXT_ONLY, padding) else None
