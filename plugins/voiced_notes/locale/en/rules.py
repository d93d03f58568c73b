"""The grammar of a remembered fact, and of a question about one."""

import re

from voiced import parse
from voiced_notes.locale import Statement

NEWS = re.compile(r"(?i)\b(?:now|new|instead|these days|from now on|actually|any ?more|(?=moved|changed|switched))\b")
PLACING = r"in|on|at|under|behind|by|near|next to|beside|with|inside|outside|above|below|opposite"
LINKED = re.compile(
    r"(?i)(?P<subject>.+?)(?: (?:is|are|am|lives?)|(?<=\bi)'m|'s(?= (?:in|on|at|under)\b)"
    r"|(?: has| have|'ve|'s)?(?: been)? (?:(?P<moved>moved)|changed|switched) to) (?P<value>.+)"
)
UNLINKED = re.compile(rf"(?i)(?P<subject>\S+ .+?) (?P<value>(?:(?:{PLACING})\b|[$£€]?\d).*)")
PUT = re.compile(r"(?i)^(?:i|we)(?:'ve| have)? (?:put|left|keep|hid|moved) ")
MANY = re.compile(
    r"(?i)\b(?:an?|another|also|one of|there|ha(?:ve|s)|got)\b"
    r"|\b(?:sister|brother|son|daughter|child|friend|cousin|aunt|uncle|neighbou?r|colleague|cat|dog)$"
)


def statement(fact: str) -> Statement | None:
    plain = " ".join(NEWS.sub("", fact.replace("’", "'")).split()).rstrip(" .")
    plain = re.sub(r"(?i)^((?:i|we)(?:'ve| have)? moved .+?) to ", r"\1 in ", plain)
    if not (found := LINKED.fullmatch(plain) or UNLINKED.fullmatch(plain)):
        return None
    subject, value = PUT.sub("", found["subject"]), re.sub(r"(?i)^(?:called|named) ", "", found["value"])
    is_a_place = bool(found.groupdict().get("moved") or re.match(rf"(?i)(?:{PLACING})\b", value))
    return Statement(subject, value, is_a_place, bool(MANY.search(subject)), bool(NEWS.search(fact)))


def standing_alone(fact: str) -> str:
    return fact


def owners(text: str) -> dict[str, str]:
    found = re.findall(r"(?i)\b(?:(\w+)['’]s|my(?! \w+['’]s)) (?=(\w+))", text)
    return {
        stem: next(iter(parse.keywords(owner)), "my")
        for owner, word in found
        for stem in parse.keywords(word)
        if not owner or parse.keywords(owner)
    }


def names_in(question: str) -> list[str]:
    return [word for word in parse.keywords(question).values() if word[0].isupper() and not question.startswith(word)]
