"""The days that a forecast is asked for, and the grammar of a question to look up."""

import re

from voiced import parse

LEAD = re.compile(r"^(?:(?:for|during|over|of|sometime) )+")
COUNTS = {
    r"(right )?now|at (the moment|present)|currently|later( on)?|(this|the|(the )?rest of the) day": 1,
    r"(in )?(the )?(next|following|coming|upcoming) days": 3,
    r"(the )?(this |coming |upcoming |rest of (the|this) |later this )?week('s| ahead)?|weekly": 7,
}
RUN = re.compile(r"(?:in (?=the))?(?:the )?(?:next |coming )?(.+?) (day|week)s?")
VAGUE = {"few": 3, "couple of": 3}
ABOUT = re.compile(
    r"(?i)(?:.*\b(?:tell me|know|learn|hear)(?: \w+){0,2} about|(?:who|what)(?: exactly)?(?:['’]s| is| was| are| were)"
    r"|describe|explain) (.+?)(?: exactly| again|,? please)?"
)
ASKING = re.compile(r"(?i)\b(?:wh(?:at|o|om|ose|en|ere|ich|y)|how)\b|^(?:is|are|was|were|do|does|did|can|has|have)\b")
PRONOUN = re.compile(r"(?i)\b(?:(?P<whose>his|its|their|her(?= \w))|he|she|it|they|him|her|them)\b")
MORE = re.compile(
    r"(?i)(?:(?:ok|okay|and|please|can you|could you),? )*(?:(?:tell me|say|read)(?: a bit| some)? more"
    r"(?: about (?:it|that|this|him|her|them))?|more|go on|keep going|carry on|read on|what else)(?:,? please)?\W*"
)


def days_ahead(text: str) -> float | None:
    text = LEAD.sub("", text.replace("-", " "))
    if count := next((count for words, count in COUNTS.items() if re.fullmatch(words, text)), None):
        return count
    if not (run := RUN.fullmatch(text)):
        return None
    return (VAGUE.get(run[1]) or parse.number(run[1]) or 0) * (7 if run[2] == "week" else 1)


def plainer(text: str) -> str:
    return re.sub(r"^weekend\b", "this weekend", re.sub(r"^overnight$", "tonight", LEAD.sub("", text)))


def subject_of(question: str) -> str | None:
    found = ABOUT.fullmatch(question := question.strip(" ?.!"))
    return found[1] if found else None if ASKING.search(question) else question


def with_subject(question: str, subject: str) -> str | None:
    if not (found := PRONOUN.search(question)) or re.search(r" [A-Z]\w", question):
        return None
    return question[: found.start()] + subject + "'s" * bool(found["whose"]) + question[found.end() :]


def asks_for_more(text: str) -> bool:
    return bool(MORE.fullmatch(text.strip()))


def without_possessive(word: str) -> str:
    return re.sub(r"['’]s$", "", word)


def without_article(words: str) -> str:
    return re.sub(r"(?i)^(?:the|an?) ", "", words)
