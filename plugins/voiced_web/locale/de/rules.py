"""The days that a forecast is asked for, and the grammar of a question to look up."""

import re

from voiced import parse

LEAD = re.compile(r"^(?:(?:für|während|über|von|irgendwann|im laufe) )+")
COUNTS = {
    r"jetzt( gerade)?|gerade|grad|im (moment|augenblick)|aktuell|momentan|zurzeit|derzeit|später|nachher|gleich": 1,
    r"(den|des) (ganzen |heutigen )?tag(es)?|den rest des tages|heutige[ns]?": 1,
    r"(in )?(die |den |der )?(nächsten|kommenden|folgenden) (paar )?tagen?|demnächst|bald": 3,
    r"(in )?((den )?rest )?(die|der|diese|dieser) (ganze )?woche|wöchentliche": 7,
}
RUN = re.compile(r"(?:(?:in )?(?:die|den) )?(?:nächsten |kommenden )?(\S+) (tage?[ns]?|wochen?)")
ABOUT = re.compile(
    r"(?i)(?:.*\b(?:erzähle?|sage?|weißt|wissen|erfahren|infos?|informationen)(?: \w+){0,3} (?:über|von)"
    r"|(?:wer|was)(?: genau)? (?:ist|sind|war|waren)(?: eigentlich| denn| nochmal)?|(?:beschreibe?|erkläre?)(?: mir)?)"
    r" (.+?)(?: genau| nochmal| wissen|,? bitte)?"
)
ASKING = re.compile(
    r"(?i)\b(?:w(?:as|e[rnm]|essen|ann|o|oher|ohin|ofür|omit|oraus|elche[nmrs]?|arum|ieso|ie))\b"
    r"|^(?:ist|sind|war|waren|hat|haben|kann|können|gibt)\b"
)
PRONOUN = re.compile(r"(?i)\b(?:(?P<whose>(?:seine?|ihre?)[nmrs]?(?= (?-i:[A-ZÄÖÜ])))|er|sie|ihn|ihm|(?<!gibt )es)\b")
MORE = re.compile(
    r"(?i)(?:(?:ok|okay|und|bitte|ja),? )*(?:(?:erzähle?|sage?|lies)(?: mir)?(?: bitte)?(?: noch)? (?:mehr|weiter)"
    r"(?: darüber| davon| dazu| über (?:ihn|sie|es))?|mehr(?: dazu| davon)?|(?:mach )?weiter|was noch)(?:,? bitte)?\W*"
)


def days_ahead(text: str) -> float | None:
    text = LEAD.sub("", text.replace("-", " "))
    if count := next((count for words, count in COUNTS.items() if re.fullmatch(words, text)), None):
        return count
    if not (run := RUN.fullmatch(text)):
        return None
    return (parse.number(run[1]) or 0) * (7 if run[2].startswith("woche") else 1)


def plainer(text: str) -> str:
    return re.sub(r"^morgige[ns]?$", "morgen", LEAD.sub("", text.replace("über nacht", "heute nacht")))


def subject_of(question: str) -> str | None:
    found = ABOUT.fullmatch(question := question.strip(" ?.!"))
    return found[1] if found else None if ASKING.search(question) else question


def with_subject(question: str, subject: str) -> str | None:
    if not (found := PRONOUN.search(question)):
        return None
    return question[: found.start()] + subject + "s" * bool(found["whose"]) + question[found.end() :]


def asks_for_more(text: str) -> bool:
    return bool(MORE.fullmatch(text.strip()))


def without_possessive(word: str) -> str:
    return re.sub(r"['’]s?$", "", word)


def without_article(words: str) -> str:
    return re.sub(r"(?i)^(?:d(?:e[nmrs]|ie|as)|eine?[nmrs]?) ", "", words)
