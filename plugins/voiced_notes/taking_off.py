"""The tools that take an item off a list: for good, as done, for another, or on to another list."""

from voiced import Context, VoicedError, tool
from voiced_notes import items, list_names
from voiced_notes.items import Found, Item, Place
from voiced_notes.list_names import Name, NeededName, every_list, fitting, named
from voiced_notes.lists import undo_removing
from voiced_notes.locale import say
from voiced_notes.page import Edit, Page, revert
from voiced_notes.splitting import separate
from voiced_notes.words import about


def _to_remove(context: Context, item: str, name: str | None, place: int | None) -> list[Found]:
    if place:
        return [items.at_place(named(context, name), place)]
    return items.meant(fitting(context, name) if name else every_list(context), item)


def _lines_lost(found: Found, done: bool) -> int:
    """How many nested lines would go too."""
    return 0 if done else sum(len(found.page.lines_under(item)) for item in found.items)


def _propose_removing(context: Context, item: str, name: str | None, place: int | None, done: bool) -> str | bool:
    """If several fit, the tool asks which, and that is question enough."""
    found, *others = _to_remove(context, item, name, place)
    message = "tick-question" if done else "remove-question"
    return not others and say(message, items=found.items, list=found.page.name, lines=_lines_lost(found, done))


def _confirm_removing(context: Context, item: str, name: str | None, place: int | None, done: bool) -> str | bool:
    """Asks if more would go than was named. "Butter" may or may not mean the peanut butter."""
    found = _to_remove(context, item, name, place)[0]
    exact = (not item or all(about(one, [item]) for one in found.items)) and not _lines_lost(found, done)
    return not exact and _propose_removing(context, item, name, place, done)


@tool(effect="destroys", confirm=_confirm_removing, proposal=_propose_removing, undo=undo_removing, risky=True)
async def remove_from_list(
    context: Context, item: Item, name: Name = None, done: bool = False, place: Place = None
) -> str:
    """Take an item off a list, or tick it off as done.

    Args:
        place: Where it stands on the list, from 1, if the user gave that and not its words.
    """
    fits = _to_remove(context, item, name, place)
    options = [say("removal", items=one.items, list=one.page.name, lines=_lines_lost(one, done)) for one in fits]
    page, found = await items.chosen(context, fits, options)
    context.keep_for_undo(edit := page.remove(*found, done=done))
    context.mention(list_names.as_thing(page))
    return say("ticked" if edit.ticked else "removed", items=found, list=page.name)


def _to_move(context: Context, item: str, name: str | None, place: int | None, target: Page) -> list[Found]:
    is_named = place or (item and not items.is_a_list(context, item))
    if not (fits := _to_remove(context, item, name, place) if is_named else items.recent(context)):
        raise VoicedError(say("say-what-to-move"))
    if not (elsewhere := [one for one in fits if one.page != target]):
        raise VoicedError(say("all-there-already", list=target.name))
    return elsewhere


def _propose_moving(context: Context, item: str, to: str, name: str | None, place: int | None) -> str | bool:
    target, *other_lists = fitting(context, to)
    if other_lists:
        return False
    found, *others = _to_move(context, item, name, place, target)
    return not others and say("move-question", items=found.items, source=found.page.name, target=target.name)


def _undo_moving(kept: list[object]) -> str:
    added, removed = map(Edit.model_validate, kept)
    if not {*added.added} <= {*(target := Page(added.path)).items()}:
        raise VoicedError(say("changed-since", file=added.path.name))
    source, moved = revert(removed)
    target.revert(added)
    return say("moved-back", items=moved, list=source.name)


@tool(effect="changes", proposal=_propose_moving, undo=_undo_moving, risky=True)
async def move_item(context: Context, item: Item, to: NeededName, name: Name = None, place: Place = None) -> str:
    """Move an item from one list to another.

    Args:
        to: The list that it goes to. A new name starts a new list.
        name: The list that it is on now.
        place: Where it stands on that list, from 1, if the user gave that and not its words.
    """
    target = await list_names.chosen(context, to)
    fits = _to_move(context, item, name, place, target)
    source, found = await items.chosen(context, fits, [one.worded for one in fits])
    known, under = {one.casefold() for one in target.items()}, {one: source.lines_under(one) for one in found}
    added = target.add(*(one for one in found if under[one] or one.casefold() not in known), under=under)
    try:
        removed = source.remove(*found)
    except VoicedError:
        target.revert(added)
        raise
    context.keep_for_undo([added, removed])
    context.mention(list_names.as_thing(target))
    items.talked_about(context, target, found)
    return say("moved", items=found, source=source.name, target=target.name)


def _propose_swapping(context: Context, item: str, replacement: str, name: str | None) -> str | bool:
    found, *others = _to_remove(context, item, name, None)
    values = {"items": found.items, "new": replacement, "list": found.page.name, "lines": _lines_lost(found, False)}
    return not others and say("swap-question", **values)


def _confirm_swapping(context: Context, item: str, replacement: str, name: str | None) -> str | bool:
    return _confirm_removing(context, item, name, None, False) and _propose_swapping(context, item, replacement, name)


def _undo_swapping(kept: list[object]) -> str:
    added, removed = map(Edit.model_validate, kept)
    reply = undo_removing(removed)
    Page(added.path).revert(added)
    return reply


@tool(effect="destroys", confirm=_confirm_swapping, proposal=_propose_swapping, undo=_undo_swapping, risky=True)
async def swap_item(context: Context, item: Item, replacement: str, name: Name = None) -> str:
    """Take an item off a list, and put another on in its place."""
    fits = _to_remove(context, item, name, None)
    page, found = await items.chosen(context, fits, [one.worded for one in fits])
    removed, new = page.remove(*found), separate(replacement, page.items())
    known = {one.casefold() for one in page.items()}
    context.keep_for_undo([page.add(*(one for one in new if one.casefold() not in known)), removed])
    context.mention(list_names.as_thing(page))
    return say("swapped", items=found, new=new, list=page.name)


TOOLS = [remove_from_list, move_item, swap_item]
