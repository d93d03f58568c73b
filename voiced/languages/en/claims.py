"""Keeps a model from saying "your timer is set" when it called nothing. English only."""

import re
from collections.abc import Iterable

from voiced.languages.en import basics as english
from voiced.languages.en.requests import without_politeness

CHECKED_VERBS = frozenset(
    "set start stop cancel remind wake turn switch open close launch play pause resume mute unmute send email delete"
    " save schedule book lock unlock dim snooze order change skip restart reset".split()
)
"""Verbs such as "add" and "create" are often done in words alone, so they count only when they begin a tool's name."""
READS = frozenset("get list read show find search look fetch tell check what is give describe".split())
THINGS = re.compile(r"\b(timer|alarm|reminder|(to|on|from) (my|the)( \w+)? (list|calendar|notes))\b")
DONE = (
    r"set|started|stopped|cancell?ed|turned|switched|opened|closed|launched|paused|resumed|muted|sent|emailed|called"
    r"|deleted|removed|added|saved|scheduled|booked|locked|unlocked|dimmed|snoozed|noted|created|ordered|updated|done"
)
DOING = (
    r"setting|starting|stopping|cancell?ing|turning|switching|opening|closing|launching|playing|pausing|sending"
    r"|calling|deleting|removing|adding|saving|scheduling|booking|locking"
)
CLAIM = re.compile(
    rf"""(?x)
    \b(i|i've|i\ have|(has|have|'s)\ been|is|are|'s)\ ((now|just|all|already|successfully)\ )*({DONE})\b
    | \b(i'm|i\ am)\ (now\ )?({DOING})\b
    | \b(i'll|i\ will)\ (now\ )?
      (remind|wake|set|start|turn|send|notify|alert|add|cancel|delete|open|play|remember|forget)\b
    | (^|[,.!:]\ )(now\ )?(({DOING})\ (?!.*\b(is|are|can|will)\b)|(all\ )?done\b|all\ set\b)
    | \b(timer|alarm|reminder|message|email|note|lights?)\ ({DONE})\b
    | \b(is|are)\ now\ (on|off|open|running|playing)\b | \b(timer|alarm)\ (is\ (running|on)|will\ (go\ off|ring))\b
    """
)
HEDGE = re.compile(r"\b(if|once|when|whether|until|no|nothing|make sure|ensure)\b")
SENTENCE_END = re.compile(r"(?<=[.!?]\s)|(?<=\n)")
FEW_WORDS = 3


def needs_claim_check(request: str, tools: Iterable[str]) -> bool:
    """Whether it asks for something to be done. Only then is a reply held, a sentence at a time, to be checked."""
    words = without_politeness(request)
    first = words.partition(" ")[0]
    if first in english.QUESTION_WORDS or first in READS:
        return False
    named = any(f"{name}_".startswith(f"{first}_") for name in tools)
    return named or first in CHECKED_VERBS or english.is_yes(request) or bool(THINGS.search(words))


class Claims:
    """Filters a streamed reply, and withholds it from the first sentence that claims an action was done."""

    def __init__(self) -> None:
        self._held, self._claimed = "", False

    def feed(self, chunk: str) -> str:
        """Whole sentences that claim nothing. A bare "Sure!" waits for the next, so that a retry cannot repeat it."""
        self._held += chunk
        ends_one = SENTENCE_END.search(self._held[-len(chunk) - 1 :])
        few = len(self._held.split(maxsplit=FEW_WORDS)) <= FEW_WORDS  # Spares a row of dots the slower count below.
        if self._claimed or not ends_one or few:
            return ""
        whole = "".join(SENTENCE_END.split(self._held)[:-1])
        if len(whole.split()) <= FEW_WORDS:
            return ""
        if _claims(whole):
            self._claimed = True
            return ""
        self._held = self._held[len(whole) :]
        return whole

    def finish(self) -> str | None:
        """The rest, or None if it says that something was done."""
        return None if _claims(self._held) else self._held


def _claims(text: str) -> bool:
    sentences = SENTENCE_END.split(text.lower().replace("’", "'"))
    return any(
        (claim := CLAIM.search(sentence.strip()))
        and not HEDGE.search(sentence[: claim.start()].replace("no problem", ""))
        for sentence in sentences
        if not sentence.rstrip().endswith("?")
    )
