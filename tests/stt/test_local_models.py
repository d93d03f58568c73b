import ctranslate2
import numpy as np
import pytest
import soxr
from rapidfuzz import fuzz
from support.desk import configured
from support.sounds import alike, hiss, joined, knocks, plain, quiet, speech, steady_voice

from voiced import Phrase, VoicedError
from voiced.common.samples import RATE
from voiced.languages.en.turn_cues import is_unfinished
from voiced.stt.whisper.engine import Engine
from voiced.stt.whisper.repeats import repeated_tail
from voiced.stt.whisper.transcriber import WhisperTranscriber
from voiced.stt.whisper.wake import WhisperWakeDetector

STORY = [
    "The old bridge over the river was closed for most of last winter.",
    "People in the village had to drive a long way round to reach the market.",
    "When the weather turned warm, a team of workers came with a large yellow crane.",
    "They lifted out the broken stones and put new ones in their place.",
    "Children stood on the bank every afternoon and watched them work.",
    "By the middle of summer the road was open again, and the baker gave everyone a cake.",
    "Nobody has complained about the traffic since that day.",
    "Next year the council hopes to paint the railings green.",
    "After that they will start on the roof of the library.",
]


async def started(kind, **sections):
    await (backend := kind(configured(**sections))).start()
    return backend


async def told(sentences):
    return joined(*[joined(await speech(sentence), quiet(0.3)) for sentence in sentences])


@pytest.mark.parametrize("text", ["Please open the kitchen window.", "Thank you.", "Yes."])
async def test_a_request_is_transcribed(text):
    whisper = await started(WhisperTranscriber)
    heard = await whisper.transcribe(joined(quiet(0.3), await speech(text)))
    assert (plain(heard.text), heard.language) == (plain(text), "en")


@pytest.mark.parametrize(
    ("said", "unsaid"),
    [
        ("Could you send the", "letter today?"),
        ("I would like to book a", "table."),
        ("Turn on the", "radio."),
        ("Have you seen an", "apple?"),
        ("Who will be attending the", "meeting?"),
    ],
)
async def test_a_sentence_that_breaks_off_is_told_from_a_whole_one(said, unsaid):
    whisper = await started(WhisperTranscriber)
    broken = await speech(said, after=plain(unsaid))
    for audio, unfinished in [(broken, True), (await speech(f"{said} {unsaid}"), False)]:
        heard = await whisper.follow().text(joined(quiet(0.3), audio, quiet(0.06)))
        assert (heard.unfinished or is_unfinished(heard.text)) == unfinished, heard
        assert not heard.text.endswith("...")


@pytest.mark.parametrize("said", ["What time is it?", "Can you do it?", "Please delete them."])
async def test_a_sentence_may_end_on_a_pronoun(said):
    whisper = await started(WhisperTranscriber)
    heard = await whisper.follow().text(joined(quiet(0.3), await speech(said), quiet(0.06)))
    assert not heard.unfinished, heard
    assert not is_unfinished(heard.text), heard


async def test_speech_longer_than_a_window_is_transcribed_whole():
    audio = await told(STORY)
    assert len(audio) > 31 * RATE
    whisper = await started(WhisperTranscriber)
    for heard in (await whisper.transcribe(audio), await whisper.follow().text(audio)):
        assert fuzz.ratio(plain(heard.text), plain(" ".join(STORY))) > 95


async def test_words_settled_while_the_user_talks_are_not_heard_again():
    audio, live = await told(STORY[:4]), (await started(WhisperTranscriber)).follow()
    for end in range(0, len(audio), RATE // 4):
        await live.advance(audio[:end])
    audio[: len(audio) // 2] = 0
    assert fuzz.ratio(plain((await live.text(audio)).text), plain(" ".join(STORY[:4]))) > 93


@pytest.mark.parametrize(
    ("written", "repeated"),
    [
        ("close the door . close the door .", 4),
        ("now close the door . close the door . close the", 6),
        ("put a new stone in its old place . put a new stone in its", 6),
        ("a lot of milk and a lot of", 0),
        ("no , no ,", 0),
    ],
)
def test_only_a_plain_repeat_counts_as_one(written, repeated):
    assert repeated_tail(written.split()) == repeated


async def test_a_speaker_who_repeats_a_sentence_is_quoted_in_full():
    audio = await told(["Please close the door."] * 2)
    text = (await (await started(WhisperTranscriber)).transcribe(audio)).text
    assert plain(text) == "please close the door please close the door"


async def test_the_language_is_chosen_among_the_configured_ones():
    config, audio = configured(), await speech("Please open the kitchen window.")
    assert Engine(config.whisper, ["de", "en"]).decode(audio).language == "en"
    assert Engine(config.whisper, ["de", "fr"]).decode(audio).language in {"de", "fr"}


async def test_an_unknown_language_is_named():
    with pytest.raises(VoicedError, match=r'listen\.languages.*"eng".*"en"'):
        await started(WhisperTranscriber, listen={"languages": "eng"})


@pytest.mark.skipif(ctranslate2.get_cuda_device_count() > 0, reason="needs a machine on which CUDA fails")
async def test_the_cpu_takes_over_from_a_gpu_that_cannot_run(caplog):
    engine = Engine(configured(whisper={"device": "cuda"}).whisper, ["en"])
    assert plain(engine.decode(joined(quiet(0.3), await speech("Good morning."))).text) == "good morning"
    assert "the CPU will" in caplog.text


@pytest.mark.parametrize("phrase", ["jarvis", "computer", "hello kitchen"])
async def test_any_phrase_wakes_and_nothing_else_does(phrase):
    detector = await started(WhisperWakeDetector, listen={"wake_phrase": phrase})
    for text, wakes in [(f"{phrase}.", True), (f"{phrase}, what is", True), ("Pass me the salt.", False)]:
        assert await detector.detect(joined(quiet(0.3), await speech(text))) == wakes, text
    for noise in (quiet(1.5), hiss(1.5), knocks(1.5, 0.3)):
        assert not await detector.detect(noise)


async def test_scraps_of_other_talk_do_not_wake_though_whisper_expects_the_phrase():
    detector = await started(WhisperWakeDetector)
    talk = await speech("Jars of it are in the cellar.")
    for start in range(0, len(talk) - RATE // 2, RATE // 5):
        assert not await detector.detect(joined(quiet(0.3), talk[start : start + RATE // 2], quiet(0.1))), start


async def test_the_phrase_may_follow_a_greeting():
    detector = await started(WhisperWakeDetector)
    assert await detector.detect(joined(quiet(0.3), await speech("Okay Jarvis, what is")))


async def test_a_sentence_made_in_pieces_is_the_same_sentence():
    piper = await steady_voice()
    pieces = [Phrase("The old", after="road"), Phrase("road is closed until Monday.", before="The old")]
    chunks = [chunk for piece in pieces async for chunk in piper.synthesize(piece)]
    assert len(chunks) > len(pieces)
    audio = joined(quiet(0.3), soxr.resample(np.concatenate(chunks), piper.sample_rate, RATE))
    assert alike(
        (await (await started(WhisperTranscriber)).transcribe(audio)).text, "The old road is closed until Monday."
    )
