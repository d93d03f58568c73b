"""A Markdown file of bullet points, which the user may edit too. Every line that is not changed stays as it is."""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from pydantic import BaseModel

from voiced import VoicedError
from voiced_notes import drafts

LARGEST = 2**20
BULLET = re.compile(r"\s*(?:[-*+]|\d+[.)])\s+(?:\[(?P<tick>[ xX])\]\s+)?(?P<text>\S.*?)\s*")

_lock = threading.Lock()
"""A model's calls run side by side."""


class Edit(BaseModel):
    """What a change did to a page."""

    path: Path
    added: list[str] = []
    removed: dict[int, str] = {}
    """Whole lines, by where they stood."""
    created: bool = False
    deleted: bool = False


class Page:
    def __init__(self, folder: Path, name: str) -> None:
        self.path = next((file for file in pages(folder) if key(file.stem) == key(name)), folder / f"{name}.md")

    @classmethod
    def at(cls, file: Path) -> Self:
        page = cls(file.parent, file.stem)
        page.path = file
        return page

    def items(self) -> list[str]:
        """Those that are not ticked off."""
        return list(filter(None, map(_item, self._lines())))

    def add(self, *items: str) -> Edit:
        edit = Edit(path=self.path, added=[" ".join(item.split()) for item in items], created=not self.path.exists())
        with self._editing() as lines:
            bullet = "- [ ] " if any((found := BULLET.fullmatch(line)) and found["tick"] for line in lines) else "- "
            for item in edit.added:
                _insert(lines, len(lines), bullet + item)
        return edit

    def remove(self, *items: str) -> Edit:
        with self._editing() as lines:
            removed = {place: line for place, line in enumerate(lines) if _item(line) in items}
            lines[:] = [line for place, line in enumerate(lines) if place not in removed]
        return Edit(path=self.path, removed=removed)

    def discard(self) -> bool:
        """Delete the file, unless something is written in it or it is a link. Returns whether it did."""
        with _lock:
            if self.path.is_symlink() or not self.path.exists() or "".join(self._lines()).strip():
                return False
            try:
                self.path.unlink()
            except OSError as error:
                raise VoicedError(f"Cannot delete {self.path}: {error.strerror}. Check its folder.") from None
        return True

    def revert(self, edit: Edit) -> list[str]:
        """Reverse what is left of an edit, and touch no other line. Returns the items that went or came back."""
        reverted = []
        with self._editing(create=edit.deleted) as lines:
            for item in edit.added:
                if places := [place for place, line in enumerate(lines) if _item(line) == item]:
                    del lines[places[-1]]
                    reverted.append(item)
            present = set(map(_item, lines))
            for place, line in edit.removed.items():
                if (gone := _item(line)) and gone not in present:
                    _insert(lines, place, line.rstrip("\r\n"))
                    reverted.append(gone)
        if edit.created:
            self.discard()
        return reverted

    def _lines(self) -> list[str]:
        try:
            if self.path.stat().st_size > LARGEST:
                raise VoicedError(f"{self.path} is larger than 1 MB. Move some of it to another file.")
            return self.path.read_bytes().decode("utf-8-sig").splitlines(keepends=True)
        except FileNotFoundError:
            return []
        except UnicodeError:
            raise VoicedError(f"{self.path} is not UTF-8 text. Save it as UTF-8.") from None
        except OSError as error:
            raise VoicedError(f"Cannot read {self.path}: {error.strerror}. Check its permissions.") from None

    @contextmanager
    def _editing(self, create: bool = False) -> Iterator[list[str]]:
        """Yields the lines, and saves them if they were changed. `create` makes the file even if they were not."""
        with _lock:
            before = list(lines := self._lines())
            yield lines
            if lines == before and (self.path.exists() or not create):
                return
            target = self.path.resolve()
            try:
                target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                drafts.replace(target, "".join(lines).encode())
            except OSError as error:
                raise VoicedError(f"Cannot write {target}: {error.strerror}. Check its folder and the disk.") from None


def pages(folder: Path) -> list[Path]:
    return sorted(file for file in folder.glob("*.[mM][dD]") if not file.name.startswith("."))


def key(name: str) -> str:
    """ "To-do", "todo" and "to do list" are one list."""
    return re.sub(r"[\W_]", "", name.casefold()).removesuffix("list")


def revert(kept: object) -> tuple[Page, list[str]]:
    """Reverse the edit that a tool kept for its undo. Returns the page, and the items that went or came back."""
    edit = Edit.model_validate(kept)
    page = Page.at(edit.path)
    if not (items := page.revert(edit)) and not edit.deleted:
        raise VoicedError(f"You have changed that in {edit.path.name} since, so I left it as it is.")
    return page, items


def _insert(lines: list[str], place: int, text: str) -> None:
    """With the file's own line ending."""
    ending = "\r\n" if lines and lines[0].endswith("\r\n") else "\n"
    if lines and place >= len(lines) and not lines[-1].endswith("\n"):
        lines[-1] += ending
    lines.insert(place, text + ending)


def _item(line: str) -> str | None:
    found = BULLET.fullmatch(line)
    return found["text"] if found and not (found["tick"] or "").strip() else None
