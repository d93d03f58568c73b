"""The grammar of tasks and times that data cannot hold."""

import re

DAY = r"lunes|martes|mi[eé]rcoles|jueves|viernes|s[aá]bados?|domingos?"
OPENS_A_TIME = re.compile(
    rf"""(?ix) (?:para\ )? (?: (?:a|sobre|hacia|a\ eso\ de|para)\ las? | al?\ (?:medio|media|cuarto|diario|primera)\w*
    | en | dentro | de\ aqu[ií] | de\ lunes | entre\ semana | cada | tod[oa]s | est[ae] | hoy | ma[nñ]ana | pasado
    | (?:por|a)\ la | la\ (?:semana|pr[oó]xima|noche\ del) | (?:el\ |los\ )?(?:{DAY}) | (?:el|los)\ \w+ | diariamente
    | (?:\w+\ ){{0,4}} (?:antes|despu[eé]s)\ del? ) \b"""
)
MARKS_A_TIME = re.compile(r"(?i)^(?!del? ).*(?:\d:\d\d|(?:\b|\d)[ap]\.? ?m\b)")
CUT_OFF = re.compile(r"(?i)(?:^| )(?:a|al|de|del|en|el|la|los|las|para|por|con|y|que|cada|hasta|antes|despu[eé]s)$")
# With no word like "to" before a task, its day could pass for part of it: "recuérdame mañana llamar a las 4".
AFTER_A_DAY = re.compile(
    rf"(?i)(?:hoy|(?:pasado )?ma[nñ]ana|el (?:{DAY})|esta (?:tarde|noche)) (?:de )?\w*[aeií]r(?:me|l[oae]s?)?\b"
)
KIND = "(?:temporizador|alarma|recordatorio)"
AROUND_A_NAME = re.compile(rf"(?i)^(?:(?:el|la|mi) )?(?:{KIND} )?(?:(?:del?|para|sobre) )?(?:(?:el|la|los|las|mi) )?")

YOURS = {"mi": "tu", "mis": "tus", "me": "te", "mí": "ti", "conmigo": "contigo", "tengo": "tienes", "debo": "debes"}
MINE = re.compile(rf"\b(?:{'|'.join(YOURS)})\b")
REFLEXIVE = re.compile(r"(?<=[aeií]r)me\b(?<!\bfirme)(?<!\bduerme)(?<!\balarme)(?<!\bdesarme)(?<!\bconfirme)")
# "Recuérdame que llame a Ana" has the subjunctive, to which "tú" adds an s.
SUBJUNCTIVE = re.compile(
    r"^((?:no )?(?:(?:me|l[oae]s?) )?(?:llame|compre|saque|tome|pague|mande|envíe|recoja|apague|riegue|ponga|haga|vaya"
    r"|lleve|mire|revise|escriba|cierre|beba|coja|pida|avise|devuelva|tienda|cargue|salga|diga))\b"
)
# Two people would become one, or a verb in the first person would have to change too.
UNSAFE = re.compile(
    r"""(?i)\b(?:tu|tus|te|ti|yo|m[ií][oa]s?|he|soy|voy|estoy|quiero|puedo|necesito|\w{3,}(?<!caf)(?<!beb)(?<!pur)é)\b|["“«]"""
)


def is_clearly_a_time(text: str) -> bool:
    """In "la reunión del lunes" and "mesa para 4", the last words are part of the task."""
    return bool(OPENS_A_TIME.match(text) or MARKS_A_TIME.search(text))


def counts_from_now(text: str) -> bool:
    return bool(re.search(r"(?i)^(?:para )?(?:en|dentro de|de aqu[ií] a) |ahora$", text))


def is_cut_off(task: str) -> bool:
    return bool(CUT_OFF.search(task) or AFTER_A_DAY.match(task))


def without_link(task: str, link: str) -> str:
    links = {"that": "(?:de )?que", "about": "sobre|lo de"}
    return re.sub(rf"(?i)^(?:{links.get(link, '(?:que )?(?:tengo|hay) que|de|para')}) ", "", task)


def bare(phrase: str) -> str:
    return (
        phrase if re.match(r"(?i)(?:(?:el|la) )?(?:de )?las? (?:\d|una\b)", phrase) else AROUND_A_NAME.sub("", phrase)
    )


def turned_round(task: str) -> str | None:
    task, count = SUBJUNCTIVE.subn(r"\1s", task)
    if UNSAFE.search(task) or (not count and re.match(r"(?i)me \w+[oae]\b", task)):
        return None
    return REFLEXIVE.sub("te", MINE.sub(lambda word: YOURS[word[0]], task))


def before_a_noun(duration: str) -> str:
    return duration
