"""Lists, such as the shopping: a file each."""

import re

from voiced import Context, VoicedError, tool
from voiced_notes import list_names
from voiced_notes.list_names import Name, asked_for, every_list, named, title
from voiced_notes.page import Page, revert
from voiced_notes.words import about, counted, listed

UNNAMED = re.compile(r"(?i)(some|any)thing( else)?|((an?|another|some|more|new|few) )*(items?|things?|entry|stuff)")
"""As in "add something to my list"."""
MOST_NAMED = 5
"""Items that an undo says one by one."""


def _propose_adding(context: Context, items: str, name: str | None, new: bool) -> str:
    undecided = not name and (new or every_list(context)[1:])
    return f"Add {items} to {'a list' if undecided else title(named(context, name))}?"


def _undo_adding(kept: object) -> str:
    page, items = revert(kept)
    return f"I took {listed(items)} back off {title(page)}."


def _undo_removing(kept: object) -> str:
    page, items = revert(kept)
    if not items:
        return f"I brought back {title(page)}."
    return f"I put {counted(len(items), 'item') if items[MOST_NAMED:] else listed(items)} back on {title(page)}."


@tool(
    effect="adds",
    proposal=_propose_adding,
    undo=_undo_adding,
)
async def add_to_list(context: Context, items: str, name: Name = None, new: bool = False) -> str:
    """Add items, separated by commas, to a list such as the shopping list. A new name starts a new list.

    Args:
        items: What should go on the list?
        new: The user wants a new list, and has not named it.
    """
    if UNNAMED.fullmatch(items) and not (items := await context.ask("What should go on the list?") or ""):
        raise VoicedError("I did not catch that, so I added nothing.")
    page = named(context, name or await asked_for(context, new))
    context.mention(title(page).replace("your", "the", 1))
    known = {item.casefold() for item in page.items()}
    if not (added := [item for item in _separate(items) if item.casefold() not in known]):
        return f"That is already on {title(page)}."
    context.keep_for_undo(page.add(*added))
    return f"I added {listed(added)} to {title(page)}."


def _separate(items: str) -> list[str]:
    parts = re.split(r",\s+(?:and )?", items.strip().rstrip("."))
    if len(parts) > 1 or len(items.split()) == 3:  # "Milk and eggs", but not "call Sam and Kim".
        parts[-1:] = parts[-1].split(" and ", 1)
    return list(filter(None, parts))


@tool(
    effect="reads",
)
def read_list(
    context: Context,
    name: Name = None,
    all: bool = False,
    item: str | None = None,
    only_count: bool = False,
    only_names: bool = False,
) -> str:
    """Read a list or all of them, look for one item, count the items, or give only the lists' names."""
    if not (lists := [named(context, name)] if name and not all else every_list(context)):
        return "You have no lists yet."
    if item and not UNNAMED.fullmatch(item):
        found = [f"{listed(some)} on {title(page)}" for page in lists if (some := about(item, page.items()))]
        return f"Yes, you have {listed(found)}." if found else f"No, I found no {item} on {_any_of(lists)}."
    if only_count:
        counts = [f"{counted(len(page.items()), 'item')} on {title(page)}" for page in lists]
        return f"You have {listed(counts)}."
    if all:
        if not (lines := [_contents(page) for page in lists if page.items()]):
            raise VoicedError("There is nothing on any list.")
        return " ".join(lines)
    if lists[1:]:
        return f"Your lists are {list_names.names(lists)}."
    return f"You have only {title(lists[0])}." if only_names and not name else _contents(lists[0])


def _contents(page: Page) -> str:
    items = page.items()
    return f"On {title(page)}: {listed(items)}." if items else f"There is nothing on {title(page)}."


def _any_of(lists: list[Page]) -> str:
    return title(lists[0]) if len(lists) == 1 else "any list"


def _to_remove(context: Context, item: str, name: str | None) -> tuple[Page, list[str]]:
    """The list that holds the item, and the item as it stands there. "Milk and eggs" may be two."""
    lists = [named(context, name)] if name else every_list(context)
    for wanted in ([item], re.split(r",? and |, ", item)):
        holders = [page for page in lists if all(about(one, page.items()) for one in wanted)]
        if holders[1:]:
            raise VoicedError(f"Say which list: {list_names.names(holders, 'or')}.")
        if holders:
            found = [list(dict.fromkeys(about(one, holders[0].items()))) for one in wanted]
            if unclear := [choices for choices in found if choices[1:]]:
                raise VoicedError(f"Which: {listed(unclear[0], 'or')}?")
            return holders[0], [choices[0] for choices in found]
    if UNNAMED.fullmatch(item):
        raise VoicedError(f"Say what to take off {title(lists[0]) if len(lists) == 1 else 'which list'}.")
    raise VoicedError(f"There is no {re.sub(r'(?i)^the ', '', item)} on {_any_of(lists)}.")


def _confirm_removing(context: Context, item: str, name: str | None, done: bool) -> str | bool:
    """Asks if more would go than was named. "Butter" may or may not mean the peanut butter."""
    page, found = _to_remove(context, item, name)
    exact = all(about(one, [item]) for one in found) and (done or not any(map(page.lines_under, found)))
    return not exact and _propose_removing(context, item, name, done)


def _propose_removing(context: Context, item: str, name: str | None, done: bool) -> str:
    page, found = _to_remove(context, item, name)
    under = 0 if done else sum(map(page.lines_under, found))
    more = f", with {counted(under, 'line')} under it" * bool(under)
    return f"{'Tick' if done else 'Take'} {listed(found)} off {title(page)}{more}?"


@tool(
    effect="destroys",
    confirm=_confirm_removing,
    proposal=_propose_removing,
    undo=_undo_removing,
    risky=True,
)
def remove_from_list(context: Context, item: str, name: Name = None, done: bool = False) -> str:
    """Take an item off a list, or tick it off as done.

    Args:
        item: What should come off the list?
    """
    page, found = _to_remove(context, item, name)
    context.keep_for_undo(edit := page.remove(*found, done=done))
    return f"I {'ticked' if edit.ticked else 'took'} {listed(found)} off {title(page)}."


def _really_clear(context: Context, name: str | None, delete: bool) -> str:
    if not (page := named(context, name)).path.exists():
        raise VoicedError(f"You have no {title(page).removeprefix('your ')}.")
    return f"Delete {title(page)}?" if delete else f"Remove everything on {title(page)}?"


@tool(
    effect="destroys",
    confirm=_really_clear,
    proposal=_really_clear,
    undo=_undo_removing,
)
def clear_list(context: Context, name: Name = None, delete: bool = False) -> str:
    """Take everything off a list, or delete the list itself."""
    page = named(context, name)
    edit = page.remove(*page.items())
    edit.deleted = delete and page.discard()
    if edit.removed or edit.deleted:
        context.keep_for_undo(edit)
    if edit.deleted:
        return f"I deleted {title(page)}."
    return f"There is nothing on {title(page)} now." + " I kept its file, which is more than a list." * delete


TOOLS = [add_to_list, read_list, remove_from_list, clear_list]
