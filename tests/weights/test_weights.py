import subprocess
import sys

import pytest

from voiced import VoicedError
from voiced.common.inference import onnx_session
from voiced.weights.cache import cached, whisper_model
from voiced.weights.piper import piper_voice

KILLED_HALFWAY = """
import os
from voiced.weights.cache import cached
cached("a/b", lambda scratch, target: ((target / "half").touch(), os._exit(9)))
"""


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return tmp_path


def test_a_killed_download_leaves_nothing_half_made(cache):
    assert subprocess.run([sys.executable, "-c", KILLED_HALFWAY]).returncode == 9
    folder = cached("a/b", lambda _, target: (target / "whole").touch())
    assert [file.name for file in folder.glob("[!.]*")] == ["whole"]
    assert not list(cache.rglob("half"))


def test_a_failed_download_leaves_nothing_and_a_finished_one_is_not_repeated(cache):
    def fail(_, target):
        (target / "half").touch()
        raise OSError("No space left on device")

    with pytest.raises(VoicedError, match="No space"):
        cached("a/b", fail)
    assert not list(cache.rglob("half"))
    assert cached("a/b", lambda *_: None) == cached("a/b", fail)


def test_a_ctranslate2_folder_is_used_where_it_is():
    folder = whisper_model("openai/whisper-base")
    assert whisper_model(str(folder)) == folder


def test_a_wrong_folder_is_explained(cache):
    (folder := cache / "mine").mkdir()
    with pytest.raises(VoicedError, match=r"neither model\.bin"):
        whisper_model(str(folder))
    with pytest.raises(VoicedError, match="no model folder"):
        whisper_model(str(folder / "missing"))
    (folder / "config.json").write_text("{}")
    (folder / "model.safetensors").write_text("Not weights.")
    with pytest.raises(VoicedError, match="not the kind of model"):
        whisper_model(str(folder))


def test_a_wrong_voice_is_explained(cache):
    with pytest.raises(VoicedError, match="not a name like"):
        piper_voice("Brian")
    for name in ("mine.onnx", "mine.onnx.json"):
        (cache / name).write_text("{}")
    with pytest.raises(VoicedError, match="not a Piper voice"):
        piper_voice(str(cache / "mine.onnx"))


def test_a_damaged_copy_is_named_for_deletion(cache):
    (cache / "decoder.onnx").write_text("Cut sho")
    with pytest.raises(VoicedError, match=f"Delete {cache}"):
        onnx_session(cache / "decoder.onnx")
