"""All that the user has told the assistant, and which of it bears on some words."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from functools import lru_cache
from typing import Literal, NamedTuple

from voiced import Context, parse
from voiced_notes.locale import locale
from voiced_notes.note_names import day_of, notebook, text_of
from voiced_notes.page import Page, pages


class Entry(NamedTuple):
    text: str
    kind: Literal["fact", "note", "item", "remark"]
    day: date | None = None
    list_name: str = ""


class Index:
    """Some entries, oldest first, by the stems of their words."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries, self.holders = list(entries), defaultdict[str, list[int]](list)
        for place, entry in enumerate(self.entries):
            for stem in stems_of(entry.text):
                self.holders[stem].append(place)


def facts_page(context: Context) -> Page:
    return Page.named(context.settings.folder, "facts")


async def indexes(context: Context) -> list[Index]:
    """Of the lists, the notes, the facts and the user's remarks, in the order in which one overrules another."""
    files = [*((Page(file), "item") for file in pages(context.settings.folder / "lists")), (notebook(context), "note")]
    turns = await context.assistant.past_turns()
    remarks = (
        Entry(one.request, "remark", one.at.date())
        for one in turns
        if not one.tools and _is_remark(one.request, locale.code)
    )
    stored = [_index(page, kind, page.changed, locale.code) for page, kind in [*files, (facts_page(context), "fact")]]
    return [*stored, Index(remarks)]


def sharing_words(question: str, among: Sequence[Index], most: int) -> list[Entry]:
    """Those with most of its words, a rare word counting for more. Of equals, the newest comes first."""
    total, scores = sum(len(index.entries) for index in among), Counter[tuple[int, int]]()
    for stem in stems_of(question):
        holders = [(n, place) for n, index in enumerate(among) for place in index.holders.get(stem, ())]
        scores.update(dict.fromkeys(holders, round(100 * math.log(1 + total / max(len(holders), 1)))))
    best = sorted(((score, key) for key, score in scores.items()), reverse=True)[:most]
    return [among[n].entries[place] for score, (n, place) in best if 2 * score >= best[0][0]]


def stems_of(text: str) -> tuple[str, ...]:
    return _stems(text, locale.code)


@lru_cache(50_000)
def _stems(text: str, language: str) -> tuple[str, ...]:
    """Each cache here is by language, as the same words have other stems in another."""
    return tuple(parse.keywords(text))


@lru_cache(1000)
def _is_remark(text: str, language: str) -> bool:
    return parse.is_remark(text)


@lru_cache(64)
def _index(page: Page, kind: Literal["fact", "note", "item"], changed: object, language: str) -> Index:
    return Index(Entry(text_of(item), kind, day_of(item), page.name) for item in page.readable_items())
