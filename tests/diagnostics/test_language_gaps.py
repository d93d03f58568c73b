from support.command import voiced, write_config

from voiced import Config
from voiced.config import load_config
from voiced.diagnostics.languages import language_gaps


async def test_config_check_names_each_language_that_has_no_folder():
    write_config('[listen]\nlanguages = ["pl", "en", "ja"]')
    checked = await voiced("config", "check")
    assert checked.status == 0
    assert "no words for Polish or Japanese" in checked.out
    assert "Dictation" in checked.out


def test_only_a_language_with_no_voice_is_said_to_be_written():
    assert not language_gaps(Config(listen={"languages": ["en", "de", "fr", "es"]}))
    config = Config(listen={"languages": ["pl", "it"]}, piper={"voice": "it_IT-paola-medium"})
    assert [gap for gap in language_gaps(config) if "written" in gap] == [
        "Replies in Polish are written, until piper.voices.pl names a voice."
    ]


async def test_setup_suggests_the_systems_language_and_its_voice(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "de_DE.UTF-8")
    asked = await voiced("setup", stdin="\n" + "\nn\n" * 5)
    assert "1. de_DE-thorsten-medium" in asked.out
    assert load_config().listen.languages == ("de",)
