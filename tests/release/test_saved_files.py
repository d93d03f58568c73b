"""The files that users write, as Windows, macOS, spreadsheets and word processors save them."""

import os
import shutil
import unicodedata
from pathlib import Path

import pytest
from support.command import voiced

import voiced_notes
from voiced import VoicedError
from voiced.config import load_config
from voiced.config.editing import save
from voiced.paths import config_path, hooks_path, routines_path
from voiced.plugins.sources import discover
from voiced.testing import Conversation
from voiced_meetings import page

HOME = Path(__file__).with_name("0.3")
each_encoding = pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])


def write(file, text, encoding):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding, newline="\r\n")
    return file


@each_encoding
def test_settings_are_read_and_can_be_changed(encoding):
    write(config_path(), '[agent]\nname = "Jürgen"\n', encoding)
    write(config_path().with_name(".env"), "VOICED_AGENT__ROLE=Köchin\n", encoding)
    assert (load_config().agent.name, load_config().agent.role) == ("Jürgen", "Köchin")
    save(config_path(), {"agent.goal": "Crème"}, {"VOICED_AGENT__TYPE": "cook"})
    agent = load_config().agent
    assert (agent.name, agent.role, agent.goal, agent.type) == ("Jürgen", "Köchin", "Crème", "cook")


@pytest.mark.parametrize(("line", "cause"), [("name = “Ann”", "quotation mark"), ('name =\xa0"Ann"', "no-break space")])
def test_a_mistake_that_looks_right_is_named(line, cause):
    write(config_path(), f"[agent]\n{line}\n", "utf-8")
    with pytest.raises(VoicedError, match=f"line 2.*{cause}"):
        load_config()


@each_encoding
def test_hooks_and_routines_load(encoding):
    write(hooks_path() / "town.py", 'TOWN = "Zürich"\n', encoding)
    write(routines_path() / "greet.toml", '[[steps]]\nsay = "Grüezi."\n', encoding)
    sources = {source.name: source for source in discover(load_config())}
    assert sources["town"].load().TOWN == "Zürich"
    assert Conversation(sources["routines.greet"].load()).say("Run greet.").text == "Grüezi."


@each_encoding
def test_a_list_keeps_its_encoding_and_is_found_by_a_macs_name_for_it(encoding, tmp_path):
    file = write(tmp_path / "lists" / unicodedata.normalize("NFD", "café.md"), "- thé\n", encoding)
    Conversation(voiced_notes, settings={"folder": tmp_path}).say("Add sugar to the café list.")
    assert file.read_bytes() == "- thé\r\n- sugar\r\n".encode(encoding)


@each_encoding
def test_a_meetings_notes_take_a_summary(encoding, tmp_path):
    file = write(tmp_path / "meeting.md", "# Meeting\n\n**10:00:04 Me:** Café at noon.\n", encoding)
    page.add_summary(file, "A café.")
    assert (page.summary_in(file), page.transcript_in(file)) == ("A café.", "**10:00:04 Me:** Café at noon.\n")


@pytest.fixture
def italian(tmp_path):
    shutil.copytree(HOME / "packages", tmp_path / "packages")
    os.environ["PYTHONPATH"] = str(tmp_path / "packages")
    return tmp_path / "packages/voiced_language_it"


async def test_a_language_is_read_in_any_encoding_beside_a_macs_hidden_files(italian):
    for file in [*italian.rglob("*.toml"), *italian.rglob("*.ftl")]:
        write(file, unicodedata.normalize("NFD", file.read_text("utf-8")), "utf-16")
    for name in "examples/.DS_Store", "plugins/voiced_clock/._messages.ftl", "plugins/voiced_clock/requests/._a.toml":
        write(italian / name, "\0\5\26\7\xff", "latin-1")
    write(italian / "tests.tsv", 'tool\trequest\t\n"get_time"\t"che ora è"\t\n\t\t\n', "utf-16")
    checked = await voiced("language", "check", "it")
    assert "1 are right" in checked.out, checked


@pytest.mark.parametrize(
    ("name", "text"), [("language.toml", 'stemmer = "Italiano"'), ("grammar.toml", 'yes = ["sì", "certo"]')]
)
async def test_a_mistake_in_a_language_is_blamed_on_its_file(italian, name, text):
    write(italian / name, text, "utf-8")
    assert name in (await voiced("language", "check", "it")).complaint
