"""Our encoder and decoder for the CPU, against CTranslate2's."""

import itertools
import json
from dataclasses import replace

import numpy as np
import pytest
from support.desk import configured
from support.sounds import alike, joined, quiet, speech

from voiced import VoicedError
from voiced.stt.whisper.alignment import _best_path
from voiced.stt.whisper.engine import Engine
from voiced.stt.whisper.loading import on_ctranslate2
from voiced.stt.whisper.names import model_source
from voiced.weights.cache import onnx_whisper, whisper_model, with_valid_alignment_heads


def as_on_a_gpu(engine, model="openai/whisper-base"):
    folder = with_valid_alignment_heads(whisper_model(model))
    engine._encoder, engine._decoder = on_ctranslate2(folder, engine._tokenizers["en"], "cpu")


async def test_the_two_decoders_agree_on_words_times_odds_and_language():
    ours, theirs = (Engine(configured(whisper={"device": "cpu"}).whisper, ["de", "en"]) for _ in range(2))
    as_on_a_gpu(theirs)
    audio = joined(quiet(0.3), await speech("The children walked home after school."))

    for prompt in ("", "It was late."):
        mine, reference = ours.decode(audio, prompt), theirs.decode(audio, prompt)
        assert alike(mine.text, reference.text)
        assert mine.language == reference.language == "en"
    reference = type(reference)(mine.tokens, mine.tokenizer, reference.memory, mine.seconds)
    starts = [[word.start for word in engine.words(heard)] for engine, heard in ((ours, mine), (theirs, reference))]
    assert np.median(np.abs(np.subtract(*starts))) < 0.05
    assert ours.surprise(mine, "Giraffes") == pytest.approx(theirs.surprise(reference, "Giraffes"), rel=0.2)


async def test_a_guess_right_or_wrong_changes_nothing_that_is_written():
    engine = Engine(configured(whisper={"device": "cpu"}).whisper, ["en"])
    heard = engine.decode(joined(quiet(0.3), await speech("The children walked home after school.")))
    first = heard.tokenizer.timestamp_begin
    for guess in (
        " The children walked home after school.",
        " The small children ran home after school and had their tea.",
        " Children walked after",
        " school" * 100,
    ):
        written = [first, *heard.tokenizer.encode(guess)]
        assert engine.reread(replace(heard, written=written), "").text == heard.text, guess


async def test_a_reading_takes_the_older_sound_from_the_one_before():
    engine = Engine(configured(whisper={"device": "cpu"}).whisper, ["en"])
    audio = joined(quiet(0.3), await speech(said := "The children walked home after school and had their tea outside."))
    earlier = None
    for end in range(8000, len(audio), 6000):
        earlier = engine.decode(audio[:end], earlier=earlier)
    audio[:16_000] = 0
    assert alike(engine.decode(audio, earlier=earlier).text, said)
    assert "children" not in engine.decode(audio).text


@pytest.mark.parametrize("seed", range(5))
def test_the_path_through_time_is_the_best_of_all(seed):
    gain = np.random.default_rng(seed).normal(size=(4, 7))

    def total(starts):
        """A row may end on the frame where the next begins, or on the one before."""
        rows = [
            gain[row, start:end].sum() + (max(0, gain[row, end]) if end > start else gain[row, end])
            for row, (start, end) in enumerate(itertools.pairwise(starts))
        ]
        return sum(rows) + gain[-1, starts[-1] :].sum()

    every = ([0, *rest] for rest in itertools.combinations_with_replacement(range(7), 3))
    assert total(_best_path(gain)) == pytest.approx(max(map(total, every)))


def test_a_model_that_is_cut_short_is_explained(tmp_path, monkeypatch):
    with (whisper_model("openai/whisper-base") / "model.bin").open("rb") as file:
        (tmp_path / "model.bin").write_bytes(file.read(5000))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    with pytest.raises(VoicedError, match="not a whole Whisper model"):
        onnx_whisper(str(tmp_path))


@pytest.mark.parametrize("decoder", ["onnx", "ctranslate2"])
async def test_words_are_timed_by_a_model_that_names_heads_which_it_lacks(decoder, tmp_path, monkeypatch):
    audio = joined(quiet(0.3), await speech("The children walked home after school."))
    base = whisper_model("openai/whisper-base")
    (distilled := tmp_path / "distilled").mkdir()
    for file in base.iterdir():
        if file.name != "config.json":
            (distilled / file.name).symlink_to(file)
    config = json.loads((base / "config.json").read_text()) | {"alignment_heads": [[7, 0], [25, 6]]}
    (distilled / "config.json").write_text(json.dumps(config))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))

    engine = Engine(configured(whisper={"device": "cpu", "model": str(distilled)}).whisper, ["en"])
    if decoder == "ctranslate2":
        as_on_a_gpu(engine, str(distilled))
    words = engine.words(engine.decode(audio))
    assert alike("".join(word.text for word in words), "The children walked home after school.")
    assert words[1].start < words[3].start < words[5].start < len(audio) / 16_000
    assert json.loads((distilled / "config.json").read_text()) == config


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("Base", "openai/whisper-base"),
        ("small.en", "openai/whisper-small.en"),
        ("large", "openai/whisper-large-v3"),
        ("large-v1", "openai/whisper-large"),
        ("turbo", "openai/whisper-large-v3-turbo"),
        ("distil-small.en", "Systran/faster-distil-whisper-small.en"),
        ("someone/turbo", "someone/turbo"),
    ],
)
def test_a_name_means_the_model_that_it_does_in_faster_whisper(name, source):
    assert model_source(name) == source


def test_a_misspelt_name_is_explained():
    with pytest.raises(VoicedError, match='Did you mean "turbo"'):
        model_source("trubo")
