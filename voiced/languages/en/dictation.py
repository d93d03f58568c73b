"""What in dictated English is not to be typed as it was said: commands, fillers and false starts."""

import re
from collections.abc import Iterator

from voiced.language.sentence_ends import last_sentence
from voiced.language.voice import Mark, Scratch
from voiced.languages.en.basics import NEVER_LAST, OBJECT_PRONOUNS, QUESTION_WORDS
from voiced.languages.en.turn_cues import PADDING, STRANDED

MARKS = {
    "comma": ",",
    "period|full ?stop": ".",
    "question ?mark": "?",
    "exclamation (?:mark|point)": "!",
    "semi-? ?colon": ";",
    "colon": ":",
    "ellipsis|dot,? dot,? dot": "…",
    "hyphen": "-",
    "open quotes?": "“",
    "(?:closed?|end) quotes?|unquote": "”",
    "open (?:bracket|paren|parenthes[ie]s)": "(",
    "closed? (?:bracket|paren|parenthes[ie]s)": ")",
    "new[ -]?line": "\n",
    "new paragraph": "\n\n",
}
SCRATCH = "(?:scratch|strike) that"
COMMAND = re.compile(rf"(?i)\b(?:{'|'.join(MARKS)}|{SCRATCH})\b(?![-'’]\w)")
MENTIONS = re.compile(r"(?i)\b(?:an?|the|my|your|his|our|their|its|each|every|another|any|no|brand|two|three|\d+) $")
"""What comes before a command's words when they are only talked about: "a new line"."""
GOVERNS = re.compile(r"(?i)(?:\b(?:to|not|never|will|would|can|could|might|i|you|we|they)|n['’]t) $")
POINTS_AT = re.compile(r"(?i)\b(?:in|on|of|for|from|during|over|at|use|using|add) th(?:is|at) $")
ALSO_A_NOUN = re.compile(r"(?i)period|colon")
DESCRIBED = re.compile(
    r"(?i)\b(?:trial|grace|notice|time|waiting|billing|probation\w*|reporting|cooling[ -]off|transition\w*|short|long"
    r"|brief|same|given|whole|entire|rest|(?:hour|day|week|month|year|quarter)s?|sigmoid) $"
)
"""What makes "period" or "colon" the noun."""
ALSO_ORDINARY = re.compile(rf"(?i)period|colon|{SCRATCH}")
"""These count only beside punctuation, or at either end of what was said."""
THE_END = re.compile(
    rf"(?i)[\s,]*\b(?:(?:{PADDING}),? )?(?:stop|end|finish)(?: the| of)?,? dictati(?:on|ng)(?:\W+(?:{PADDING}))*\W*$"
)

SOUND = r"(?<![\w-])(?:[Uu](?:h+m*|m+)|[Ee]r(?:m+|r*(?=,))|[Hh]m+|Mm+)(?![\w-])"
OPENING_FILLER = re.compile(rf"(?<=[.?!] )(?:{SOUND}\W*)+(\w?)")
FILLER = re.compile(rf"(,?)(?: ?{SOUND}(?:,|\.\.\.|…)?)+|(,) (?:you know|I mean|like),")
BROKEN_OFF = re.compile(r"(?i)\b([^\W\d]+)(?:-+|—|\.\.\.|…) +(?=\1)")
"""A word that is begun and begun again: "wh- what"."""
SAID_TWICE = re.compile(r"(?i)(?<![\w'’-])((?:[a-z'’]+ ){0,3}[a-z'’]+)(?:,|\.\.\.|…| ?[-—]+)? +\1(?![\w'’-])")
COMMON = (
    NEVER_LAST
    | OBJECT_PRONOUNS
    | QUESTION_WORDS
    | STRANDED
    | frozenset("i we he she they it's we're in on so then not can could would maybe please thanks".split())
)
"""Words that are never a name."""
DOUBLES = frozenset("that is very her you it do in on so was".split())
"""Common words that grammar may put twice in a row: "what it is is"."""


