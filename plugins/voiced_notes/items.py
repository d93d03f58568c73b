"""Which items the user means, and on which list."""

from contextlib import suppress
from functools import lru_cache
from itertools import islice, product
from typing import Annotated, NamedTuple

from voiced import Context, Slot, Thing, VoicedError, formats
from voiced_notes import list_names
from voiced_notes.locale import locale, say
from voiced_notes.page import Page
from voiced_notes.splitting import pieces, separate
from voiced_notes.words import about, is_only, words_of

MOST_OFFERED, MOST_NAMED = 300, 5
"""Items that are things, and that a reply says one by one."""


def _words(text: str) -> str | None:
    takes_in_a_list = not {*words_of(text)}.isdisjoint(locale.words["not_in_an_item"])
    return None if takes_in_a_list or is_only(text, "pointers") else text


Item = Annotated[str, Slot(_words, kind="item")]
OptionalItem = Annotated[str | None, Slot(_words, kind="item")]


class Found(NamedTuple):
    """Some items, as they stand on a list."""

    page: Page
    items: list[str]

    @property
    def worded(self) -> str:
        return say("items-on-list", items=self.items, list=self.page.name)


def readable(page: Page) -> list[str]:
    """Its items, or none if its file is at fault. A tool that needs the file says what is wrong with it."""
    return _read(page, page.changed)


@lru_cache(MOST_OFFERED)
def _read(page: Page, changed: object) -> list[str]:
    with suppress(VoicedError):
        return page.items()
    return []


def as_things(items: list[str]) -> list[Thing]:
    called = say("item-called", name="{}")
    return [Thing("item", item, called=called, whole_name=True) for item in items]


def things(context: Context) -> list[Thing]:
    """The lists, and their latest items."""
    lists = sorted(list_names.every_list(context), key=lambda page: page.changed)[-MOST_OFFERED:]
    items = dict.fromkeys(item for page in lists for item in readable(page))
    return [*map(list_names.as_thing, lists), *as_things([*items][-MOST_OFFERED:])]


def mention(context: Context, page: Page, items: list[str]) -> None:
    context.mention(list_names.as_thing(page), *as_things(items))


def is_unnamed(text: str) -> bool:
    """As in "add something to my list"."""
    return is_only(text, "unnamed")


def meant(lists: list[Page], words: str) -> list[Found]:
    """Everything that the words could mean on these lists. "Milk and eggs" may be two items of one list."""
    held = {page: page.items() for page in lists}
    every = [*dict.fromkeys(item for items in held.values() for item in items)]
    for wanted in ([words], separate(words, every), pieces(words)):
        named = [about(one, every) for one in wanted]
        found = [one for page, items in held.items() for one in _ways(page, items, named)]
        if found:
            return found
    raise VoicedError(_nothing(lists, words))


async def chosen(context: Context, found: list[Found], options: list[str]) -> Found:
    """The one that the user picks, if there are several."""
    if (place := await context.choose(say("which-item"), options[:MOST_NAMED])) is not None:
        return found[place]
    if (lists := [*dict.fromkeys(one.page.name for one in found)])[1:]:
        raise VoicedError(say("say-which-list", lists=formats.listed(lists, "or")))
    items = [formats.listed(one.items) for one in found[:MOST_NAMED]]
    raise VoicedError(say("say-which-item", items=formats.listed(items, "or")))


def _ways(page: Page, items: list[str], named: list[list[str]]) -> list[Found]:
    """Each way to take one of every group of items from the list."""
    groups = [[item for item in group if item in items] for group in named]
    return [Found(page, [*dict.fromkeys(way)]) for way in islice(product(*groups), MOST_NAMED)]


def _nothing(lists: list[Page], words: str) -> str:
    only = lists[0] if len(lists) == 1 else None
    if is_unnamed(words):
        return say("say-what-to-take", list=only and only.name)
    first, _, rest = words.partition(" ")
    item = rest if rest and first.casefold() in locale.words["determiners"] else words
    reply = say("no-such-item", item=item, list=only and only.name)
    choices = only.items() if only else []
    return f"{reply} {say('it-has', items=choices)}" if 0 < len(choices) <= MOST_NAMED else reply
