"""Our decoder for the CPU, against CTranslate2's."""

import itertools

import numpy as np
import pytest
from faster_whisper import WhisperModel
from faster_whisper.transcribe import get_suppressed_tokens
from support.desk import configured
from support.sounds import alike, joined, quiet, speech

from voiced import VoicedError
from voiced.speech.whisper.alignment import _best_path
from voiced.speech.whisper.decoder import CTranslate2Decoder
from voiced.speech.whisper.engine import Engine
from voiced.weights.cache import ctranslate2_model, whisper_halves


async def test_the_two_decoders_agree_on_words_times_odds_and_language():
    ours, theirs = (Engine(configured(whisper={"device": "cpu"}).whisper, ["de", "en"]) for _ in range(2))
    whole = WhisperModel(str(ctranslate2_model("openai/whisper-base", "whisper")), "cpu")
    theirs._decoder = CTranslate2Decoder(whole.model, get_suppressed_tokens(ours._tokenizers["en"], [-1]))
    audio = joined(quiet(0.3), await speech("The children walked home after school."))

    for prompt in ("", "It was late."):
        mine, reference = ours.decode(audio, prompt), theirs.decode(audio, prompt)
        assert alike(mine.text, reference.text)
        assert mine.language == reference.language == "en"
    reference = type(reference)(mine.tokens, mine.tokenizer, reference.memory, mine.seconds)
    starts = [[word.start for word in engine.words(heard)] for engine, heard in ((ours, mine), (theirs, reference))]
    assert np.median(np.abs(np.subtract(*starts))) < 0.05
    assert ours.surprise(mine, "Giraffes") == pytest.approx(theirs.surprise(reference, "Giraffes"), rel=0.2)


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
    with (ctranslate2_model("openai/whisper-base", "whisper") / "model.bin").open("rb") as file:
        (tmp_path / "model.bin").write_bytes(file.read(5000))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    with pytest.raises(VoicedError, match="not a whole Whisper model"):
        whisper_halves(tmp_path)
