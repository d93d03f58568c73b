"""Finding and opening the user's files and folders."""

import asyncio
import os
import re
from pathlib import Path
from typing import Annotated

from voiced import Context, Slot, VoicedError, tool
from voiced_desktop.locale import locale, say
from voiced_desktop.opening import ADDRESS
from voiced_desktop.system import file_search
from voiced_desktop.system.launcher import open_with_its_application

MOST_OFFERED = 4
LAUNCHERS = (".desktop", ".app", ".command", ".jar", ".appimage", ".exe", ".msi", ".bat", ".sh", ".py", ".run")

_last_found: list[Path] = []
"""What "open it" means, when several files have its name."""


def _a_file(text: str) -> str | None:
    """A usual folder, a name with its ending, or words with a kind of file: "budget spreadsheet"."""
    text = text.replace(locale.words["dot"], ".")
    has_ending = re.fullmatch(r".*\w\.[A-Za-z]\w{1,4}", text) and not ADDRESS.fullmatch(text)
    return text if has_ending or file_search.is_a_description(text) or file_search.usual_folder(text) else None


Name = Annotated[str, Slot(_a_file)]


def _where(path: Path) -> str:
    """Its last two folders, or nothing for the home folder."""
    folders = path.parent.relative_to(Path.home()).parts if path.parent.is_relative_to(Path.home()) else ()
    return "/".join(folders[-2:])


async def _chosen(context: Context, name: str, question: str) -> tuple[Path, bool]:
    """The file, and whether the user had to pick it. `question` is a message's id."""
    if folder := file_search.usual_folder(name):
        if not folder.is_dir():
            raise VoicedError(say("folder-missing", name=folder.name))
        return folder, False
    if known := [path for path in _last_found if path.name == name and path.exists()]:
        return known[0], False
    found, whole = await asyncio.to_thread(file_search.search, name)
    if not found:
        wanted = re.sub(locale.words["files"]["article"], "", name)
        raise VoicedError(say("file-not-found", name=wanted, searched_all=whole))
    options = [say("file-option", name=one.name, folder=_where(one)) for one in found[:MOST_OFFERED]]
    place = await context.choose(say(question, count=len(found), more=len(found) > MOST_OFFERED), options)
    if place is None:
        raise VoicedError(say("none-opened"))
    return found[place], len(found) > 1


async def _open(path: Path) -> str:
    """To open a program would be to run it."""
    if path.suffix.lower() in LAUNCHERS or (not path.suffix and path.is_file() and os.access(path, os.X_OK)):
        await _open(path.parent)
        return say("file-is-a-program", name=path.name)
    await asyncio.to_thread(open_with_its_application, str(path), f"open {path.name}")
    return say("opening", name=path.name)


@tool(
    effect="changes",
    proposal=lambda name: say("open-proposal", name=name),
    untrusted=True,
    risky=True,
)
async def open_file(context: Context, name: Name) -> str:
    """Open one of the user's files or folders, by words of its name and its kind: "budget spreadsheet".

    Args:
        name: Which file or folder?
    """
    return await _open((await _chosen(context, name, "file-which"))[0])


@tool(
    effect="reads",
    untrusted=True,
)
async def find_file(context: Context, name: Name) -> str:
    """Say where one of the user's files is, by words of its name and its kind. Of several, they may open one.

    Args:
        name: Which file?
    """
    path, picked = await _chosen(context, name, "file-which-to-open")
    _last_found[:] = [path]
    context.mention(say("folder-called", name=path.name) if path.is_dir() else path.name)
    return await _open(path) if picked else say("file-found", name=path.name, folder=_where(path))
