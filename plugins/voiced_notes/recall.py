"""Answers a question with the user's own stored words, and with no language model."""

import re
from contextlib import suppress
from datetime import date
from typing import Annotated

from voiced import Context, Slot, VoicedError, formats, parse, tool
from voiced_notes import contradiction, memory, relevance
from voiced_notes.locale import locale, say
from voiced_notes.memory import Entry, stems_of

MOST_READ, MOST_SAID = 3, 3
ALIKE = 0.4
"""How near in meaning an entry must be to a question that has none of its words."""
SURE, LIKELY, HOPELESS = 0, -12, -20
"""The reader's log odds: for any question, for one that only the user's own words can answer, and for no answer."""


@tool(effect="reads", ephemeral=True)  # Or the history would carry every fact to the model.
async def recall(context: Context, question: Annotated[str, Slot(whole=True)]) -> str:
    """Answer a question from what the user has told you, noted or listed."""
    return worded(question, await answers(context, question, is_personal=True))


async def answers(context: Context, question: str, is_personal: bool) -> list[Entry]:
    """The entries that answer it, the best first. Being about the same thing is enough only if it `is_personal`."""
    question = _as_when(question) or question
    among, asked = await memory.indexes(context), set(stems_of(question)) - set(locale.words["recalling"])
    found = memory.sharing_words(question, among, MOST_READ)
    if is_personal:
        told = {entry.text: entry for index in among[-3:] for entry in index.entries[-relevance.MOST_COMPARED // 4 :]}
        alike = (await relevance.ranked(question, [*told], context))[:MOST_READ] if not found or len(told) < 30 else []
        found += [told[text] for score, text in alike if score >= ALIKE and told[text] not in found]
    found = [entry for entry in found if not _is_about_another(question, entry.text)]
    found = [one for one in found if not any(_overrules(other, one, among) for other in found)]
    whole = [one for one in found if is_personal and asked and asked <= set(stems_of(f"{one.text} {one.list_name}"))]
    sureness = dict.fromkeys(found, float(HOPELESS))
    with suppress(VoicedError):  # Without the reader, the words alone decide.
        excerpts = await context.assistant.find_answer(question, [one.text for one in found])
        sureness = {
            entry: excerpt.sureness if set(stems_of(excerpt.words)) - asked else HOPELESS
            for entry, excerpt in zip(found, excerpts, strict=True)
        }
    shared = {entry: len(asked.intersection(stems_of(entry.text))) for entry in found}
    read = [one for one in found if sureness[one] >= (LIKELY if is_personal else SURE)]
    best = [one for one in read if shared[one] == max(map(shared.__getitem__, read))]
    return [one for one in found if any(one == other or _are_a_set(one.text, other.text) for other in best)] or whole


def worded(question: str, entries: list[Entry]) -> str:
    if not entries:
        return say("not-told")
    said = [
        say("recalled", text=one.text, kind=one.kind, list=one.list_name, day=one.day and formats.day(one.day, "near"))
        for one in entries[:MOST_SAID]
    ]
    when = _as_when(question) and contradiction.time_in(entries[0].text, entries[0].day)
    if when and when.day and (entries[0].day or not when.day_as):  # A fact is not dated, so its "Friday" is unknown.
        said.append(say("days-away", days=abs(days := (when.day - date.today()).days), is_past=days < 0))
    return " ".join(said)


def _as_when(question: str) -> str | None:
    """For a question such as "how many days until X?", the question "when is X?"."""
    found = re.search(locale.words["counting"], question)
    return locale.words["when_is"].format(found[1]) if found else None


def _are_a_set(one: str, other: str) -> bool:
    """They differ only in how they end, as two allergies do. To say one alone would mislead."""
    first, second = stems_of(one), stems_of(other)
    return bool(first[1:]) and first[:-1] == second[:-1]


def _is_about_another(question: str, text: str) -> bool:
    """Tom's birthday is not Mia's, and nor is mine."""
    asked, held, theirs = parse.keywords(question), set(stems_of(text)), locale.rules.owners(text)
    if not held.issuperset(parse.keywords(" ".join(locale.rules.names_in(question)))):
        return True
    owners = locale.rules.owners(question)
    return any(theirs.get(word, owner) not in (owner, *asked) for word, owner in owners.items() if owner not in held)


def _overrules(one: Entry, other: Entry, among: list[memory.Index]) -> bool:
    if one == other or not contradiction.replaces(one.text, other.text):
        return False
    if one.day and other.day and one.day != other.day:
        return one.day > other.day
    places = [max((n, i.entries.index(e)) for n, i in enumerate(among) if e in i.entries) for e in (one, other)]
    return one.kind == other.kind and places[0] > places[1]  # A fact is not dated, so beside a note both are said.
