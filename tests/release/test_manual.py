"""`tests/plugins/test_kit.py` runs the manual's Python. This checks the rest of it."""

import re
import tomllib
from pathlib import Path

import pytest
import typer.main

from voiced.cli.commands import app
from voiced.config import load_config
from voiced.routines.files import read_routine

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("[bhp]*/README.md")]
every_page = pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: str(page.relative_to(ROOT)))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@every_page
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^#)]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


@every_page
def test_settings_and_routines_load(page, tmp_path):
    for block in re.findall(r"```toml\n(.*?)```", page.read_text(), re.DOTALL):
        (file := tmp_path / "example.toml").write_text(block)
        if "project" not in (tables := tomllib.loads(block)) and not block.startswith("# voiced_language_"):
            assert (read_routine if "steps" in tables else load_config)(file)


@every_page
def test_commands_and_flags_exist(page):
    root = typer.main.get_command(app)
    for line in re.findall(r"(?:`|^)(?:voiced|scripts/run) ([a-z-][^`#\n]*)", page.read_text(), re.MULTILINE):
        if line.split()[0] in ("is", "needs", "speaks", "list-pantry", "watch"):  # Prose, and a plugin's command.
            continue
        command = root
        for word in re.sub(r'".*"', "TEXT", line).split():
            if word.startswith("--"):
                assert any(word in one.opts for one in command.params), line
            elif hasattr(command, "commands") and re.fullmatch("[a-z-]+", word):
                command = command.commands[word]
