"""The report of `voiced language check`: a language's gaps, and how its test requests are matched."""

import asyncio
import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib.resources.abc import Traversable
from pathlib import Path

from voiced.agent.understanding import read
from voiced.common.text_files import words_in
from voiced.config import Config
from voiced.config.loading import with_settings
from voiced.diagnostics.translation_gaps import gaps
from voiced.errors import VoicedError
from voiced.language import folders, load, speaking
from voiced.runtime import Runtime

NO_TOOL = "-"


@dataclass
class Report:
    gaps: list[str]
    """What is untranslated or broken."""
    mistakes: list[str] = field(default_factory=list)
    """The test requests that went wrong."""
    counts: Counter[str] = field(default_factory=Counter)

    @property
    def summary(self) -> str:
        right, wrong, missed, taken, left = (self.counts[one] for one in ("right", "wrong", "missed", "taken", "left"))
        gaps = f"Places with something to mend: {len(self.gaps)}." if self.gaps else "Everything is translated."
        if not self.counts:
            return f"{gaps} There are no test requests."
        return (
            f"{gaps} Of {right + wrong + missed} requests for a tool, {right} are right, {wrong} wrong and {missed}"
            f" missed. Of {taken + left} for none, {taken} are taken."
        )


def checked(config: Config, code: str, table: Path | None = None) -> Report:
    """Blocks while the examples are learnt."""
    if code not in folders():
        raise VoicedError(f'No folder is installed for "{code}". There is one for: {", ".join(sorted(folders()))}.')
    runtime = Runtime(with_settings(config, {"listen.languages": [code]}, "The language"))
    with speaking(language := load(code)), asyncio.Runner() as runner:
        try:
            report = Report([*runtime.plugins.errors, *gaps(language, runtime)])
            for tools, request in _rows(table or language.folder / "tests.tsv", is_needed=bool(table)):
                reading = runner.run(read(runtime.agent, request, without_model=True))
                tool = reading.intents[0].tool if reading and reading.intents else NO_TOOL
                outcomes = (
                    ("left", "taken") if NO_TOOL in tools else ("right", "missed" if tool == NO_TOOL else "wrong")
                )
                report.counts[outcome := outcomes[tool not in tools]] += 1
                report.mistakes += [f"{outcome}: {request} ({tool}, not {' or '.join(tools)})"] * (tool not in tools)
            return report
        finally:
            runner.run(runtime.close())


def _rows(table: Traversable, is_needed: bool) -> Iterator[tuple[list[str], str]]:
    """A spreadsheet may have quoted the cells, padded them, or added empty ones."""
    lines = words_in(table).splitlines() if is_needed or table.is_file() else []
    for number, line in enumerate(lines[1:], 2):
        cells = [cell.strip() for cell in next(csv.reader([line], delimiter="\t")) if cell.strip()]
        if len(cells) > 1 and re.fullmatch(r"[\w|-]+", cells[-2], re.ASCII):
            yield cells[-2].split("|"), cells[-1]
        elif cells:
            raise VoicedError(f"Line {number} of {table} needs a tool's name, a tab and a request.")
