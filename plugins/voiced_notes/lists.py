"""Lists, such as the shopping: a file each."""

import re
from typing import Annotated

from voiced import Context, Slot, VoicedError, tool
from voiced_notes.page import Page, key, pages
from voiced_notes.words import about, listed

KEPT_ELSEWHERE = r"contacts?|e?-?mail(ing)?|address|phone|friends?|followers?|block(ed)?|play|song|music"
NOT_A_NAME = r"a|an|the|my|this|that|of|on|in|from|for|new|whole|entire|all|every|what|which|list"


def _name(text: str) -> str | None:
    plain = re.fullmatch(r"[\w'’-]+( [\w'’-]+){0,2}", text) and not re.fullmatch(r"(?i)to|.* to", text)
    return text if plain and not re.search(rf"(?i)\b({NOT_A_NAME}|{KEPT_ELSEWHERE})\b", text) else None


Name = Annotated[str | None, Slot(_name)]
LIST = "(my|the|our) [{name}] list"


@tool(sentences=[f"(add|put|write) {{items}} (to|on|onto|in) {LIST}", "(add|put) {items} (to|on) {name} list"])
def add_to_list(context: Context, items: str, name: Name = None) -> str:
    """Add to a list, such as the shopping list. A new name starts a new list.

    Args:
        items: Separated by commas.
    """
    page, new = _page(context, name), re.split(r",\s+(?:and )?", items.strip())
    if len(new) > 1 or len(items.split()) == 3:  # "Milk and eggs", but not "call Sam and Kim".
        new[-1:] = new[-1].split(" and ", 1)
    known = {item.casefold() for item in page.items()}
    if not (new := [item for item in new if item and item.casefold() not in known]):
        return f"That is already on {_title(page)}."
    page.add(*new)
    return f"I added {listed(new)} to {_title(page)}."


@tool(
    sentences=[
        f"(what is|what do i have|what have i got|is there anything) (on|in) {LIST}",
        f"(read [me|out|back]|show [me]|tell me [what is on]|check|give me) {LIST}",
        "(what|which) lists do i have",
        "(show|tell) [me] [all] my lists",
        ("(read [me|out]|what is on) [all] my lists", {"all": True}),
    ]
)
def read_list(context: Context, name: Name = None, all: bool = False) -> str:
    """Read a list, or all of them. With neither, say which lists there are."""
    if all:
        lists = [Page(file.parent, file.stem) for file in pages(context.settings.folder / "lists")]
        if not (lines := [_contents(page) for page in lists if page.items()]):
            raise VoicedError("There is nothing on any list.")
        return " ".join(lines)
    if not name and len(found := pages(context.settings.folder / "lists")) != 1:
        return f"Your lists are {listed([file.stem for file in found])}." if found else "You have no lists yet."
    return _contents(_page(context, name))


def _contents(page: Page) -> str:
    items = page.items()
    return f"On {_title(page)}: {listed(items)}." if items else f"There is nothing on {_title(page)}."


def _only_close(context: Context, item: str, name: str | None) -> str | None:
    """ "Butter" may or may not mean the peanut butter."""
    found = about(item, _page(context, name).items())
    return f"Take off {found[0]}?" if len(set(found)) == 1 and not about(found[0], [item]) else None


@tool(
    sentences=[f"(remove|delete|take|cross|tick|strike) [off] {{item}} (from|off [of]) {LIST}"],
    confirm=_only_close,
    risky=True,
)
def remove_from_list(context: Context, item: str, name: Name = None) -> str:
    """Take one item off a list."""
    found = about(item, (page := _page(context, name)).items())
    if len(set(found)) != 1:
        raise VoicedError(f"Which: {listed(found, 'or')}?" if found else f"There is no {item} on {_title(page)}.")
    page.remove(*found)
    return f"I took {found[0]} off {_title(page)}."


def _really_clear(context: Context, name: str | None) -> str:
    return f"Remove everything on {_title(_page(context, name))}?"


@tool(
    sentences=[f"(clear|empty|erase|delete|wipe) {LIST}", f"(remove|delete) everything (from|on) {LIST}"],
    confirm=_really_clear,
)
def clear_list(context: Context, name: Name = None) -> str:
    """Take everything off a list."""
    page = _page(context, name)
    page.remove(*page.items())
    return f"There is nothing on {_title(page)} now."


def _page(context: Context, name: str | None) -> Page:
    folder = context.settings.folder / "lists"
    if not name and len(found := pages(folder)) > 1:
        raise VoicedError(f"Say which list: {listed([file.stem for file in found], 'or')}.")
    if not name:
        return Page(folder, found[0].stem if found else "to-do")
    if not key(name) or not re.fullmatch(r"\w[\w'’ -]{0,59}", name):
        raise VoicedError("A list's name can have up to 60 letters, digits, spaces and hyphens.")
    return Page(folder, name.lower().removesuffix(" list"))


def _title(page: Page) -> str:
    return f"your {page.path.stem.lower().removesuffix(' list')} list"


TOOLS = [add_to_list, read_list, remove_from_list, clear_list]
