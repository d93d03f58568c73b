"""The real Hugging Face client, against a local hub that cannot list a repository."""

import asyncio
import hashlib
import json
import os
import shutil
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from huggingface_hub import constants, hf_hub_download
from support.command import daemon, succeeds, voiced

from voiced import VoicedError
from voiced.paths import models_path
from voiced.weights.cache import CONVERTERS, downloaded, onnx_whisper, whisper_model
from voiced.weights.integrity import RECORD
from voiced.weights.pins import HASHES, REVISIONS
from voiced.weights.piper import _split_vocoder, piper_voice

OLD, NEW = "a" * 40, "b" * 40
WEIGHTS = bytes(range(251)) * 4000


class Hub:
    def __init__(self):
        self.commits = {}
        """The files of each. The last is `main`."""
        self.asked, self.sent = [], []
        self.cut_at, self.down, self.damages, self.resumes = None, False, False, True
        self.hashes_in_tags = True
        """The real hub gives a file's SHA-256 only if it is large."""

    async def resolve(self, request):
        revision, file = request.match_info["revision"], request.match_info["file"]
        self.asked.append((revision, file))
        if self.down:
            return web.Response(status=503)
        commit = next(reversed(self.commits), "") if revision == "main" else revision
        if (content := self.commits.get(commit, {}).get(file)) is None:
            code = "EntryNotFound" if commit in self.commits else "RevisionNotFound"
            return web.Response(status=404, headers={"X-Error-Code": code})
        tag = (hashlib.sha256 if self.hashes_in_tags else hashlib.sha1)(content).hexdigest()
        headers = {"X-Repo-Commit": commit, "ETag": f'"{tag}"'}
        if request.method == "HEAD":
            return web.Response(body=content, headers=headers)
        if start := (self.resumes and request.http_range.start) or 0:
            headers["Content-Range"] = f"bytes {start}-{len(content) - 1}/{len(content)}"
        self.sent.append((file, start))
        response = web.StreamResponse(status=206 if start else 200, headers=headers)
        response.content_length = len(content) - start
        await response.prepare(request)
        await response.write((content[::-1] if self.damages else content)[start : self.cut_at])
        if self.cut_at:
            self.cut_at, self.down = None, True
            request.transport.close()
        return response


