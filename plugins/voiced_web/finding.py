"""Finds the sentence of an encyclopedia that answers a question."""

import asyncio
import math
import re
from collections import Counter
from itertools import groupby
from typing import NamedTuple

from voiced import Context, parse
from voiced_web import questions
from voiced_web.encyclopedia import Encyclopedia, Hit, Sentence
from voiced_web.locale import locale

MOST_SEARCHES, MOST_PAGES, MOST_RANKED, MOST_READ = 5, 3, 50, 4
READ, TITLE, RANK, RANK_OF_THE_REST, BAR = 0.16, 1.66, 0.32, 0.19, 3.05
"""The weight of each kind of evidence for a sentence, by logistic regression, and the sum that an answer needs."""


class Found(NamedTuple):
    hit: Hit
    sentences: list[Sentence]
    """All of the page's."""
    start: int
    end: int


async def answer(context: Context, source: Encyclopedia, question: str) -> Found | None:
    subject = questions.subject_of(question)
    asked = parse.keywords(subject or question)
    hits = await _hits(source, subject or question) if asked else []
    pages = dict(zip(hits, await asyncio.gather(*map(source.sentences, hits)), strict=True))
    names = {
        stem
        for stem, word in asked.items()
        if word.istitle() and parse.number(word) is None and not question.startswith(word)
    }
    pages = {hit: page for hit, page in pages.items() if page and names <= _stems(hit.title, *(s.text for s in page))}
    pages = {hit: pages[hit] for hit in _meant([*pages], question)}
    for hit, page in pages.items() if subject else ():
        if asked.keys() <= _stems(hit.title, page[0].text[:100]) and _named(hit, question):
            return Found(hit, page, 0, 1 + (len(page[0].text) < 120))
    return await _read(context, question, pages)


async def _hits(source: Encyclopedia, question: str) -> list[Hit]:
    """A search needs every word, and a page may have the answer in others. So each run of words is tried too."""
    asked, words = parse.keywords(question), re.findall(r"\w+(?:['’-]\w+)*", question)
    words = [re.sub(locale.words["affix"], "", word) for word in words]
    names = [" ".join(run) for is_name, run in groupby(words, lambda w: w[0].isupper() and bool(_stems(w))) if is_name]
    runs = [[*run] for is_key, run in groupby(words, lambda word: bool(_stems(word))) if is_key]
    parts = [" ".join(part) for run in runs for part in (run, run[:-1], run[1:]) if part]
    queries = [" ".join(word for run in runs for word in run), *names, *sorted(parts, key=len, reverse=True)]
    queries = [*dict.fromkeys(query.replace("-", " ") for query in queries)][:MOST_SEARCHES]
    scores = Counter[Hit]()
    for hits in await asyncio.gather(*map(source.search, queries)):
        scores.update({hit: 10 - place for place, hit in enumerate(dict.fromkeys(hits))})

    fits = {hit: (_named(hit, question) * len(_stems(hit.title) & asked.keys()), scores[hit]) for hit in scores}
    by_title = sorted(fits, key=fits.__getitem__, reverse=True)[: MOST_PAGES - 1]
    return [*dict.fromkeys([*by_title, *scores])][:MOST_PAGES]


async def _read(context: Context, question: str, pages: dict[Hit, list[Sentence]]) -> Found | None:
    """Sentences are narrowed down by their words, then ranked, and the best few are read."""
    asked, assistant = parse.keywords(question).keys(), context.assistant
    held = {(hit, n): _stems(one.text, hit.title) & asked for hit, page in pages.items() for n, one in enumerate(page)}
    counts = Counter(stem for stems in held.values() for stem in stems)
    near = sorted(held, key=lambda key: -sum(math.log(1 + len(held) / counts[stem]) for stem in held[key]))
    texts = {(hit, n): f"{hit.title}. {pages[hit][n].text}" for hit, n in near[:MOST_RANKED]}
    ranks = await assistant.relevance(question, [*texts.values()])
    scores = {key: RANK * rank + TITLE * _named(key[0], question) for key, rank in zip(texts, ranks, strict=True)}
    for hit, n in (best := sorted(scores, key=scores.__getitem__)[-3 * MOST_READ :]):
        # A long name outweighs the one word that says what is asked, so the question is ranked without it too.
        rest = " ".join(word for word in question.split() if not _stems(word) & _stems(_bare(hit.title)))
        scores[hit, n] += RANK_OF_THE_REST * (await assistant.relevance(rest, [pages[hit][n].text]))[0]
    answers = []
    for hit, n in sorted(best, key=scores.__getitem__)[-MOST_READ:]:
        [found] = await assistant.find_answer(question, [(lead := _lead_in(hit, pages[hit], n)) + pages[hit][n].text])
        is_there = found.start >= len(lead) and _stems(found.words) - asked
        answers.append((scores[hit, n] + READ * (found.sureness if is_there else -15), hit, n))
    if not answers or max(answers)[0] < BAR:
        return None
    _, hit, n = max(answers)
    return Found(hit, pages[hit], n, n + 1)


def _meant(hits: list[Hit], question: str) -> list[Hit]:
    """A page that the question names in full rules out its namesakes, whose sentences would fit as well."""
    whole = {hit: _stems(_bare(hit.title)) for hit in hits if _named(hit, question) == 1}
    longest = [hit for hit, title in whole.items() if not any(title < other for other in whole.values())]
    return longest or [hit for hit in hits if _named(hit, question)] or hits


def _named(hit: Hit, question: str) -> float:
    """The share of its title that the question has."""
    return len((title := _stems(_bare(hit.title))) & _stems(question)) / max(len(title), 1)


def _lead_in(hit: Hit, page: list[Sentence], place: int) -> str:
    """What says who "she" or "the town" is."""
    before = "" if page[place].opens_a_paragraph else f"{page[place - 1].text} "
    return f"{hit.title}. {before[:300]}" if place else ""


def _bare(title: str) -> str:
    return title.partition(" (")[0].partition(", ")[0]


def _stems(*texts: str) -> set[str]:
    return set(parse.keywords(" ".join(texts)))
