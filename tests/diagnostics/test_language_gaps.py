from support.command import voiced, write_config

from voiced import Config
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
