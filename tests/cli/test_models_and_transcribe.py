import json
import re

import pytest
import soundfile
import soxr
import typer
from support.command import voiced
from support.sounds import alike, joined, quiet, speech

from voiced import Config
from voiced.cli import offer
from voiced.common.samples import RATE
from voiced.weights.large import PARAKEET

FIRST, SECOND = "The meeting begins at noon on Friday.", "Please bring the figures for last year."


@pytest.fixture
async def recording(tmp_path):
    """In stereo at another rate, with a name that FFmpeg would take for an address."""
    sound = soxr.resample(joined(quiet(1), await speech(FIRST), quiet(4), await speech(SECOND)), RATE, 44_100)
    soundfile.write(file := tmp_path / "http:talk.OGG", [*zip(sound, sound, strict=True)], 44_100, format="OGG")
    return file


@pytest.mark.parametrize("has_parakeet", [True, False])
async def test_a_recording_gives_timed_lines_and_a_bad_file_stops_no_other(recording, large_models, has_parakeet):
    if has_parakeet:
        large_models.add(PARAKEET)
    (bad := recording.with_name("notes.wav")).write_text("Not sound.")
    result = await voiced("transcribe", "--json", bad, "absent.mp3", recording)
    first, second = json.loads(result.out)["segments"]
    assert alike(first["text"], FIRST)
    assert alike(second["text"], SECOND)
    assert (first["start"], second["start"] - first["end"]) == pytest.approx((1, 4), abs=0.8)
    assert result.status == 1
    assert "notes.wav: The file is not audio" in result.error
    assert "absent.mp3: Cannot read" in result.error


async def test_subtitles(recording):
    cue = r"\d\n00:00:0\d,\d{3} --> 00:00:\d\d,\d{3}\n.+\n\n"
    assert re.fullmatch(cue * 2, (await voiced("transcribe", "--srt", recording)).out)


async def test_models_are_listed_and_removed(large_models):
    assert "`voiced models get` fetches it" in (await voiced("models")).out
    large_models.add(PARAKEET)
    assert re.search(r"parakeet .* CC BY 4\.0 +in use for hearing", (await voiced("models")).out)
    assert 'Did you mean "parakeet"' in (await voiced("models", "remove", "parrakeet")).error
    assert (await voiced("models", "remove", "Parakeet")).status == 0
    assert not PARAKEET.folder.exists()


@pytest.mark.parametrize("answer", [True, False])
def test_the_larger_models_are_offered_once_and_only_in_a_terminal(large_models, monkeypatch, answer):
    monkeypatch.setattr(offer, "wanted", lambda config: [PARAKEET])
    monkeypatch.setattr(typer, "confirm", lambda *_: asked.append(1) or answer)
    asked = []
    assert offer.agreed(Config(), may_ask=False) == []
    assert re.search(r"2\.5 GB.*`voiced models get`", offer.hint(Config()))
    assert [offer.agreed(Config(), may_ask=may) for may in (True, True, False)] == [[PARAKEET] * answer] * 3
    assert (asked, offer.hint(Config())) == ([1], "")
