"""Which list the user means."""

import re
from typing import Annotated

from voiced import Context, Slot, Thing, VoicedError, formats, parse
from voiced_notes.locale import locale, say
from voiced_notes.page import Page, key, pages
from voiced_notes.words import words_of

LONGEST_NAME = 3
"""Words, in a name that no list has yet."""


def _name(text: str) -> str | None:
    words = words_of(text)
    plain = re.fullmatch(r"[\w'’ -]+", text) and 0 < len(words) <= LONGEST_NAME
    refused = {*locale.words["not_in_a_name"], *locale.words["kept_elsewhere"]}
    return text if plain and refused.isdisjoint(words) and words[-1] not in locale.words["not_ending_a_name"] else None


Name = Annotated[str | None, Slot(_name, kind="list")]
NeededName = Annotated[str, Slot(_name, kind="list")]


def every_list(context: Context) -> list[Page]:
    return [Page(file) for file in pages(context.settings.folder / "lists")]


def as_thing(page: Page) -> Thing:
    return Thing("list", page.name, called=say("list-called", name="{}"))


def fitting(context: Context, name: str | None, new: bool = False) -> list[Page]:
    """The lists that a name could mean, or else one that does not exist yet. A `new` one needs its whole name."""
    folder, lists = context.settings.folder / "lists", every_list(context)
    if not name:
        return lists or [Page.named(folder, locale.words["first_list"])]
    if not key(name) or not re.fullmatch(r"\w[\w'’ -]{0,59}", name):
        raise VoicedError(say("bad-list-name"))
    page = Page.named(folder, Page(folder / f"{name}.md").name)
    if page.path.exists():
        return [page]
    synonyms = next(({*map(key, names)} for names in locale.words["same_lists"] if key(name) in map(key, names)), ())
    things = [] if new else parse.named(name, map(as_thing, lists))
    same = [one for one in lists if key(one.name) in synonyms]
    return same[:1] or [one for one in lists if as_thing(one) in things] or [page]


def named(context: Context, name: str | None) -> Page:
    """The one list that the name means. It may not exist yet."""
    if (lists := fitting(context, name))[1:]:
        raise VoicedError(say("say-which-list", lists=formats.listed(names(lists), "or")))
    return lists[0]


async def chosen(context: Context, name: str | None, new: bool = False) -> Page:
    """The list to put something on, from the user if there is any doubt."""
    if new and not name and not (name := _name(_bare(await context.ask(say("ask-list-name")) or ""))):
        raise VoicedError(say("no-list-name"))
    lists = fitting(context, name, new)
    if (place := await context.choose(say("which-list"), names(lists))) is None:
        return named(context, name)
    return lists[place]


def names(lists: list[Page]) -> list[str]:
    return [say("list-name", list=page.name) for page in lists]


def _bare(answer: str) -> str:
    """The name in an answer such as "call it gifts, please"."""
    before, after = ("|".join(map(re.escape, locale.words[side])) for side in ("before_a_name", "after_a_name"))
    return re.sub(rf"(?i)^(?:(?:{before}) )+|(?:,? (?:{after}))*\W*$", "", answer)
