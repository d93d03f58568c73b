"""The grammar of tasks and times that data cannot hold."""

import re

WEEKDAY = "(?:mon|diens|donners|frei|sams|sonn|werk|wochen)tag|mittwoch|sonnabend"
OPENS_A_TIME = re.compile(
    rf"""(?ix) (?:(?:für|auf|ab)\ )? (?: (?:um|in|am|an|gegen|jede[nsm]?|alle|immer|nach|vor|zum|beim|bevor|halb|viertel
    |diese[ns]?|(?:über)?nächste[ns]?|kommende[ns]?|heute?|(?:über)?morgens?|abends|(?:nach|vor)?mittags|nachts|ende
    |täglich|stündlich|wöchentlich|monatlich|jährlich|unter|einmal|so\ (?:um|gegen))\b | {WEEKDAY} )"""
)
MARKS_A_TIME = re.compile(r"(?i)uhr\b|\d:\d\d|\d\. \w|(?:minuten?|stunden?|tage?|wochen?) (?:vor|nach|davor|danach)")
CUT_OFF = re.compile(
    r"(?i)\b(jede[ns]?|alle|von|für|um|am|im|zum|zur|und|de[nmrs]|die|bis|außer|nächsten?|dass)$|\bda?ran, "
)
KIND = "(?:timer|wecker|alarm|erinnerung)"
ARTICLE = "(?:d(?:e[nmr]|ie|as)|meine?[nmr]?)"
AROUND_A_NAME = re.compile(rf"(?i)^(?:{ARTICLE} )?(?:{KIND} (?:namens|für|an|um|von) (?:{ARTICLE} )?)?|[ -]?{KIND}$")

PARTICLE = "ab|an|auf|aus|ein|mit|nach|vor|weg|los|hin|her|zu|zurück|raus|rein|runter|hoch|um|fest|frei|vorbei|durch"
INFINITIVE = re.compile(rf"(?:\bzu |\w*(?:{PARTICLE})zu)[a-zäöüß]+n(?:$|, (?:ob|dass|wie|wann|was)\b)")
ACCUSATIVE = re.compile(r"(?i)(?:den|die|das|eine?n?|meine?n?|unsere?n?) (?:.+ )?(?-i:[A-ZÄÖÜ])\S+")
YOURS = {"mich": "dich", "mir": "dir"}
MINE = re.compile(r"\b(?:mich|mir|mein(?=(?:e[nmrs]?)?\b))")
SECOND_PERSON = {"muss": "musst", "soll": "sollst", "will": "willst", "wollte": "wolltest", "habe": "hast"}
OWN_DUTY = re.compile(f"dass ich (.+) ({'|'.join(SECOND_PERSON)})")
UNSAFE = re.compile(r"(?i)\b(?:ich|du|dich|dir|dein\w*|wir)\b|[\"„“]")


def is_clearly_a_time(text: str) -> bool:
    """ "Raum 101" and "einen Tisch für 4" are part of the task."""
    return bool(OPENS_A_TIME.match(text) or MARKS_A_TIME.search(text))


def counts_from_now(text: str) -> bool:
    return bool(re.match(r"(?i)(auf )?in ", text))


def is_cut_off(task: str) -> bool:
    return bool(CUT_OFF.search(task))


def without_link(task: str, link: str) -> str:
    """A clause keeps its "dass", without which its last verb would be ungrammatical."""
    task = re.sub(r"(?i)^(?:(?:da?ran|an|ans|um),? )+", "", task)
    return f"dass {task}" if link == "that" and not task.startswith("dass ") else task


def bare(phrase: str) -> str:
    return AROUND_A_NAME.sub("", phrase)


def turned_round(task: str) -> str | None:
    """With the word that joins it to "erinnern", which depends on its form."""
    own = OWN_DUTY.fullmatch(task := task.rstrip(","))
    if UNSAFE.search(task := own[1] if own else task):
        return None
    turned = MINE.sub(lambda word: YOURS.get(word[0], "dein"), task)
    if own:
        return f"daran, dass du {turned} {SECOND_PERSON[own[2]]}"
    if task.startswith("dass ") or INFINITIVE.search(task):
        return f"daran, {turned}"
    return f"an {turned}" if ACCUSATIVE.fullmatch(task) else None


def before_a_noun(duration: str) -> str:
    """As in "der 1-Stunde-30-Minuten-Timer"."""
    return "-".join(re.sub(r",| und", "", duration).split())
