"""Tells an order from a question or a remark, by the grammar of each clause's opening."""

import re

from voiced.language import current
from voiced.language.understanding import Mood
from voiced.languages.en import basics as english
from voiced.languages.en.quantities import read_number
from voiced.languages.en.requests import ACTION_VERBS, JOINT, without_lead, without_politeness

ASKS_FOR = re.compile(
    r"(?:please|kindly|let's|(?:can|could|would|will) you|(?:how|what) about|do not disturb"
    r"|(?:can|could|may) (?:i|we) (?!ask|know)|you (?:can|may|should|must)"
    r"|(?:i|we)(?: would like|'d like| want| need| have to| must))\b|.* please$"
)
"""A request in the form of a question or a wish."""
SUPPOSING = re.compile(r"(?:what (?:happens )?)?(?:if|suppose|supposing) (?:i|we) (?!.* (?:can|could|will|would) you )")
"""As in "if I delete an alarm, can I get it back?"."""
OBJECTS = "the|my|our|that|this|those|these|it|them|me|us|an?|some|all|up|down|off|out|rid"
"""What follows a verb. A word of no other known kind before one of these is an order's verb."""
RUNS_ON = re.compile(
    rf"(?i)\b(?:(?:so|but|please|just) (?=(?:{'|'.join(sorted(ACTION_VERBS))})\b)"
    rf"|so (?=you can\b|(?:i|we)(?:'d like| need| want)\b|[a-z]+ (?:{OBJECTS})\b)"
    r"|(?:so )?(?=(?:can|could|will|would) you\b))"
)
AUXILIARIES = frozenset(
    "am is are was were does did has had can cannot could will would shall should may might must".split()
)
SUBJECTS = frozenset(
    "i you we he she it they there that this these those the my your our his her their someone somebody nobody"
    " everyone everybody something nothing".split()
)
PAST = frozenset(
    "left took put set shut made kept got gave sent ran broke bought forgot lost told said went rang".split()
)
HABITS = frozenset("always never usually often sometimes keeps".split())
CONJUNCTIONS = frozenset("if because although unless since maybe perhaps".split())


def mood(text: str) -> Mood:
    """Whether the text is an order, a question or a remark. One clause that orders makes it an order."""
    if SUPPOSING.match(english.plain(text)) and text.rstrip().endswith("?"):
        return "question"
    moods = [of_it for _, of_it in clauses(text)]
    if len(moods) > 1:  # A name or an "oh" beside a clause has no mood of its own.
        moods = [one for one in moods if one] or [None]
    return next((one for one in ("order", "question", "remark") if one in moods), "order")


def asks_to_know(text: str) -> bool:
    words, of_it = without_politeness(text), mood(text)
    asks = re.match(r"(?:tell|remind|give) me|(?:i )?(?:forget|forgot|wonder|can't remember)|know|wh|how", words)
    return (
        of_it == "question"
        or bool(asks)
        or (text.rstrip().endswith("?") and not opens_with_a_verb(words.split() or [""]))
    )


def asks_whether(text: str) -> bool:
    words = without_politeness(text)
    return asks_to_know(text) and not re.search(r"\b(?:wh(?:at|o|en|ere|ich|y)|how|me)\b", words)


def clauses(text: str) -> list[tuple[str, Mood | None]]:
    """Speech often runs a reason into its request, as in "I can't hear so turn it up"."""
    parts = (part.strip() for clause in JOINT.split(text) for part in RUNS_ON.split(clause))
    found = [(part, _of_clause(words)) for part in parts if (words := english.plain(part))]
    reasons = [part for part, _ in found[:-1] if re.search(rf"(?i){re.escape(part)}\W+so\b", text)]
    return [(part, "remark" if part in reasons else of_it) for part, of_it in found]


def opens_with_a_verb(words: list[str]) -> bool:
    first, second, *_ = [*words, ""]
    may_order = first not in current().words["small"] and not _is_past(first) and not first.endswith("ing")
    return first in ACTION_VERBS or (may_order and bool(re.fullmatch(OBJECTS, second)))


def topic(remark: str) -> str:
    words, determiners = remark.strip(" .,!").split(), current().words["determiners"] | current().words["articles"]
    plain = [english.plain(word) for word in words]
    verbs = (
        place for place, word in enumerate(plain) if "'" in word or (place and (_is_a_verb(word) or word == "have"))
    )
    for place in range(next(verbs, len(words)) + 1, len(words)):
        if plain[place] in determiners or read_number(plain[place]) is not None:
            return " ".join(words[place:])
    return ""


def _of_clause(words: str) -> Mood | None:
    """None for a fragment with no verb that is known, such as "louder" or "ten minute timer"."""
    if ASKS_FOR.match(words) or ASKS_FOR.match(words := without_lead(words) or words):
        return "order"
    first, *rest = words.split()
    if first in ACTION_VERBS:
        return "order"
    if first in ("do", "have"):
        return "question" if rest and rest[0] in ("i", "you", "we", "they") else "order"
    if _is_auxiliary(first) or first.partition("'")[0] in english.QUESTION_WORDS:
        return "question"
    if first in current().words["small"] - SUBJECTS and rest and rest[0] in ("which", "what", "whom", "how"):
        return "question"  # "In which year".
    if first in current().words["determiners"] and len(rest) < 3 and not any(map(_is_a_verb, rest)):
        return None  # Only a thing's name.
    if first.partition("'")[0] in SUBJECTS | CONJUNCTIONS:
        return "remark"
    if opens_with_a_verb([first, *rest]):
        return "order"
    has_a_subject = rest[1:] and (rest[0] in HABITS or (_is_past(rest[0]) and re.fullmatch(OBJECTS, rest[1])))
    return "remark" if has_a_subject or any(map(_is_auxiliary, rest)) else None


def _is_a_verb(word: str) -> bool:
    """Whether it may be one that has a subject."""
    return _is_auxiliary(word) or _is_past(word) or word.endswith("s")


def _is_past(word: str) -> bool:
    """As in "Sam left the oven on", where the first word is then the subject."""
    return word in PAST or (word.endswith("ed") and len(word) > 4)


def _is_auxiliary(word: str) -> bool:
    return word in AUXILIARIES or (word.endswith("n't") and word != "don't")
