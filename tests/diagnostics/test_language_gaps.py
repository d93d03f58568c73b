from support.command import voiced, write_config

from voiced.diagnostics.languages import language_gaps


async def test_config_check_names_each_language_that_has_no_folder():
    write_config('[listen]\nlanguages = ["pl", "en", "ja"]')
    checked = await voiced("config", "check")
    assert checked.status == 0
    assert "no words for Polish or Japanese" in checked.out
    assert "Dictation" in checked.out


def test_english_has_no_gaps_and_keeps_its_dictation_beside_another_language():
    assert not language_gaps(["en"])
    assert "Dictation" not in " ".join(language_gaps(["en", "pl"]))
