"""Lists, such as the shopping: a file each. These tools add to one, read it and clear it."""

from voiced import Context, VoicedError, tool
from voiced_notes import list_names
from voiced_notes.items import MOST_NAMED, Found, OptionalItem, as_things, is_a_list, is_unnamed, recent, talked_about
from voiced_notes.list_names import Name, as_thing, every_list, fitting, named, names
from voiced_notes.locale import say
from voiced_notes.page import Page, revert
from voiced_notes.splitting import pieces, separate
from voiced_notes.words import about, quoted

MOST_MENTIONED = 15
"""Items before the last. A longer mention would be cut short, and "the last one" would be another."""


def _separate(context: Context, text: str) -> list[str]:
    if is_a_list(context, text):
        if not (found := recent(context)):
            raise VoicedError(say("nothing-added"))
        return found[0].items
    return separate(text, (item for page in every_list(context) for item in page.readable_items()))


def _as_split(items: list[str]) -> dict[str, object]:
    """The values for a message that names these items. It counts them if an "and" could be heard either way."""
    joined = any(pieces(item)[1:] for item in items)
    return {
        "items": quoted(items) if joined and items[1:] else items,
        "count": len(items) if joined or len(items) == 2 else 0,
    }


def _propose_adding(context: Context, items: str, name: str | None, new: bool) -> str:
    if question := _confirm_adding(context, name, new):
        return question
    lists = fitting(context, name, new)
    undecided = lists[1:] or (new and not name)
    return say("add-question", **_as_split(_separate(context, items)), list=None if undecided else lists[0].name)


def _confirm_adding(context: Context, name: str | None, new: bool) -> str:
    """ "Start a holiday list" may or may not mean the holiday packing list that there is."""
    page = fitting(context, name, new)[0] if new and name else None
    return say("list-exists-question", list=page.name) if page and page.path.exists() else ""


def _undo_adding(kept: object) -> str:
    page, items = revert(kept)
    return say("took-back", items=items, list=page.name)


@tool(effect="adds", confirm=_confirm_adding, proposal=_propose_adding, undo=_undo_adding)
async def add_to_list(context: Context, items: str, name: Name = None, new: bool = False) -> str:
    """Add items, separated by commas, to a list such as the shopping list. A new name starts a new list.

    Args:
        new: The user wants a new list.
    """
    if is_unnamed(items) and not (items := await context.ask(say("ask-items")) or ""):
        raise VoicedError(say("nothing-added"))
    page, wanted = await list_names.chosen(context, name, new), _separate(context, items)
    context.mention(as_thing(page))
    talked_about(context, page, wanted)
    known = {item.casefold() for item in page.items()}
    if not (added := [item for item in wanted if item.casefold() not in known]):
        return say("all-there-already", list=page.name)
    context.keep_for_undo(page.add(*added))
    reply, there = say("added", **_as_split(added), list=page.name), [item for item in wanted if item not in added]
    return f"{reply} {say('some-there-already', items=there)}" if there else reply


@tool(effect="reads")
def read_list(
    context: Context,
    name: Name = None,
    all: bool = False,
    item: OptionalItem = None,
    only_count: bool = False,
    only_names: bool = False,
) -> str:
    """Read a list or all of them, look for one item, count the items, or give only the lists' names."""
    if not (lists := fitting(context, name) if name and not all else every_list(context)):
        return say("no-lists")
    if not lists[1:]:
        context.mention(as_thing(lists[0]))
    if item and not is_unnamed(item):
        return _looked_for(context, item, lists)
    if only_count:
        return say("you-have", counts=[say("count-on-list", count=len(one.items()), list=one.name) for one in lists])
    if all or (name and lists[1:]):
        if not (lines := [_contents(page) for page in lists if page.items()]) and all:
            raise VoicedError(say("all-lists-empty"))
        return " ".join(lines or map(_contents, lists))
    if lists[1:]:
        context.mention(*map(as_thing, lists))
        return say("your-lists", lists=names(lists))
    if only_names and not name:
        return say("only-list", list=lists[0].name)
    held = lists[0].items()
    talked_about(context, lists[0], held)
    context.mention(as_thing(lists[0]), *as_things([*held[:-1][:MOST_MENTIONED], *held[-1:]]))
    return _contents(lists[0]) if lists[0].path.exists() else _with_the_choices(context, _contents(lists[0]))


def _looked_for(context: Context, words: str, lists: list[Page]) -> str:
    answers = []
    for item in _separate(context, words):
        if found := [Found(page, some) for page in lists if (some := about(item, page.items()))]:
            answers.append(say("found", places=[one.worded for one in found]))
            if not found[1:]:
                context.mention(*as_things(found[0].items))
                talked_about(context, *found[0])
        else:
            answers.append(say("not-found", item=item, list=None if lists[1:] else lists[0].name))
    return " ".join(answers)


def _contents(page: Page) -> str:
    items = page.items()
    return say("contents", items=items, list=page.name) if items else say("empty", list=page.name)


def _with_the_choices(context: Context, reply: str) -> str:
    """A reply about a list that does not exist, and then the names of those that do."""
    if not (lists := every_list(context)):
        return reply
    return f"{reply} {say('your-lists', lists=names(lists)) if lists[1:] else say('only-list', list=lists[0].name)}"


def undo_removing(kept: object) -> str:
    page, items = revert(kept)
    if not items:
        return say("brought-back", list=page.name)
    if items[MOST_NAMED:]:
        return say("put-back-many", count=len(items), list=page.name)
    return say("put-back", items=items, list=page.name)


def _really_clear(context: Context, name: str | None, delete: bool) -> str:
    if not (page := named(context, name)).path.exists():
        raise VoicedError(_with_the_choices(context, say("no-such-list", list=page.name)))
    return say("delete-list-question" if delete else "clear-question", list=page.name)


@tool(effect="destroys", confirm=_really_clear, proposal=_really_clear, undo=undo_removing)
def clear_list(context: Context, name: Name = None, delete: bool = False) -> str:
    """Take everything off a list, or delete the list itself."""
    page = named(context, name)
    edit = page.remove(*page.items())
    edit.deleted = delete and page.discard()
    if edit.removed or edit.deleted:
        context.keep_for_undo(edit)
    if edit.deleted:
        context.mention()
        return say("deleted-list", list=page.name)
    context.mention(as_thing(page))
    return say("cleared-not-deleted" if delete else "cleared", list=page.name)


TOOLS = [add_to_list, read_list, clear_list]
