"""The basics of English: politeness, a clear yes or no, a negation."""

import re

from voiced.language import load

FILLERS = r"u+[hm]+|e+r+m*|a+h+|h+m+|m+h*m+|huh|oh+|ugh|ahem|ha(?: ?ha)*"
YES = r"yes|yeah|yep|yup|sure|ok|okay|go ahead|do it|please do|confirm(?:ed)?|of course|absolutely|certainly|y"
NO = r"no|nope|nah|(?:don't|do not)(?: do (?:it|that))?|not now|leave it|n"
MANNERS = r"please|thanks|thank you|oh"
OPENING = re.compile(
    r"(?:hey|hi|ok|okay|um|uh|oh|so|well|and|now|just|please|kindly|quickly|hello|go ahead and|be sure to"
    r"|(?:can|could|would|will) you|i(?: would like|'d like| want| need)(?: you)? to|let's) "
)
"""One piece of the politeness that comes before a request."""
NEGATION = re.compile(r"\b(not|no|never|nothing|none|dont|cannot|without|except|\w+n't)\b")
QUESTION_WORDS = frozenset(
    "what what's why how who whom whose when where which is are was were did does do should shall has have".split()
)
NEVER_LAST, OBJECT_PRONOUNS = (load("en").words[name] for name in ("never_last", "object_pronouns"))
SWITCH = {"on": True, "off": False, "yes": True, "no": False}


def plain(text: str) -> str:
    return " ".join(re.findall(r"[\w']+", text.casefold().replace("’", "'")))


def only(text: str, wanted: str, padding: str) -> bool:
    """Whether the text is made of `wanted` phrases and padding, with at least one of the first."""
    words = plain(text)
    rest, found = re.subn(rf"\b(?:{wanted})(?![\w'])", "", words) if len(words) < 80 else (words, 0)
    return found > 0 and not re.sub(rf"\b(?:{padding})(?![\w'])", "", rest).strip()


def is_yes(text: str) -> bool:
    """A yes with nothing attached: no condition, no doubt, and no trailing off."""
    return only(text, YES, MANNERS) and not re.search(r"\?|\.\.\.|…", text)


def is_no(text: str) -> bool:
    return only(text, NO, f"{MANNERS}|{FILLERS}")
