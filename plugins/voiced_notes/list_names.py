"""Which list the user means, and what to call it."""

import re
from typing import Annotated

from voiced import Context, Slot, VoicedError
from voiced_notes.page import Page, key, pages
from voiced_notes.words import listed

KEPT_ELSEWHERE = r"contacts?|e?-?mail(ing)?|address|phone|friends?|followers?|block(ed)?|play|song|music"
NOT_A_NAME = r"a|an|the|my|this|that|of|on|in|from|for|new|whole|entire|all|every|what|which|list"
SHOPPING = {"shopping", "grocery", "groceries"}
"""Names for the same list, unless the user keeps one of each."""


def _name(text: str) -> str | None:
    plain = re.fullmatch(r"[\w'’-]+( [\w'’-]+){0,2}", text) and not re.fullmatch(r"(?i)to|.* to", text)
    return text if plain and not re.search(rf"(?i)\b({NOT_A_NAME}|{KEPT_ELSEWHERE})\b", text) else None


Name = Annotated[str | None, Slot(_name)]


def every_list(context: Context) -> list[Page]:
    return [Page.at(file) for file in pages(context.settings.folder / "lists")]


def named(context: Context, name: str | None) -> Page:
    """It may not exist yet. With no name, the only list."""
    folder, lists = context.settings.folder / "lists", every_list(context)
    if not name and lists[1:]:
        raise VoicedError(f"Say which list: {names(lists, 'or')}.")
    if not name:
        return lists[0] if lists else Page(folder, "to-do")
    if not key(name) or not re.fullmatch(r"\w[\w'’ -]{0,59}", name):
        raise VoicedError("A list's name can have up to 60 letters, digits, spaces and hyphens.")
    page = Page(folder, name.lower().removesuffix(" list"))
    alike = (one for one in lists if {key(name), key(one.path.stem)} <= SHOPPING)
    return page if page.path.exists() else next(alike, page)


async def asked_for(context: Context, new: bool) -> str | None:
    """The name of the list to add to, from the user if there is any doubt."""
    lists = every_list(context)
    if not (new or lists[1:]):
        return None
    answer = await context.ask("What is the list called?" if new else f"Which list: {names(lists, 'or')}?")
    name = _name(
        re.sub(r"(?i)^((call it|it's|on|to(?! do)|the|my|our) )+|( (list|one))?(,? please)?\W*$", "", answer or "")
    )
    if new and not name:
        raise VoicedError("I did not catch a name, so I started no list.")
    return name if new or (name and named(context, name).path.exists()) else None


def names(lists: list[Page], joint: str = "and") -> str:
    return listed([page.path.stem for page in lists], joint)


def title(page: Page) -> str:
    return f"your {page.path.stem.lower().removesuffix(' list')} list"
