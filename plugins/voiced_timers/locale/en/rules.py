"""The grammar of tasks and times that data cannot hold."""

import re

OPENS_A_TIME = re.compile(
    r"""(?ix) (?: at|in|on|every|each|after|before|by|around|with|when|this|next
    | \w+\ thing|\w+day|tomorrow|tonight|daily
    | (?!for\b) (?:[\w-]+\ ){1,5} (?:minute|hour|day|night|week|fortnight|month)s?\ (?:before|after|on|from)
    | the\ (?:\w+\ ){1,3} of\ (?:every|each) ) s?\b"""
)
MARKS_A_TIME = re.compile(r"(?i)(\b|\d)[ap]\.?m\b|clock|from now")
CUT_OFF = re.compile(r"(?i)\b(every( other)?|each|from|for|at|to|of|and|the|until|by|before|after|next|except)$")
KIND = "(?:timer|alarm|reminder|one)s?"
AROUND_A_NAME = re.compile(rf"(?i)^(?:(?:the|my) )?(?:{KIND} (?:called|for|about|at|on|to) (?:(?:the|my) )?)?| {KIND}$")

YOURS = {"i am": "you are", "i'm": "you're", "i": "you", "me": "you", "my": "your", "myself": "yourself"}
MINE = re.compile(rf"(?i)(?<![\w.-])({'|'.join(YOURS)})(?![\w-]|\.\w)")
UNSAFE = re.compile(
    r"""(?x) (?i: \b(?:you|your|yours|yourself|mine)\b  # Two people would become one.
    | \bi\b(?!\ am\b).*\b(?:am|was|wasn't)\b | \b(?:am|was|wasn't)\ i\b  # A verb would have to change too.
    | \bi$ | ["“”] ) | \ (?:Me|My)\b  # It is part of a title or a quotation.
    """
)


def is_clearly_a_time(text: str) -> bool:
    """ "Room 101" and "a table for 4" are part of the task."""
    return bool(OPENS_A_TIME.match(text) or MARKS_A_TIME.search(text))


def counts_from_now(text: str) -> bool:
    return bool(re.search(r"(?i)^in |from now$", text))


def is_cut_off(task: str) -> bool:
    return bool(CUT_OFF.search(task))


def without_link(task: str, link: str) -> str:
    return re.sub(rf"(?i)^(not |never )?{link} ", r"\1", task)


def bare(phrase: str) -> str:
    return AROUND_A_NAME.sub("", phrase)


def turned_round(task: str) -> str | None:
    task = task.replace("’", "'")
    return None if MINE.search(task) and UNSAFE.search(task) else MINE.sub(lambda word: YOURS[word[0].lower()], task)


def before_a_noun(duration: str) -> str:
    return re.sub(r"(?<=[a-z])s\b|,| and", "", duration)
