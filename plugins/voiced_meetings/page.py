"""A meeting's Markdown file."""

import json
import os
import re
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path

from voiced import SpokenLine, files, formats
from voiced_meetings.locale import say

PARAGRAPH, PAUSE = timedelta(seconds=45), timedelta(seconds=3)
"""The most that one paragraph lasts, and the pause that ends one."""
SAID = re.compile(r"^\*\*\d\d:\d\d:\d\d .*", re.MULTILINE)
SUMMARY = re.compile(r"<!-- summary -->\n(.*?)\n<!-- end of summary -->\n", re.DOTALL)


class Page:
    """A new file, which only the user can read. Each line is on the disk by the time that `add` returns."""

    def __init__(self, folder: Path, began: datetime) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for number in count(1):
            self.file = folder / (f"{began:%Y-%m-%d %H.%M}" + f" ({number})" * (number > 1) + ".md")
            with suppress(FileExistsError):
                self.file.touch(0o600, exist_ok=False)
                break
        self._heading = f"# {say('heading', day=formats.day(began.date(), 'with_year'), time=began.time())}\n"
        self._append(self._heading)
        self._source, self._opened, self._ended = "", began, began

    @property
    def is_empty(self) -> bool:
        """Nothing was said, and the user has written nothing in it either."""
        with suppress(OSError):
            return not self._source and self.file.read_bytes() == self._heading.encode()
        return not self._source

    def add(self, line: SpokenLine) -> None:
        words = _as_text(line.text) or f"*{say('words-lost')}*"
        if line.source == self._source and line.at < min(self._opened + PARAGRAPH, self._ended + PAUSE):
            self._append(f"{words}\n")
        else:
            self._append(f"\n**{line.at:%H:%M:%S} {say('speaker', source=line.source)}:** {words}\n")
            self._source, self._opened = line.source, line.at
        self._ended = line.at + timedelta(seconds=line.seconds)

    def _append(self, text: str) -> None:
        with self.file.open("a", encoding="utf-8") as stream:  # Anew each time, as an editor may have replaced it.
            stream.write(text)
            stream.flush()
            os.fsync(stream.fileno())


def transcript_in(file: Path) -> str:
    """From the first thing that was said."""
    text = SUMMARY.sub("", _text_in(file))
    return text[first.start() :] if (first := SAID.search(text)) else ""


def summary_in(file: Path) -> str:
    return found[1] if (found := SUMMARY.search(_text_in(file))) else ""


def add_summary(file: Path, summary: str) -> None:
    """Put it under the heading. A crash leaves the file as it was."""
    encoding = json.detect_encoding(data := file.read_bytes())
    heading, _, rest = data.decode(encoding, "surrogateescape").partition("\n")
    # A viewer would fetch an image that a speaker had asked for. A backslash of the model's would cancel ours.
    inert = re.sub(r"\\*(<|!(?=\[))", r"\\\1", summary)
    section = f"\n\n<!-- summary -->\n{inert}\n<!-- end of summary -->\n\n## {say('transcript-heading')}\n"
    with files.replacing(file) as write:
        write((heading + section + rest).encode(encoding, "surrogateescape"))


def _text_in(file: Path) -> str:
    """However an editor has saved it since."""
    data = file.read_bytes()
    return "".join(f"{line.rstrip()}\n" for line in data.decode(json.detect_encoding(data), "replace").splitlines())


def _as_text(words: str) -> str:
    """On one line, with nothing that Markdown would act on."""
    return re.sub(r"[\\`*_<\[]|^[#>+=-]|(?<=^\d)[.)](?= )", r"\\\g<0>", " ".join(words.split()))