DIGIT = "(?:zero|oh|one|two|three|four|five|six|seven|eight|nine)"
DIGITS = rf"(?:\d{{3,}}|\d(?:[ ,-]+\d)+|{DIGIT}(?:[ ,-]+{DIGIT})+)"
IN_A_NUMBER = re.compile(rf"(?i)(?<![\w.,$£€])(?!(?:19|20)\d\d\b)({DIGITS})(?:\.+|…) (?={DIGITS}\b)(\w)")
"""A full stop between two groups of digits. A year may well end a sentence."""
LABEL = r"[a-z0-9][a-z0-9-]*"
DOT, ENDING = r"(?: dot |\.)", "(?:com|org|net|edu|gov|io|dev|info|uk|de|fr|es|eu|ca|au|ie|nz)"
DOMAIN = rf"{LABEL}(?:{DOT}{LABEL})*{DOT}{ENDING}\b"
ADDRESS = re.compile(rf"(?i)\b(?:({LABEL}(?:(?: dot | underscore |[._]){LABEL})*),? at )?({DOMAIN})(?!'| dot \w)")
PLACED = frozenset(
    "look looking looked work works working worked shop buy bought available online hosted found lives live up out"
    " is are was were be more here there today now register account site page job".split()
)
"""Before "at" and a domain, such a word says where something is, and is nobody's address."""


def parts(text: str) -> Iterator[str | Mark | Scratch]:
    """The text's commands, and the words between them."""
    start = 0
    for command in COMMAND.finditer(text):
        if _is_meant(command[0], text[start : command.start()], text[command.end() :]):
            yield text[start : command.start()]
            marks = (Mark(mark) for said, mark in MARKS.items() if re.fullmatch(said, command[0], re.IGNORECASE))
            yield next(marks, Scratch())
            start = command.end()
    yield text[start:]


def _is_meant(command: str, before: str, after: str) -> bool:
    closes = re.match(r"(?i)close|end|unquote", command)
    if not closes and (MENTIONS.search(before) or POINTS_AT.search(before) or re.match(r" (of|items?)\b", after)):
        return False
    if ALSO_A_NOUN.fullmatch(command) and DESCRIBED.search(before):
        return False
    if not ALSO_ORDINARY.fullmatch(command):
        return True
    set_apart = not re.search(r"\w $", before) or not re.match(r" [a-z]", after) or COMMAND.match(after, 1)
    return bool(set_apart) and not (" " in command and GOVERNS.search(before))


def fluent(text: str) -> str:
    """Without fillers and false starts."""

    def once(twice: re.Match[str]) -> str:
        words = twice[1].lower().replace("’", "'").split()
        stumble = words[0] in COMMON and (len(words) > 1 or words[0] not in DOUBLES)
        return twice[1] if stumble else twice[0]

    def without(filler: re.Match[str]) -> str:
        """Its commas go with it, unless one belongs to an opening word, as in "Well, um, yes"."""
        before = last_sentence(filler.string[: filler.start()]).lower()
        return (filler[1] or filler[2] or "") if " " not in before and before not in COMMON else ""

    def begun_again(part: re.Match[str]) -> str:
        """Not a whole word that the next happens to begin with: "to... Tom"."""
        return f"{part[1]} " if part[1].lower() in COMMON and "-" not in part[0] else ""

    text = OPENING_FILLER.sub(lambda filler: filler[1].upper(), text)
    text = BROKEN_OFF.sub(begun_again, " ".join(FILLER.sub(without, text).split()))
    while (shorter := SAID_TWICE.sub(once, text)) != text:
        text = shorter
    return text


def written(text: str) -> str:
    """With addresses and long numbers as they are written: "maria at example dot com" is maria@example.com."""

    def address(said: re.Match[str]) -> str:
        name, domain = (
            (part or "").lower().replace(" dot ", ".").replace(" underscore ", "_") for part in said.groups()
        )
        if domain.partition(".")[0] in COMMON:  # "The dot com boom".
            return said[0]
        return f"{name}@{domain}" if name and name not in COMMON | PLACED else said[0][: -len(said[2])] + domain

    return IN_A_NUMBER.sub(lambda stop: f"{stop[1]} {stop[2].lower()}", ADDRESS.sub(address, text))


def goes_on(before: str, after: str) -> bool:
    return any(stop.end(1) == len(before) for stop in IN_A_NUMBER.finditer(f"{before}. {after}"))


def is_common(word: str) -> bool:
    """Whether it has a capital only at the start of a sentence."""
    return word.lower() in COMMON and not re.match(r"I\b", word)


def before_the_end(text: str) -> str | None:
    return text[: end.start()] if (end := THE_END.search(text)) else None
