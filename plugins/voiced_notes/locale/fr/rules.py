"""The grammar of a remembered fact, and of a question about one."""

import re

from voiced import parse
from voiced_notes.locale import Statement

NEWS = re.compile(
    r"(?i)\b(?:maintenant|d[ée]sormais|dor[ée]navant|en fait|finalement|nouve(?:au|lle|l)"
    r"|(?=d[ée]m[ée]nag|chang[ée]))\b"
)
PLACING = r"dans|sur|sous|derrière|devant|chez|à|au|aux|en|près"
LINKED = re.compile(
    r"(?i)(?P<subject>.+?)(?:,? c'est| (?:est|sont|suis|se trouvent?|s'appellent?|m'appelle|vi[st])"
    r"|[ '](?:habite|(?:ai|a) (?P<moved>déménagé))) (?P<value>.+)"
)
UNLINKED = re.compile(rf"(?i)(?P<subject>\S+ .+?) (?P<value>(?:(?:{PLACING})\b|\d).*)")
PUT = re.compile(r"(?i)^(?:j'ai|on a|nous avons) (?:mis|laissé|rangé|caché|déplacé) ")
PARKED = re.compile(r"(?i)^je (?:me )?suis (garée?) ")
MANY = re.compile(
    r"(?i)\b(?:une?|autre|aussi|il y a|j'ai|on a)\b"
    r"|\b(?:sœur|frère|fils|fille|enfant|amie?|cousine?|tante|oncle|voisine?|collègue|chat|chien)$"
)
OWNED = re.compile(r"(?i)\b(\w+) (?:de |d['’])(?:(?:mon|ma|mes) (\w+)|((?-i:[A-ZÀ-Þ])\w+))|\b(?:mon|ma|mes) (\w+)")


def statement(fact: str) -> Statement | None:
    plain = " ".join(NEWS.sub("", fact.replace("’", "'")).split()).rstrip(" .")
    plain = PARKED.sub(r"\1 est ", plain)
    if not (found := LINKED.fullmatch(plain) or UNLINKED.fullmatch(plain)):
        return None
    subject, value = PUT.sub("", found["subject"]), found["value"]
    is_a_place = bool(found.groupdict().get("moved") or re.match(rf"(?i)(?:{PLACING})\b", value))
    return Statement(subject, value, is_a_place, bool(MANY.search(subject)), bool(NEWS.search(fact)))


def standing_alone(fact: str) -> str:
    return fact


def names_in(question: str) -> list[str]:
    return [word for word in parse.keywords(question).values() if word[0].isupper() and not question.startswith(word)]


def owners(text: str) -> dict[str, str]:
    return {
        stem: next(iter(parse.keywords(relative or name)), "mon")
        for owned, relative, name, mine in OWNED.findall(text)
        for stem in parse.keywords(owned or mine)
    }
