"""The embedded model on onnxruntime, against CTranslate2 and against itself."""

import asyncio
import threading

import ctranslate2
import numpy as np
import pytest
from support.desk import configured

from voiced import ModelRequest, VoicedError
from voiced.llm.embedded import STARTER, EmbeddedModel
from voiced.weights.cache import whisper_model

SYSTEM = {"role": "system", "content": "You are a voice assistant. Answer in one short sentence."}


@pytest.fixture(scope="module")
async def starter():
    await (model := EmbeddedModel(configured())).start()
    yield model
    await model.close()


async def reply(model, *turns, **options):
    roles = ("user", "assistant") * len(turns)
    messages = [SYSTEM, *({"role": role, "content": text} for role, text in zip(roles, turns, strict=False))]
    pieces = model.stream(ModelRequest(messages, **{"max_tokens": 20, **options}))
    return "".join([piece async for piece in pieces if isinstance(piece, str)]).strip()


def test_its_odds_are_those_of_ctranslate2(starter):
    text = starter._tokenizer.encode(
        "Rivers run down to the sea, and the rain that feeds them rises from the sea again."
    )
    [reference] = ctranslate2.Generator(str(ctranslate2_model(STARTER, "llama"))).score_batch([text.tokens])
    state, ours = starter._model.blank, []
    for end, token in enumerate(text.ids[1:], 1):
        state = starter._model.step(state, text.ids[:end])
        ours.append(state.logits[token] - np.logaddexp.reduce(state.logits))
    assert np.corrcoef(ours, reference.log_probs)[0, 1] > 0.97


async def test_a_follow_up_reads_only_its_own_words(starter, monkeypatch):
    first = await reply(starter, "What is the capital of Spain?")
    await starter._workers.run(lambda: None)
    known, step = [], starter._model.step
    monkeypatch.setattr(starter._model, "step", lambda state, new: known.append(state.tokens) or step(state, new))
    assert "Lisbon" in await reply(starter, "What is the capital of Spain?", first, "And of Portugal?")
    assert starter._tokenizer.decode(known[0]).strip().endswith(first)


async def test_a_reply_does_not_wait_for_the_reading_after_it(starter, monkeypatch):
    finished = threading.Event()
    monkeypatch.setattr(starter, "_expect", lambda _: starter._workers.post(finished.wait))
    try:
        assert await asyncio.wait_for(reply(starter, "Say hello.", max_tokens=2), 60)
    finally:
        finished.set()


async def test_two_requests_at_once_do_not_mix(starter):
    long = "I have been reading about Europe all week, and about its old cities and their rivers. " * 3
    answers = await asyncio.gather(
        *(reply(starter, f"{land}: {long}What is the capital of {land}?") for land in ("Italy", "France"))
    )
    assert "Rome" in answers[0]
    assert "Paris" in answers[1]


async def test_a_temperature_varies_the_reply(starter):
    assert len({await reply(starter, "Invent a name for a boat.", temperature=2, max_tokens=6) for _ in range(3)}) > 1


def test_a_model_of_another_kind_is_explained(tmp_path, monkeypatch):
    whisper = whisper_model("openai/whisper-base")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with pytest.raises(VoicedError, match=r"not a whole Llama model.*llm\.model"):
        onnx_model(whisper, "llama")
