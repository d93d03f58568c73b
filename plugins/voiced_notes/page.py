"""A Markdown file of bullet points, which the user may edit too. Every line that is not changed stays as it is."""

import json
import re
import threading
import unicodedata
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Self

from pydantic import BaseModel

from voiced import VoicedError, files
from voiced_notes.bullets import has_a_box, insert, is_ticked, item_of, lines_under, nested, with_tick
from voiced_notes.locale import locale, say

LARGEST = 8 * 2**20

_lock = threading.Lock()
"""A model's calls run side by side."""


class Edit(BaseModel):
    """What a change did to a page."""

    path: Path
    added: list[str] = []
    under: dict[str, list[str]] = {}
    """The lines that were nested under an item as it was added."""
    removed: dict[int, str] = {}
    """Whole lines, by where they stood."""
    ticked: dict[int, str] = {}
    """The same, as they were before the tick."""
    left: dict[str, int] = {}
    """How many lines with the same words were left, for each item that was removed or ticked."""
    created: bool = False
    deleted: bool = False


@dataclass(frozen=True)
class Page:
    path: Path

    @classmethod
    def named(cls, folder: Path, name: str) -> Self:
        """Its file may not exist yet."""
        return cls(next((file for file in pages(folder) if key(file.stem) == key(name)), folder / f"{name}.md"))

    @property
    def name(self) -> str:
        """In lower case, and without a word for "list"."""
        return _without_list(self.path.stem.lower(), " ")

    @property
    def changed(self) -> tuple[int, ...]:
        """When its file was last written, and what tells two quick writes apart. Empty if there is no file."""
        try:
            status = self.path.stat()
        except OSError:
            return ()
        return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino

    def items(self) -> list[str]:
        """Those that are not ticked off."""
        return list(filter(None, map(item_of, self._lines())))

    def readable_items(self) -> list[str]:
        """The same from a cache, and none if the file is at fault. A tool that needs it says what is wrong."""
        return _cached_items(self, self.changed)

    def add(self, *items: str, under: Mapping[str, list[str]] | None = None) -> Edit:
        """`under` has the lines to nest under an item."""
        edit = Edit(path=self.path, added=[" ".join(item.split()) for item in items], created=not self.path.exists())
        edit.under = {new: under[item] for item, new in zip(items, edit.added, strict=True) if under and under[item]}
        with self._editing() as lines:
            bullet = "- [ ] " if any(map(has_a_box, lines)) else "- "
            for item in edit.added:
                for line in (bullet + item, *edit.under.get(item, ())):
                    insert(lines, len(lines), line)
        return edit

    def remove(self, *items: str, done: bool = False) -> Edit:
        """Take out one line for each, with all that is nested under it.

        An item that is `done` is ticked instead, if it has a box or anything under it.
        """
        edit = Edit(path=self.path)
        with self._editing() as lines:
            places = defaultdict[str | None, deque[int]](deque)
            for place, line in enumerate(lines):
                places[item_of(line)].append(place)
            for place in [places[item].popleft() for item in items if places[item]]:
                under = nested(lines, place)
                if done and (under or has_a_box(lines[place])):
                    edit.ticked[place], lines[place] = lines[place], with_tick(lines[place])
                else:
                    edit.removed |= {number: lines[number] for number in (place, *under)}
            lines[:] = [line for place, line in enumerate(lines) if place not in edit.removed]
            counts = Counter(map(item_of, lines))
        edit.left = {
            item: counts[item] for item in [*items, *map(item_of, edit.removed.values())] if item and counts[item]
        }
        return edit

    def lines_under(self, item: str) -> list[str]:
        """Those that would be removed along with it."""
        lines = self._lines()
        return next((lines_under(lines, place) for place, line in enumerate(lines) if item_of(line) == item), [])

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
                if places := [place for place, line in enumerate(lines) if item_of(line) == item]:
                    brought = lines_under(lines, place := places[-1]) == edit.under.get(item)
                    del lines[place : place + 1 + (len(edit.under[item]) if brought else 0)]
                    reverted.append(item)
            counts, restoring = Counter(map(item_of, lines)), False
            back = {item for item, count in counts.items() if count > edit.left.get(item or "", 0)}
            for place, line in sorted(edit.removed.items()):
                if gone := item_of(line):  # Any other line was nested, and goes with the item before it.
                    restoring = gone not in back
                    reverted += [gone] * restoring
                if restoring:
                    insert(lines, place, line.rstrip("\r\n"))
            for stood, before in edit.ticked.items():
                item = item_of(before) or ""
                places = [place for place, line in enumerate(lines) if is_ticked(line, item)]
                if places and item not in back:
                    del lines[place := min(places, key=lambda place: abs(place - stood))]
                    insert(lines, place, before.rstrip("\r\n"))
                    reverted.append(item)
        if edit.created:
            self.discard()
        return reverted

    def _lines(self) -> list[str]:
        return self._read()[0]

    def _read(self) -> tuple[list[str], str]:
        """Its lines, and its encoding: Windows may have saved it as UTF-16."""
        try:
            if self.path.stat().st_size > LARGEST:
                raise VoicedError(f"{self.path} is larger than 8 MB. Move some of it to another file.")
            encoding = json.detect_encoding(data := self.path.read_bytes())
            return data.decode(encoding).splitlines(keepends=True), encoding
        except FileNotFoundError:
            return [], "utf-8"
        except UnicodeError:
            raise VoicedError(f"{self.path} is not UTF-8 text. Save it as UTF-8.") from None
        except OSError as error:
            raise VoicedError(f"Cannot read {self.path}: {error.strerror}. Check its permissions.") from None

    @contextmanager
    def _editing(self, create: bool = False) -> Iterator[list[str]]:
        """Yields the lines, and saves them if they were changed. `create` makes the file even if they were not."""
        with _lock:
            lines, encoding = self._read()
            before = list(lines)
            yield lines
            if lines == before and (self.path.exists() or not create):
                return
            target = self.path.resolve()
            try:
                target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                with files.replacing(target) as write:
                    write("".join(lines).encode(encoding))
            except OSError as error:
                raise VoicedError(f"Cannot write {target}: {error.strerror}. Check its folder and the disk.") from None


@lru_cache(512)
def _cached_items(page: Page, changed: object) -> list[str]:
    try:
        return page.items()
    except VoicedError:
        return []


def pages(folder: Path) -> list[Path]:
    return sorted(file for file in folder.glob("*.[mM][dD]") if not file.name.startswith("."))


def key(name: str) -> str:
    """ "To-do", "todo" and "to do list" are one list."""
    return _without_list(re.sub(r"[\W_]", "", unicodedata.normalize("NFC", name).casefold()))


def _without_list(name: str, space: str = "") -> str:
    before, after = locale.words["list_prefix"], locale.words["list_suffix"]
    return name.removeprefix(before and before + space).removesuffix(after and space + after)


def revert(kept: object) -> tuple[Page, list[str]]:
    """Reverse the edit that a tool kept for its undo. Returns the page, and the items that went or came back."""
    edit = Edit.model_validate(kept)
    page = Page(edit.path)
    if not (items := page.revert(edit)) and not edit.deleted:
        raise VoicedError(say("changed-since", file=edit.path.name))
    return page, items
