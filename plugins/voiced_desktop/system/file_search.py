"""Finds the user's files and folders by the words of their names."""

import os
import re
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import platformdirs

DOCUMENTS = "pdf doc docx odt rtf txt md pages tex epub"
PICTURES, SHEETS, SLIDES = "png jpg jpeg gif webp heic svg", "xls xlsx xlsm ods csv tsv numbers", "ppt pptx odp key"
KINDS = {
    **dict.fromkeys(("spreadsheet", "sheet", "workbook"), SHEETS),
    **dict.fromkeys(("document", "doc"), DOCUMENTS),
    **dict.fromkeys(("presentation", "slides", "deck"), SLIDES),
    **dict.fromkeys(("picture", "photo", "image"), PICTURES),
    "video": "mp4 mkv mov webm avi",
    "pdf": "pdf",
}
FOLDER_WORDS = ("folder", "directory")
KIND_WORDS = frozenset([*KINDS, *FOLDER_WORDS, "file"])
PADDING = frozenset("the my a an our that of for about from with called named dot".split())
NEVER_SEARCHED = frozenset("node_modules __pycache__ site-packages snap Library".split())
SECONDS = 3


def usual_folder(name: str) -> Path | None:
    """Such as Downloads, whatever it is called in the user's language."""
    match [word.removesuffix("s") for word in words_of(name) if word not in (*PADDING, *FOLDER_WORDS)]:
        case ["home"]:
            return Path.home()
        case ["download" | "document" | "picture" | "video" as kind]:
            return Path(getattr(platformdirs, f"user_{kind}s_dir")())
        case ["music" | "desktop" as kind]:
            return Path(getattr(platformdirs, f"user_{kind}_dir")())
    return None


def search(description: str) -> tuple[list[Path], bool]:
    """Those in the home folder that fit, the newest first, and whether there was time to look everywhere."""
    said = [word for word in words_of(description) if word not in PADDING]
    wanted = [word for word in said if word not in KIND_WORDS]
    endings = {ending for word in said for ending in KINDS.get(word, "").split()}
    folders, deadline = any(word in FOLDER_WORDS for word in said), time.monotonic() + SECONDS
    found, whole = dict[Path, float](), True
    for entry in _walk(Path.home()):
        if not (whole := time.monotonic() < deadline):
            break
        name = entry.name.casefold()
        with suppress(OSError):
            if all(word.removesuffix("s") in name for word in wanted) and entry.is_dir() == folders:  # noqa: SIM102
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
    return all(any(word.startswith(one.removesuffix("s")) for word in words) for one in wanted)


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
