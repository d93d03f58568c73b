"""Finds the user's files and folders by the words of their names."""

import os
import re
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import platformdirs

from voiced_desktop.locale import locale

ENDINGS = {
    "sheet": "xls xlsx xlsm ods csv tsv numbers",
    "document": "pdf doc docx odt rtf txt md pages tex epub",
    "slides": "ppt pptx odp key",
    "picture": "png jpg jpeg gif webp heic svg",
    "video": "mp4 mkv mov webm avi",
    "pdf": "pdf",
}
NEVER_SEARCHED = frozenset("node_modules __pycache__ site-packages snap Library".split())
SECONDS = 3


def usual_folder(name: str) -> Path | None:
    """Such as Downloads, whatever it is called in the user's language."""
    words = locale.words["files"]
    said = [word for word in words_of(name) if word not in words["padding"] and words["kinds"].get(word) != "folder"]
    if not (folder := words["usual_folders"].get(" ".join(said))):
        return None
    return Path.home() if folder == "home" else Path(getattr(platformdirs, f"user_{folder}_dir")())


def is_a_description(text: str) -> bool:
    """Whether it has a kind of file and more: "budget spreadsheet", or "file called roadmap"."""
    words, said = locale.words["files"], words_of(text)
    kinds = "|".join(words["kinds"])
    shape = words["description"].format(kind=f"({kinds})", padding=f"({'|'.join(words['padding'])})")
    return len({*said} - {*words["padding"]}) > 1 and bool(re.fullmatch(shape, " ".join(said)))


def search(description: str) -> tuple[list[Path], bool]:
    """Those in the home folder that fit, the newest first, and whether there was time to look everywhere."""
    words = locale.words["files"]
    said = [word for word in words_of(description) if word not in words["padding"]]
    wanted = [re.sub(words["plural"], "", word) for word in said if word not in words["kinds"]]
    kinds = {words["kinds"].get(word) for word in said}
    endings = {ending for kind in kinds for ending in ENDINGS.get(kind, "").split()}
    folders, deadline = "folder" in kinds, time.monotonic() + SECONDS
    found, whole = dict[Path, float](), True
    for entry in _walk(Path.home()):
        if not (whole := time.monotonic() < deadline):
            break
        name = entry.name.casefold()
        with suppress(OSError):
            if all(word in name for word in wanted) and entry.is_dir() == folders:  # noqa: SIM102
                if (not endings or name.rpartition(".")[2] in endings) and _has_words(entry.name, wanted):
                    found[Path(entry)] = entry.stat().st_mtime
    exact = [path for path in found if path.name.casefold() == description.casefold()]
    return sorted(exact or found, key=found.__getitem__, reverse=True), whole


def words_of(name: str) -> list[str]:
    """ "Q3_salesPlan.ods" has "q", "3", "sales", "plan" and "ods"."""
    return re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold())


def _has_words(name: str, wanted: list[str]) -> bool:
    """Each begins one of its words, so that "cv" does not find "opencv"."""
    words = [*words_of(name), *words_of(name.lower())]
    return all(any(word.startswith(one) for word in words) for one in wanted)


def _walk(top: Path) -> Iterator[os.DirEntry[str]]:
    """The nearest first, without what is hidden. It follows a link only at the top, where a data disk may be."""
    folders = deque([str(top)])
    while folders:
        with suppress(OSError), os.scandir(folder := folders.popleft()) as entries:
            for entry in entries:
                if entry.name[0] != "." and entry.name not in NEVER_SEARCHED:
                    yield entry
                    if entry.is_dir(follow_symlinks=folder == str(top)):
                        folders.append(entry.path)
