"""The real model, on synthetic speech."""

import asyncio
import weakref

import numpy as np
import pytest
from rapidfuzz import fuzz
from support.sounds import alike, hiss, joined, knocks, plain, quiet, speech

from voiced import Config
from voiced.audio import speakers
from voiced.common.samples import RATE
from voiced.stt.choice import local_transcriber, why_not_parakeet
from voiced.stt.parakeet import transcriber as parakeet
from voiced.stt.parakeet.languages import Languages
from voiced.weights import folders
from voiced.weights.large import PARAKEET

JOHN = "en_US-john-medium"
STORY = [
    "The ferry left the harbour an hour late, because of the fog.",
    "Most of the passengers went below to find something warm to drink.",
    "A few stayed on deck and watched the lighthouse fade away behind them.",
    "By noon the sky had cleared, and the first islands came into view.",
    "The captain said that they would still arrive before the last train.",
    "Nobody believed him, but he turned out to be right.",
    "We carried our bags up the hill to the little station.",
    "There was just enough time to buy a newspaper and two apples.",
]


async def started(**listen):
    await (transcriber := local_transcriber(Config(listen=listen))).start()
    return transcriber


@pytest.fixture
async def transcriber(large_models):
    large_models.add(PARAKEET)
    yield (made := await started())
    await made.close()


async def followed(transcriber, audio, every=0.6, names=()):
    live = transcriber.follow()
    live.expect(names)
    so_far = [await live.advance(audio[:end]) for end in range(RATE, len(audio) - RATE // 4, int(every * RATE))]
    return await live.text(audio), so_far


async def test_a_request_is_heard_as_it_is_spoken_with_the_times_of_its_words(transcriber):
    heard, so_far = await followed(transcriber, audio := joined(quiet(0.4), await speech(STORY[1]), quiet(0.1)))
    assert (plain(heard.text), heard.language, heard.unfinished) == (plain(STORY[1]), "en", False)
    assert so_far[-1].startswith("Most of the passengers")
    assert plain(" ".join(word.text for word in heard.words)) == plain(heard.text)
    assert (heard.words[0].start, heard.words[-1].end) == pytest.approx((0.4, len(audio) / RATE - 0.2), abs=0.35)


async def test_talk_longer_than_its_window_loses_and_repeats_no_word(transcriber):
    audio = joined(*[joined(await speech(sentence), quiet(0.3)) for sentence in STORY])
    assert len(audio) > 27 * RATE
    for heard in await transcriber.transcribe(audio), (await followed(transcriber, audio, every=3))[0]:
        assert fuzz.ratio(plain(heard.text), plain(" ".join(STORY))) > 98.5, heard.text


async def test_talk_that_breaks_off_is_unfinished(transcriber):
    whole = joined(quiet(0.4), await speech("Could you bring me a large glass of water?"))
    cut = int((await transcriber.transcribe(whole)).words[-1].start * RATE)
    assert (await transcriber.follow().text(joined(whole[:cut], quiet(0.06)))).unfinished


async def test_no_word_is_invented_after_a_break(transcriber):
    whole = joined(quiet(0.4), await speech("Bring me a bowl of soup with a slice of bread.", JOHN))
    for word in (await transcriber.transcribe(whole)).words[3::2]:
        heard = await transcriber.follow().text(joined(whole[: int(word.start * RATE)], quiet(0.06)))
        assert all(one.start < word.start + 0.25 for one in heard.words), heard.text


async def test_noise_and_silence_give_no_words(transcriber):
    for noise in np.zeros(RATE, np.float32), quiet(0.01), hiss(2), knocks(2, 0.3, 900) + quiet(2):
        assert (await transcriber.transcribe(noise)).text == ""


async def test_an_expected_name_gets_its_spelling_and_changes_nothing_else(transcriber):
    names, gained = ["Grafana", "Okular", "Priyanka", "Joplin", "Okafor", "Inkscape", "Anjali", "Ferrie", "Harper"], 0
    for name in names[:7]:
        audio = joined(quiet(0.3), await speech(f"Please find {name} for me.", JOHN))
        (live := transcriber.follow()).expect(names)
        gained += (name.lower() in plain((await live.text(audio)).text)) - (
            name.lower() in plain((await transcriber.transcribe(audio)).text)
        )
    assert gained > 0
    assert alike((await followed(transcriber, await speech(STORY[0]), names=names))[0].text, STORY[0])


async def test_a_name_keeps_its_spelling_when_the_end_is_read_again(transcriber):
    (live := transcriber.follow()).expect(["Okafor"])
    heard = await live.text(joined(quiet(0.3), await speech("Please find Okafor.", JOHN), quiet(0.06)))
    assert plain(heard.text) == "please find okafor"


async def test_one_speakers_voiceprints_are_more_alike_than_two_speakers(transcriber):
    async def voiceprint(*said):
        return speakers.voiceprint(audio := await speech(*said), await transcriber.voices(audio))

    first, second, other = await voiceprint(STORY[0]), await voiceprint(STORY[4]), await voiceprint(STORY[2], JOHN)
    assert first @ second > 0.3 > first @ other


async def test_it_takes_over_once_it_has_arrived_and_whisper_does_once_it_has_gone(large_models):
    transcriber, audio = await started(), await speech(STORY[6])
    timed = [bool((await transcriber.transcribe(audio)).words)]
    large_models.add(PARAKEET)
    timed.append(bool((await transcriber.transcribe(audio)).words))
    folders.remove(PARAKEET.folder)
    heard = await transcriber.transcribe(audio)
    assert [*timed, bool(heard.words)] == [False, True, False]
    assert alike(heard.text, STORY[6])


async def test_a_damaged_copy_leaves_whisper_hearing_and_says_how_to_mend_it(large_models, caplog):
    large_models.add(PARAKEET)
    (PARAKEET.folder / "joint.weights").unlink()
    assert alike((await (await started()).transcribe(await speech(STORY[6]))).text, STORY[6])
    assert "voiced models get parakeet" in caplog.text


async def test_its_memory_goes_back_when_idle_and_it_comes_back_for_the_next_request(large_models, monkeypatch):
    large_models.add(PARAKEET)
    monkeypatch.setattr(parakeet, "IDLE_SECONDS", 0.3)
    transcriber = await started()
    encoder = weakref.ref((await transcriber._reader()).encoder)
    async with asyncio.timeout(30):
        while encoder():
            await asyncio.sleep(0.05)
    assert (await transcriber.transcribe(await speech(STORY[6]))).words


@pytest.mark.parametrize(
    ("spoken", "text", "language"),
    [
        (["en"], "Stop.", "en"),
        (["en"], "Wie spät ist es jetzt in Berlin?", None),
        (["en", "de"], "Wie spät ist es jetzt in Berlin?", "de"),
        (["en", "de"], "Okay.", "en"),
        (["en", "de"], "Stopp.", "de"),
    ],
)
def test_its_text_is_held_to_the_users_languages(spoken, text, language):
    assert Languages(spoken).of(text) == language


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({}, ""),
        ({"listen": {"languages": ["en", "ja"]}}, '"ja"'),
        ({"listen": {"transcriber": "whisper"}}, "listen.transcriber"),
        ({"whisper": {"model": "small"}}, "whisper.model"),
        ({"whisper": {"model": "small"}, "listen": {"transcriber": "parakeet"}}, ""),
    ],
)
def test_whisper_stays_for_whoever_chose_it_or_needs_it(settings, reason):
    found = why_not_parakeet(Config.model_validate(settings))
    assert reason in found
    assert bool(found) == bool(reason)
