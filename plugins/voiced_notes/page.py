"""A Markdown file of bullet points, which the user may edit too. Every line that is not changed stays as it is."""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from voiced import VoicedError
from voiced_notes import drafts

LARGEST = 2**20
BULLET = re.compile(r"\s*(?:[-*+]|\d+[.)])\s+(?:\[(?P<tick>[ xX])\]\s+)?(?P<text>\S.*?)\s*")

_lock = threading.Lock()
"""A model's calls run side by side."""


class Page:
    def __init__(self, folder: Path, name: str) -> None:
        self.path = next((file for file in pages(folder) if key(file.stem) == key(name)), folder / f"{name}.md")

    def items(self) -> list[str]:
        """Those that are not ticked off."""
        return list(filter(None, map(_item, self._lines())))

    def add(self, *items: str) -> None:
        with self._editing() as lines:
            ending = "\r\n" if lines and lines[0].endswith("\r\n") else "\n"
            if lines and not lines[-1].endswith("\n"):
                lines[-1] += ending
            bullet = "- [ ] " if any((found := BULLET.fullmatch(line)) and found["tick"] for line in lines) else "- "
            lines += [f"{bullet}{' '.join(item.split())}{ending}" for item in items]

    def remove(self, *items: str) -> None:
        with self._editing() as lines:
            lines[:] = [line for line in lines if _item(line) not in items]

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
    def _editing(self) -> Iterator[list[str]]:
        """Yields the lines, and saves them if they were changed."""
        with _lock:
            before = list(lines := self._lines())
            yield lines
            if lines == before:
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


def _item(line: str) -> str | None:
    found = BULLET.fullmatch(line)
    return found["text"] if found and not (found["tick"] or "").strip() else None
