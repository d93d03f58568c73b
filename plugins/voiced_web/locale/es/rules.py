"""The days that a forecast is asked for, and the grammar of a question to look up."""

import re

from voiced import parse

LEAD = re.compile(r"^(?:para|durante|de|a lo largo de) (?!aqu[ií]|la (?:mañana|tarde|noche))")
COUNTS = {
    r"ahora( mismo)?|ahorita|en este momento|actualmente|m[aá]s tarde|luego|(el resto|lo que queda) del d[ií]a": 1,
    r"(en )?(los pr[oó]ximos|estos) d[ií]as": 3,
    r"((el resto|lo que queda) de )?(la|esta) semana|semanal": 7,
}
RUN = re.compile(r"(?:(?:en )?l[oa]s (?:pr[oó]xim[oa]s|siguientes) )?(.+?) (d[ií]as|semanas?)")
ABOUT = re.compile(
    r"(?i)(?:.*\b(?:h[aá]blame|cu[eé]ntame|dime|sabes|saber|informaci[oó]n)(?: algo| m[aá]s)?"
    r" (?:sobre|acerca del?|del?)"
    r"|(?:qui[eé]n(?:es)?|qu[eé]) (?:es|era|fue|son|eran|fueron)|describe|explica|expl[ií]came) (.+?)(?:,? por favor)?"
)
ASKING = re.compile(
    r"(?i)^(?:(?:a|de|en|por|con|para) )?(?:qu[eé]|qui[eé]n(?:es)?|cu[aá]l(?:es)?|cu[aá]n[dt][oa]s?|d[oó]nde|c[oó]mo)\b"
    r"|^(?:es|son|era|fue|hay|tiene|puede|est[aá])\b"
)
PRONOUN = re.compile(r"(?i)\b(?:sus? (?P<owned>\w+)|él|ella|ellos|ellas)\b")
# Spanish drops the subject, so "¿dónde nació?" leans on the last one with no pronoun.
NO_SUBJECT = re.compile(
    r"(?i)(?:y )?(?:cu[aá]ndo|d[oó]nde|c[oó]mo|en qu[eé] año|(?:de )?qu[eé]|de d[oó]nde"
    r"|cu[aá]nto|cu[aá]nt[oa]s \w+|qu[eé] edad)"
    r" (?:se )?(?:\w+ó|naci[oó]|muri[oó]|es|era|fue|est[aá]|hizo|tiene|ten[ií]a|mide|pesa|vive|vivi[oó])"
)
MORE = re.compile(
    r"(?i)¿?(?:(?:vale|ok|y|por favor),? )*(?:(?:cu[eé]ntame|dime|contame|lee|l[eé]eme)(?: algo| un poco)? m[aá]s"
    r"(?: (?:sobre|de) (?:eso|[eé]l|ella))?|m[aá]s|sigue(?: leyendo)?|contin[uú]a|qu[eé] m[aá]s)(?:,? por favor)?\W*"
)


def days_ahead(text: str) -> float | None:
    text = LEAD.sub("", text)
    if count := next((count for words, count in COUNTS.items() if re.fullmatch(words, text)), None):
        return count
    if not (run := RUN.fullmatch(text)):
        return None
    return (parse.number(run[1]) or 0) * (7 if run[2].startswith("semana") else 1)


def plainer(text: str) -> str:
    return LEAD.sub("", text)


def subject_of(question: str) -> str | None:
    found = ABOUT.fullmatch(question := question.strip(" ¿?¡.!"))
    return found[1] if found else None if ASKING.search(question) else question


def with_subject(question: str, subject: str) -> str | None:
    if re.search(r" [A-ZÁÉÍÓÚ]\w", question):
        return None
    if found := PRONOUN.search(question):
        named = f"{found['owned']} de {subject}" if found["owned"] else subject
        return question[: found.start()] + named + question[found.end() :]
    bare = question.strip(" ¿?.")
    return f"¿{bare} {subject}?" if NO_SUBJECT.fullmatch(bare) else None


def asks_for_more(text: str) -> bool:
    return bool(MORE.fullmatch(text.strip()))


def without_possessive(word: str) -> str:
    return word


def without_article(words: str) -> str:
    return re.sub(r"(?i)^(?:el|la|los|las|una?) ", "", words)
