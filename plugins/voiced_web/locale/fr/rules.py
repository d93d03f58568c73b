"""The days that a forecast is asked for, and the grammar of a question to look up."""

import re

from voiced import parse

LEAD = re.compile(r"^(?:(?:pour|pendant|durant|sur|au cours de) )+")
COUNTS = {
    r"maintenant|en ce moment|actuellement|plus tard|tout [àa] l'heure|(?:dans )?(?:le reste de )?la journ[ée]e": 1,
    r"(?:dans )?(?:les |ces )?(?:prochains jours|jours [àa] venir)": 3,
    r"(?:le reste de |toute )?(?:la|cette) semaine(?: [àa] venir)?|hebdomadaires?": 7,
}
RUN = re.compile(r"(?:dans (?=les))?(?:les )?(\S+) (?:prochaine?s )?(jour|semaine)s(?: [àa] venir)?")
ABOUT = re.compile(
    r"(?i)(?:.*\b(?:parle[rz]?(?:[- ]moi)?|sais(?:[- ]tu)?|savoir(?: plus)?) (?:sur |de |du |des |d['’])"
    r"|qui (?:est|était|sont|étaient) |c['’](?:est|était) (?:qui|quoi) |qu['’]est-ce (?:que |qu['’])(?:c['’]est que )?"
    r"|(?:décris|explique)(?:[- ]moi)? )(.+?)(?: exactement| déjà|,? s['’]il (?:te|vous) pla[iî]t)?"
)
ASKING = re.compile(
    r"(?i)\b(?:qui|quoi|quand|où|comment|combien|pourquoi|quel(?:le)?s?)\b|^(?:que |qu['’]|est-ce)|-(?:ils?|elles?)\b"
)
PRONOUN = re.compile(r"(?i)(?:-t)?-(?:ils?|elles?)\b|\b(?:ils?|elles?)\b(?! y| faut)|\b(?:son|sa|ses) (?P<owned>\w+)")
MORE = re.compile(
    r"(?i)(?:(?:ok|et|tu peux|peux-tu),? )*(?:di[st][- ]m['’]en (?:un peu )?plus|m['’]en dire plus|continue[rz]?"
    r"|la suite|encore|ensuite|quoi d['’]autre|plus de détails)(?:,? s['’]il (?:te|vous) pla[iî]t)?\W*"
)


def days_ahead(text: str) -> float | None:
    text = LEAD.sub("", text)
    if count := next((count for words, count in COUNTS.items() if re.fullmatch(words, text)), None):
        return count
    run = RUN.fullmatch(text)
    return (parse.number(run[1]) or 0) * (7 if run[2] == "semaine" else 1) if run else None


def plainer(text: str) -> str:
    return LEAD.sub("", text)


def subject_of(question: str) -> str | None:
    found = ABOUT.fullmatch(question := question.strip(" ?.!\u00a0\u202f"))
    return found[1] if found else None if ASKING.search(question) else question


def with_subject(question: str, subject: str) -> str | None:
    if not (found := PRONOUN.search(question)) or re.search(r" [A-ZÀ-Þ]\w", question):
        return None
    named = f"{found['owned']} de {subject}" if found["owned"] else subject
    return f"{question[: found.start()].rstrip()} {named}{question[found.end() :]}".strip()


def asks_for_more(text: str) -> bool:
    return bool(MORE.fullmatch(text.strip()))


def without_possessive(word: str) -> str:
    return re.sub(r"(?i)^[dl]['’]", "", word)


def without_article(words: str) -> str:
    return re.sub(r"(?i)^(?:(?:le|la|les|une?) |l['’])", "", words)
