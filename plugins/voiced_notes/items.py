"""Which items the user means, and on which list."""

import time
from itertools import islice, product
from typing import Annotated, NamedTuple

from voiced import Context, Slot, Thing, VoicedError, formats, parse
from voiced_notes import list_names
from voiced_notes.locale import locale, say
from voiced_notes.note_names import label
from voiced_notes.page import Page
from voiced_notes.splitting import pieces, separate
from voiced_notes.words import about, is_only

MOST_OFFERED, MOST_NAMED = 300, 5
"""Items that are things, and that a reply says one by one."""
RECENT_SECONDS = 300
"""How long "them" means the items that were last talked about."""
PLACES = [Thing("place", "", place, called="{}") for place in (1, 2, 3, 4, 5, -1)]
"""Stand-ins, so that "the third" or "the last" names its own number."""

Item = Annotated[str, Slot(str, kind="item")]
OptionalItem = Annotated[str | None, Slot(str, kind="item")]
Place = Annotated[int | None, Slot(lambda text: next((one.value for one in parse.named(text, PLACES)), None))]


class Found(NamedTuple):
    """Some items, as they stand on a list."""

    page: Page
    items: list[str]

    @property
    def worded(self) -> str:
        return say("items-on-list", items=self.items, list=self.page.name)


def as_things(items: list[str]) -> list[Thing]:
    called = say("item-called", name="{}")
    return [Thing("item", item, called=called, whole_name=True) for item in items]


def things(context: Context) -> list[Thing]:
    """The lists, and their latest items."""
    lists = sorted(list_names.every_list(context), key=lambda page: page.changed)[-MOST_OFFERED:]
    items = dict.fromkeys(item for page in lists for item in page.readable_items())
    return [*map(list_names.as_thing, lists), *as_things([*items][-MOST_OFFERED:])]


def talked_about(context: Context, page: Page, items: list[str]) -> None:
    """By their labels, so that no words stay behind once an item is deleted."""
    context.state["those items"] = [label(page.name), [*map(label, items[:MOST_OFFERED])], time.time()]


def is_a_list(context: Context, text: str) -> bool:
    """Whether it is what "them" was replaced with, after a call that mentioned a list."""
    return any(
        text == thing.spelt_out(thing.name) for thing in map(list_names.as_thing, list_names.every_list(context))
    )


def recent(context: Context) -> list[Found]:
    """What "them" means, if anything."""
    name, labels, when = context.state.get("those items") or ("", [], 0)
    pages = list_names.every_list(context) if time.time() - when < RECENT_SECONDS else []
    found = (
        Found(page, [one for one in page.items() if label(one) in labels]) for page in pages if label(page.name) == name
    )
    return [one for one in found if one.items]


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


def at_place(page: Page, place: int) -> Found:
    """It counts from 1, or back from -1."""
    if not 0 < abs(place) <= len(held := page.items()):
        raise VoicedError(say("too-few-items", count=len(held), list=page.name))
    return Found(page, [held[place - (place > 0)]])


async def chosen(context: Context, found: list[Found], options: list[str]) -> Found:
    """The one that the user picks, if there are several."""
    if (place := await context.choose(say("which-item"), options[:MOST_NAMED])) is not None:
        return found[place]
    if (lists := [*dict.fromkeys(list_names.names([one.page for one in found]))])[1:]:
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
