"""Tells a request for action, and a model's claim to have acted, by their English words."""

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


def asks_for_action(request: str, tools: Iterable[str]) -> bool:
    words = without_politeness(request)
    first = words.partition(" ")[0]
    if first in english.QUESTION_WORDS or first in READS:
        return False
    named = any(f"{name}_".startswith(f"{first}_") for name in tools)
    return named or first in CHECKED_VERBS or english.is_yes(request) or bool(THINGS.search(words))


def claims_action(sentence: str) -> bool:
    sentence = sentence.strip().lower().replace("’", "'")
    if sentence.endswith("?") or not (claim := CLAIM.search(sentence)):
        return False
    return not HEDGE.search(sentence[: claim.start()].replace("no problem", ""))
