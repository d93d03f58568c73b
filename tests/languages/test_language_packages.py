"""A language that pip has installed: the example of the manual's page."""

import re
from pathlib import Path

import pytest
from support.command import voiced, write_config

PAGE = Path(__file__).parents[2] / "docs" / "adding-a-language.md"


@pytest.fixture
def italian(tmp_path, monkeypatch):
    for name, text in re.findall(r"(?s)```\w*\n# (voiced_language_it/\S+)\n(.*?)```", PAGE.read_text("utf-8")):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    (tmp_path / "voiced_language_it/__init__.py").touch()
    (about := tmp_path / "voiced_language_it-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: voiced-language-it\nVersion: 1\n")
    (about / "entry_points.txt").write_text("[voiced.languages]\nit = voiced_language_it\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    write_config('[listen]\nlanguages = ["it"]')
    return tmp_path / "voiced_language_it"


async def test_it_brings_its_words_for_a_bundled_skill(italian):
    assert re.fullmatch(r"Sono le \d+:\d\d\.\n", (await voiced("ask", "Che ore sono?")).out)


async def test_the_check_lists_what_it_lacks_and_scores_its_requests(italian):
    (italian / "tests.tsv").write_bytes(
        "\ufefftools\trequest\r\nget_time\tche ora è\r\nget_date\tche ore sono\r\n-\tciao\r\n".encode()
    )
    checked = await voiced("language", "check", "it")
    assert checked.status == 1
    assert "The plugin timers has only English." in checked.out
    assert re.search(r"voiced_clock/locale/it lacks requests for .*get_date", checked.out)
    assert "1 are right, 1 wrong and 0 missed. Of 1 for none, 0 are taken." in checked.out
