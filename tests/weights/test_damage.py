"""What is damaged or out of date in the cache is made again, and leaves no copy behind."""

import os
import shutil
import time

import numpy as np
import pytest

from voiced.intents.classifier import Classifier
from voiced.intents.encoder import shared_encoder
from voiced.intents.examples import Example
from voiced.paths import models_path
from voiced.weights import integrity
from voiced.weights.cache import CONVERTERS, converted, onnx_whisper, whisper_model
from voiced.weights.folders import forget_checks

CONTENT = bytes(range(251)) * 40


def overwrite(file, change):
    """Its time of modification stays, as after a fault of the disk."""
    before = file.stat()
    file.write_bytes(change(file.read_bytes()))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))


DAMAGE = {
    "cut short": lambda file: overwrite(file, lambda whole: whole[: len(whole) // 2]),
    "emptied": lambda file: overwrite(file, lambda _: b""),
    "zeros": lambda file: overwrite(file, lambda whole: bytes(len(whole))),
    "zeros after its header": lambda file: overwrite(file, lambda whole: whole[:128].ljust(len(whole), b"\0")),
    "one bit": lambda file: overwrite(file, lambda whole: whole[:131] + bytes([whole[131] ^ 64]) + whole[132:]),
    "deleted": os.unlink,
}


class Copier:
    """The simplest converter."""

    def __init__(self, source):
        self.source, self.runs = source, 0
        source.write_bytes(CONTENT)

    def __call__(self):
        def convert(target):
            self.runs += 1
            shutil.copy(self.source, target / "copy")

        return converted(self.source, convert, "onnx") / "copy"


@pytest.fixture
def copier(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return Copier(tmp_path / "source")


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_conversion_is_made_again(damage, copier):
    copier()
    DAMAGE[damage](copier())
    assert (copier().read_bytes(), copier.runs) == (CONTENT, 2)


def test_a_whisper_that_was_cut_short_is_converted_again(tmp_path, monkeypatch):
    whisper = str(whisper_model("openai/whisper-base"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    whole = (file := onnx_whisper(whisper) / "embeddings.bin").stat().st_size
    os.truncate(file, whole // 2)
    assert (onnx_whisper(whisper) / file.name).stat().st_size == whole


def test_untouched_files_are_not_read_again_until_the_doctor_asks(copier, monkeypatch):
    monkeypatch.setattr(integrity, "WEEK", float("inf"))
    copier()
    time.sleep(0.05)
    copier()
    monkeypatch.setattr(integrity, "_checksum", lambda _: (0, 0))  # A disk that now gives other bytes.
    copier()
    assert copier.runs == 1
    forget_checks()
    copier()
    assert copier.runs == 2


def test_a_new_converter_or_source_replaces_the_copy_and_none_is_left_behind(copier, tmp_path, monkeypatch):
    (download := models_path() / "some--model-0123456789ab").mkdir(parents=True)
    (models_path() / "onnx--some--model-0123456789ab").mkdir()
    (other := Copier(tmp_path / "other"))()
    other.source.unlink()
    copier()
    monkeypatch.setitem(CONVERTERS, "onnx", CONVERTERS["onnx"] + 1)
    copier()
    copier.source.write_bytes(b"changed")
    assert (copier().read_bytes(), copier.runs) == (b"changed", 3)
    assert set(models_path().glob("[!.]*")) == {download, copier().parent}


@pytest.mark.parametrize("damage", DAMAGE)
def test_matching_by_meaning_outlives_a_damaged_cache(damage, tmp_path, monkeypatch):
    def scores():
        return list(Classifier(encoder, [examples]).guess("is it going to rain").scores.values())

    encoder = shared_encoder()
    examples = [Example("weather", "what is the weather"), Example("alarm", "wake me at six")]
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    before = scores()
    for file in (tmp_path / "voiced/intents").iterdir():
        DAMAGE[damage](file)
    assert np.allclose(scores(), before)


def test_what_matching_no_longer_uses_makes_room(tmp_path, monkeypatch):
    encoder = shared_encoder()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    (folder := tmp_path / "voiced/intents").mkdir(parents=True)
    for name, days in {"in use": 0, "fits": 1, "stale": 2}.items():
        (folder / name).write_bytes(bytes(8_000_000))
        os.utime(folder / name, (used := time.time() - days * 86_400, used))
    Classifier(encoder, [[Example("weather", "what is the weather")]])
    assert {file.name for file in folder.iterdir() if not file.suffix} == {"in use", "fits"}
