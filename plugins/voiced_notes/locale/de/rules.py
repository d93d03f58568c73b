"""The grammar of a remembered fact, and of a question about one."""

import re
from itertools import pairwise

from voiced import parse
from voiced_notes.locale import Statement

NEWS = re.compile(r"(?i)\b(?:(?:ab )?jetzt|nun|neuen?|inzwischen|mittlerweile|neuerdings|ab sofort|stattdessen)\b")
PLACING = r"in|im|auf|an|am|unter|hinter|bei|beim|neben|vor|über|oben|unten|gegenüber"
VERB = r"ist|sind|bin|liegt|liegen|steht|stehen|hängt|hängen|wohnt|wohnen?|heißt|heißen?|lautet|hat|haben?|kommt|parkt"
VERB_SECOND = re.compile(rf"(?i)(?P<subject>.+?) (?P<verb>{VERB}) (?P<value>.+)")
# After "dass" the verb comes last, and the value begins at a preposition, a number, or else the last word.
VERB_LAST = re.compile(
    rf"(?i)(?P<subject>.+?) (?P<value>(?:(?:{PLACING}|um)\b|\d).*|\S+) (?P<verb>{VERB})",
)
UNLINKED = re.compile(rf"(?i)(?P<subject>\S+ .+?) (?P<value>(?:(?:{PLACING})\b|\d).*)")
MANY = re.compile(
    r"(?i)\b(?:eine?[nr]?|auch|noch|es gibt)\b"
    r"|\b(?:schwester|bruder|sohn|tochter|kind|freund(?:in)?|cousine?|tante|onkel|nachbar(?:in)?|kollege|katze|hund)$"
)
USER = r"\b(?:meine?[nmrs]?|unsere?[nmrs]?)\b"
BEFORE_A_NOUN = re.compile(rf"(?i){USER}|d(?:e[nmrs]|ie|as)|(?:k?ein|welch|viel)\w*|[aiu]m|zu[mr]|vom|beim|für")
NOUNS = {"Geburtstag", "Urlaub", "Uhr", "Hochzeitstag", "Feierabend", "Schule", "Training"}
"""They take no article, as a name takes none."""
PRONOUN, NOUN = r"ich|du|er|sie|es|wir|man", r"[A-ZÄÖÜ][\w-]*"
DETERMINER = r"(?:d(?:er|ie|as)|(?:[mdsk]?ein|unser|ihr)e?|Frau|Herr|Oma|Opa|[A-ZÄÖÜ]\w+s(?= [A-ZÄÖÜ]\S* \S+ ))"
CLAUSE = re.compile(
    rf"dass (?P<subject>{PRONOUN}|{DETERMINER}(?: [a-zäöü]+e[rsn]?)* (?:{NOUN}|[a-zäöü]{{4,}}(?!.*[A-ZÄÖÜ]))|{NOUN})"
    r"(?P<rest>(?: [^\s,]+)*) (?P<verb>[a-zäöüß]+(?:[tn]|e)|mag|muss|darf|soll|will|weiß|war)"
)
PARTICLE = (
    "ab|an|auf|aus|bei|durch|ein|fern|fest|frei|her|hin|los|mit|nach|raus|rein|statt|teil|um|vor|vorbei|weg|weiter"
    "|wieder|zurück|zu"
)
TAKES_A_PARTICLE = (
    r"(?:komm|f[aä]ng|hol|steh|l[aä]uf|f[aä]hr|geh|nehm|nimm|bring|ruf|mach|find|hör|zieh|kauf|f[aä]ll)(?:e|e?t|en)"
)
SECOND_VERB = re.compile(r"\b[a-zäöüß]+ (?:und|oder)\b|\b(?:aber|weil|wenn|dass)\b")
MORE_OF_THE_SUBJECT = re.compile(rf" (?:(?:und|oder|des|(?:mein|unser)e[sr])\b|{NOUN} )")


def statement(fact: str) -> Statement | None:
    plain = " ".join(NEWS.sub("", fact).split()).rstrip(" .")
    if not (found := VERB_SECOND.fullmatch(plain) or VERB_LAST.fullmatch(plain) or UNLINKED.fullmatch(plain)):
        return None
    subject, value = found["subject"], found["value"]
    is_a_place = bool(re.match(rf"(?i)(?:{PLACING})\b", value))
    owns = (found.groupdict().get("verb") or "").startswith("ha") and "Geburtstag" not in value
    return Statement(subject, value, is_a_place, owns or bool(MANY.search(subject)), bool(NEWS.search(fact)))


def standing_alone(fact: str) -> str:
    """With its verb in second place, and no "dass". If its subject or its verb is in doubt, it stays as it is."""
    found = CLAUSE.fullmatch(fact.rstrip(" ."))
    if not found or SECOND_VERB.search(found["rest"]):
        return fact
    if not re.fullmatch(PRONOUN, found["subject"]) and MORE_OF_THE_SUBJECT.match(found["rest"]):
        return fact
    if parted := re.fullmatch(f"({PARTICLE})({TAKES_A_PARTICLE})", found["verb"]):
        return f"{found['subject']} {parted[2]}{found['rest']} {parted[1]}"
    return fact if re.match(PARTICLE, found["verb"]) else f"{found['subject']} {found['verb']}{found['rest']}"


def names_in(question: str) -> list[str]:
    """Every noun has a capital, so a name is told by having no article."""
    words = re.findall(r"\w+", question)
    return [
        word
        for before, word in pairwise(words)
        if word[0].isupper() and word not in NOUNS and before.islower() and not BEFORE_A_NOUN.fullmatch(before)
    ]


def owners(text: str) -> dict[str, str]:
    genitives = re.findall(r"\b([A-ZÄÖÜ]\w+)s (?=([A-ZÄÖÜ]\w+))", text)
    found = {stem: "my" for word in re.findall(rf"(?i){USER} (\w+)", text) for stem in parse.keywords(word)}
    return found | {
        stem: name for owner, word in genitives for name in parse.keywords(f"{owner}s") for stem in parse.keywords(word)
    }
