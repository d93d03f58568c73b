"""The grammar of tasks and times that data cannot hold."""

import re

from voiced import parse

OPENS_A_TIME = re.compile(
    r"""(?ix) (?: (?:[àa]|vers|pour|d[èe]s)\ (?!\S+$) | [àa]\ \d+$ | dans | d['’]ici | tou(?:s|tes?) | chaque
    | cet?(?:te)? | demain | aujourd | (?:le|du)\ (?!\S+$) | en\ semaine | la\ (?:veille|semaine) | [àa]\ (?=[^\W\d])
    | au\ (?:coucher|r[ée]veil) | le\ (?:\d+(?:er)?|premier)$ | .*\b(?:avant|apr[èe]s) ) (?:\b|$)"""
)
MARKS_A_TIME = re.compile(
    r"(?i)\d ?(?:h|:\d\d)|\b(?:heures?|midi|minuit|demain|(?:lun|mar|mercre|jeu|vendre|same)dis?|dimanches?)\b"
)
CUT_OFF = re.compile(r"(?i)(?:^|\s)(?:[àa]|de|du|des|pour|dans|vers|et|les?|la|tous|toutes|chaque|sauf|[dl]['’]?)$")
KIND = "(?:minuteur|minuterie|alarme|r[ée]veil|rappel|celui|celle)s?"
ARTICLE = "(?:(?:le|la|les|mon|ma|mes) |l['’])"
AROUND_A_NAME = re.compile(rf"(?i)^{ARTICLE}?(?:{KIND} (?:(?:de|du|des|pour) |d['’])?{ARTICLE}?)?")
LINKS = {"to": r"de |d['’]|à ", "that": r"que |qu['’]", "about": r"au sujet de "}

YOURS = {"mon": "ton", "ma": "ta", "mes": "tes", "me": "te", "moi": "toi", "m'": "t'"}
MINE = re.compile(r"(?<![\w.-])(?:m'|(?:mon|ma|mes|me|moi)\b)")
INFINITIVE = re.compile(
    r"(?i)(?:ne (?:pas|plus) )?(?:(?:me|lui|leur|en|y|bien) |[ml]')*\w*(?:er|ir|[dtv]re|faire|[ou]ire|[dlr]ire)\b"
)
UNSAFE = re.compile(r"""(?i)\b(?:je|tu|te|toi|ton|ta|tes|mien(?:ne)?s?)\b|\b[jt]'|["«“]""")
"""A verb would have to change too, or two people would become one."""


def is_clearly_a_time(text: str) -> bool:
    """ "La salle 12" and "une table pour 4" are part of the task."""
    return bool(OPENS_A_TIME.match(text) or MARKS_A_TIME.search(text))


def counts_from_now(text: str) -> bool:
    return bool(re.match(r"(?i)(?:pour )?dans |d['’]ici ", text))


def is_cut_off(task: str) -> bool:
    """Or it opens with a time, as when "pour demain" was taken for what the reminder is for."""
    return bool(CUT_OFF.search(task) or (is_clearly_a_time(task) and parse.when(task)))


def without_link(task: str, link: str) -> str:
    return re.sub(rf"(?i)^(?:{LINKS[link]})", "", task)


def bare(phrase: str) -> str:
    return AROUND_A_NAME.sub("", phrase)


def turned_round(task: str) -> str | None:
    """Only an infinitive can follow "je te rappellerai de"."""
    task = task[:1].lower() + task[1:].replace("’", "'")
    return MINE.sub(lambda word: YOURS[word[0]], task) if INFINITIVE.match(task) and not UNSAFE.search(task) else None


def before_a_noun(duration: str) -> str:
    return duration
