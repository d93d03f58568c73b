"""The grammar of a remembered fact, and of a question about one."""

import re

from voiced import parse
from voiced_notes.locale import Statement

NEWS = re.compile(r"(?i)\b(?:a partir de ahora|ahora|nuev[oa]s?|en realidad|(?=ha cambiado|cambió))\b")
PLACING = r"en|bajo|sobre|junto|(?:debajo|detr[aá]s|encima|dentro|cerca|al lado|delante|enfrente) del?"
LINKED = re.compile(
    r"(?i)(?P<subject>.+?) (?:es|son|est[aá]n?|vive|viven|se llama|(?:ha cambiado|cambió) a) (?P<value>.+)"
)
UNLINKED = re.compile(rf"(?i)(?P<subject>.+?) (?P<value>(?:(?:{PLACING})\b|[$€]?\d).*)")
PUT = re.compile(r"(?i)^(?:puse|dej[eé]|guard[eé]|guardo|escond[ií]|he (?:puesto|dejado|guardado)) ")
MANY = re.compile(
    r"(?i)\b(?:una?|otr[oa]|tambi[eé]n|hay|tengo|tiene)\b"
    r"|\b(?:(?:herman|hij|amig|prim|t[ií]|vecin|compañer|gat|perr)[oa]|colega)$"
)
# The word for the thing, and then its owner's: "el cumpleaños de Ana", "la talla de mi hijo".
OWNED = re.compile(r"(?i)\b(\w+) del? (?=(?:mis? (\w+)|(?-i:([A-ZÁÉÍÓÚ]\w+))))")


def statement(fact: str) -> Statement | None:
    plain = " ".join(NEWS.sub("", fact).split()).rstrip(" .")
    if not (found := LINKED.fullmatch(plain) or UNLINKED.fullmatch(plain)):
        return None
    subject, value = PUT.sub("", found["subject"]), found["value"]
    is_a_place = bool(re.match(rf"(?i)(?:{PLACING})\b", value))
    return Statement(subject, value, is_a_place, bool(MANY.search(subject)), bool(NEWS.search(fact)))


def standing_alone(fact: str) -> str:
    return fact


def names_in(question: str) -> list[str]:
    opening = question.lstrip("¿¡")
    return [word for word in parse.keywords(question).values() if word[0].isupper() and not opening.startswith(word)]


def owners(text: str) -> dict[str, str]:
    mine = {stem: "mi" for word in re.findall(r"(?i)(?<!de )\bmis? (\w+)", text) for stem in parse.keywords(word)}
    return mine | {
        stem: owner
        for word, relative, name in OWNED.findall(text)
        for stem in parse.keywords(word)
        for owner in parse.keywords(relative or name)
    }
