"""`tests/plugins/test_kit.py` runs the manual's Python. This checks the rest of it."""

import re
import tomllib
from pathlib import Path

import pytest
import typer.main
from support import manual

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
    for block in manual.settings_and_routines(page.read_text()):
        (file := tmp_path / "example.toml").write_text(block)
        assert (read_routine if "steps" in tomllib.loads(block) else load_config)(file)


@every_page
def test_commands_and_flags_exist(page):
    root = typer.main.get_command(app)
    assert [line for line in manual.commands(page.read_text()) if not manual.is_known(line, root)] == []
