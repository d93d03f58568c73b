import numpy as np
import pytest
from support.desk import configured
from support.servers import unused_url
from support.sounds import alike, hiss, speech

from voiced import Phrase, VoicedError
from voiced.common.samples import PLAY_RATE, rms, to_pcm
from voiced.runtime import Runtime
from voiced.tts.elevenlabs import STOCK_VOICE
from voiced.tts.voice import Voice


@pytest.fixture
async def parts(elevenlabs):
    made = []

    def make(**settings):
        config = configured(
            listen={"transcriber": "elevenlabs"},
            voice={"synthesizer": "ElevenLabs"},
            elevenlabs={"api_key": "xi-secret", "api_base": elevenlabs.url, **settings},
        )
        made.append(Runtime(config).speech)
        return made[-1]

    yield make
    for each in made:
        await each.close()


async def said(voice, text="Good morning to you."):
    return np.concatenate([chunk async for chunk in voice.say(Phrase(text))])


async def test_the_settings_are_sent_and_the_pcm_arrives_whole(elevenlabs, parts):
    voice = await parts(voice="v1", model="m1", stability=0.1, similarity=0.2, style=0.3, speaker_boost=True).voice()
    sound = await said(voice)
    assert len(sound) == PLAY_RATE / 2
    assert np.abs(np.diff(sound[100:-100])).max() < 0.02  # A lost byte would turn the tone into noise.
    [request] = elevenlabs.requests
    assert [request[name] for name in ("voice", "model_id", "xi-api-key")] == ["v1", "m1", "xi-secret"]
    assert request["output_format"] == "pcm_24000"
    assert request["voice_settings"] == {
        "stability": 0.1,
        "similarity_boost": 0.2,
        "style": 0.3,
        "use_speaker_boost": True,
    }


async def test_with_no_voice_set_the_accounts_first_is_used(elevenlabs, parts):
    await said(await parts().voice())
    assert elevenlabs.requests[0]["voice"] == "first"


async def test_a_key_that_may_not_list_voices_still_speaks(elevenlabs, parts, caplog):
    elevenlabs.lists_voices = False
    await said(await parts().voice())
    assert [request["voice"] for request in elevenlabs.requests] == [STOCK_VOICE]
    assert not caplog.messages


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("quota", "quota is spent"), ("key", "refused the key"), ("mute", "no audio"), ("down", "Cannot reach")],
)
async def test_the_local_voice_takes_over_with_one_notice(elevenlabs, parts, caplog, fault, cause):
    statuses = {"quota": "quota_exceeded", "key": "invalid_api_key"}
    elevenlabs.refusal = (401, {"detail": {"status": statuses[fault]}}) if fault in statuses else None
    elevenlabs.pcm = b""
    voice = await parts(**{"api_base": unused_url()} if fault == "down" else {}).voice()
    for _ in range(2):
        assert rms(await said(voice)) > 0.02
    [notice] = caplog.messages
    assert cause in notice
    assert "xi-secret" not in notice


async def test_with_no_key_the_local_voice_speaks(elevenlabs, parts, caplog):
    assert rms(await said(await parts(api_key="").voice())) > 0.02
    assert "needs a key" in caplog.text
    assert not elevenlabs.requests


async def test_scribe_is_sent_raw_pcm(elevenlabs, parts):
    assert await (await parts().transcriber()).transcribe(audio := hiss(1)) == "Hello."
    [request] = elevenlabs.requests
    assert [request[name] for name in ("model_id", "file_format")] == ["scribe_v2", "pcm_s16le_16"]
    assert request["file"] == to_pcm(audio)


async def test_scribe_explains_a_bad_key_and_whisper_takes_over(elevenlabs, parts):
    elevenlabs.refusal = 401, {"detail": {"status": "invalid_api_key"}}
    heard = await (await (backends := parts()).transcriber()).transcribe(await speech("Good morning."))
    assert alike(heard.text, "Good morning.")
    assert "elevenlabs.api_key" in backends.faults[0]


async def test_a_server_that_trickles_is_given_up_on(elevenlabs, parts, monkeypatch):
    monkeypatch.setattr("voiced.tts.elevenlabs.SPEECH_TIMEOUT", 0.3)
    monkeypatch.setattr("voiced.stt.elevenlabs.TRANSCRIPT_TIMEOUT", 0.3)
    elevenlabs.trickles, backends = True, parts()
    with pytest.raises(VoicedError, match="ElevenLabs"):
        await said(Voice(voice := backends.synthesizer(backends.config)))
    await voice.close()
    with pytest.raises(VoicedError, match="ElevenLabs"):
        await (await backends.transcriber()).chosen.transcribe(hiss(1))