@pytest.fixture
async def hub(tmp_path, monkeypatch):
    hub, app = Hub(), web.Application()
    app.router.add_get("/{owner}/{name}/resolve/{revision}/{file:.+}", hub.resolve)
    async with TestServer(app) as server:
        url = str(server.make_url("")).rstrip("/")
        hub.real_voice = piper_voice("en_US-ljspeech-medium")
        for name, value in {"HF_ENDPOINT": url, "HF_HOME": tmp_path / "hf", "XDG_CACHE_HOME": tmp_path}.items():
            monkeypatch.setenv(name, str(value))
        monkeypatch.setattr(constants, "ENDPOINT", url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", url + "/{repo_id}/resolve/{revision}/{filename}")
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hf"))
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
        monkeypatch.setattr(constants, "DOWNLOAD_CHUNK_SIZE", 1000)
        yield hub


async def model(name="some/model"):
    return await asyncio.to_thread(whisper_model, name)


async def break_a_download(hub):
    hub.commits, hub.cut_at = {OLD: {"model.bin": WEIGHTS}}, 400_000
    with pytest.raises(VoicedError, match="Could not download some/model"):
        await model()
    hub.down = False


@pytest.mark.parametrize("name", ["openai/whisper-base", "HuggingFaceTB/SmolLM2-360M-Instruct"])
async def test_a_default_model_comes_from_its_pinned_revision(name, hub):
    hub.commits = {REVISIONS[name]: {"config.json": b"{}", "model.bin": b"tested"}, NEW: {"model.bin": b"untested"}}
    assert ((await model(name)) / "model.bin").read_bytes() == b"tested"


async def test_a_voice_is_sought_only_at_the_pinned_revision(hub):
    with pytest.raises(VoicedError, match="has no voice en_US-nobody-low"):
        await asyncio.to_thread(piper_voice, "en_US-nobody-low")
    assert [revision for revision, _ in hub.asked] == [REVISIONS["rhasspy/piper-voices"]]


@pytest.mark.parametrize("hashes_in_tags", [True, False])
async def test_a_pinned_revision_that_is_gone_gives_way_only_to_the_same_files(hashes_in_tags, hub, monkeypatch):
    tested, hub.hashes_in_tags = {"config.json": b"{}", "model.bin": b"tested"}, hashes_in_tags
    monkeypatch.setitem(HASHES, "openai/whisper-base", {n: hashlib.sha256(c).hexdigest() for n, c in tested.items()})
    hub.commits = {NEW: tested | {"model.bin": b"latest"}}
    with pytest.raises(VoicedError, match=r"lacks revision e37978b.*model\.bin is a different file"):
        await model("openai/whisper-base")
    hub.commits = {NEW: tested | {"tokenizer.json": b"untested"}}
    assert {file.name: file.read_bytes() for file in (await model("openai/whisper-base")).glob("[!.]*")} == tested


async def test_any_other_revision_that_is_gone_is_an_error(hub):
    hub.commits = {NEW: {"file": b"latest"}}
    with pytest.raises(VoicedError, match="has no file"):
        await asyncio.to_thread(downloaded, "some/encoder", OLD, ["file"])


async def test_a_damaged_download_is_fetched_again_or_else_named(hub):
    hub.commits = {OLD: {"model.bin": WEIGHTS}}
    (file := await model() / "model.bin").write_bytes(bytes(len(WEIGHTS)))
    hub.down = True
    with pytest.raises(VoicedError, match=r"some--model is damaged.*Could not download"):
        await model()
    hub.down = False
    await model()
    assert file.read_bytes() == WEIGHTS


async def test_a_newer_converter_renews_a_download_but_not_at_the_cost_of_losing_it(hub, monkeypatch):
    hub.commits = {OLD: {"model.bin": b"old"}}
    await model()
    monkeypatch.setitem(CONVERTERS, "ctranslate2", CONVERTERS["ctranslate2"] + 1)
    hub.commits[NEW] = {"model.bin": b"new"}
    for hub.down, content in (True, b"old"), (False, b"new"):
        assert (await model() / "model.bin").read_bytes() == content


@pytest.mark.parametrize("resumes", [True, False])
async def test_a_broken_download_is_continued_where_the_server_allows(resumes, hub, tmp_path):
    await break_a_download(hub)
    hub.resumes = resumes
    assert ((folder := await model()) / "model.bin").read_bytes() == WEIGHTS
    assert hub.sent == [("model.bin", 0), ("model.bin", 400_000 * resumes)]
    assert [file for file in tmp_path.rglob("*") if file.is_file() and file.stat().st_size > 1000] == [
        folder / "model.bin"
    ]


async def test_two_versions_of_a_file_are_not_joined(hub):
    await break_a_download(hub)
    hub.commits[NEW] = {"model.bin": WEIGHTS[::-1]}
    assert ((await model()) / "model.bin").read_bytes() == WEIGHTS[::-1]


async def test_a_damaged_file_is_not_kept(hub):
    hub.commits, hub.damages = {OLD: {"model.bin": WEIGHTS}}, True
    with pytest.raises(VoicedError, match="arrived damaged"):
        await model()
    hub.damages = False
    assert ((await model()) / "model.bin").read_bytes() == WEIGHTS


@pytest.mark.parametrize("weights", [["model.safetensors"], ["model-1.safetensors", "model-2.safetensors"]])
async def test_one_copy_of_the_weights_is_downloaded(weights, hub):
    files = dict.fromkeys(["config.json", "model.fp32-00001-of-00002.safetensors", *weights], b"{}")
    if len(weights) > 1:
        files["model.safetensors.index.json"] = json.dumps({"weight_map": dict(enumerate(weights))}).encode()
    hub.commits = {OLD: files}
    with suppress(VoicedError):  # They are not real weights.
        await model()
    assert [file for file, _ in hub.sent if file.endswith(".safetensors")] == weights


async def test_chosen_files_of_a_revision_are_downloaded_once(hub):
    hub.commits = {OLD: {"onnx/model.onnx": b"old", "other": b"other"}, NEW: {"onnx/model.onnx": b"new"}}
    for revision, content in [(OLD, b"old"), (NEW, b"new"), (OLD, b"old")]:
        folder = await asyncio.to_thread(downloaded, "some/encoder", revision, ["onnx/model.onnx"])
        assert (folder / "onnx/model.onnx").read_bytes() == content
    assert len(hub.sent) == 2
    with pytest.raises(VoicedError, match="has no missing"):
        await asyncio.to_thread(downloaded, "some/encoder", OLD, ["other", "missing"])


@pytest.fixture(scope="module")
def earlier_downloads(tmp_path_factory):
    """What 0.2 kept of the default Whisper and voice."""
    folder, voice = tmp_path_factory.mktemp("earlier"), "en/en_US/john/medium/en_US-john-medium.onnx"
    shutil.copytree(whisper_model("openai/whisper-base"), folder / "openai--whisper-base", ignore=lambda *_: [RECORD])
    for file in (voice, f"{voice}.json"):
        (folder / Path(file).name).symlink_to(hf_hub_download("rhasspy/piper-voices", file))
    (halves := folder / "piper--en_US-john-medium").mkdir()
    _split_vocoder(folder / Path(voice).name, halves)
    return folder


@pytest.mark.parametrize(
    ("name", "file", "load"),
    [
        ("openai--whisper-base", "model.bin", partial(onnx_whisper, "openai/whisper-base")),
        ("openai--whisper-base", "model.bin", partial(whisper_model, "openai/whisper-base")),
        ("piper--en_US-john-medium", "vocoder.onnx", partial(piper_voice, "en_US-john-medium")),
    ],
)
async def test_an_earlier_release_s_download_becomes_the_one_copy(name, file, load, earlier_downloads, hub):
    hub.down = True
    os.truncate(shutil.copytree(earlier_downloads / name, models_path() / name) / file, 1_000_000)
    with pytest.raises(VoicedError, match="Could not download"):
        await asyncio.to_thread(load)
    shutil.copytree(earlier_downloads / name, models_path() / name, dirs_exist_ok=True)
    (models_path() / f"onnx--{name}-0123456789ab").mkdir()
    assert [await asyncio.to_thread(load)] == [await asyncio.to_thread(load)] == [*models_path().glob("[!.]*")]


async def test_skills_work_without_the_starter_model(hub, tmp_path):
    shutil.copytree(hub.real_voice, models_path() / hub.real_voice.name)
    hub.down = True

    async def only_the_model_is_missing():
        assert "42" in await succeeds("ask", "What is six times seven?")
        refused = await voiced("ask", "Tell me about Peru.")
        assert refused.error.splitlines()[-1].startswith("Could not download HuggingFaceTB")
        assert "Traceback" not in refused.error
        assert "56" in await succeeds("ask", "What is eight times seven?")

    await only_the_model_is_missing()
    async with daemon(tmp_path / "log") as running:
        assert any("Could not download HuggingFaceTB" in fault for fault in (await running.warm())["faults"])
        await only_the_model_is_missing()
        assert "Traceback" not in running.output
