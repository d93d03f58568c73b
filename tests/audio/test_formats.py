import io

import numpy as np
import pytest
import soundfile

from voiced import VoicedError
from voiced.audio.devices import Device, choose
from voiced.audio.files import decode
from voiced.audio.portaudio import player, recorder
from voiced.common.samples import PLAY_RATE, RATE, from_pcm, rms, to_pcm


def tone(rate, seconds=1):
    return (0.5 * np.sin(2 * np.pi * 440 * np.arange(rate * seconds) / rate)).astype(np.float32)


def pitch(samples, rate):
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)


def saved(samples, rate, kind, subtype=None):
    soundfile.write(file := io.BytesIO(), samples, rate, subtype, format=kind)
    return file.getvalue()


@pytest.mark.parametrize(
    ("kind", "subtype", "rate", "channels"),
    [
        ("WAV", "PCM_U8", 8000, 1),
        ("WAV", "PCM_24", 96000, 2),
        ("WAV", "FLOAT", 44100, 1),
        ("FLAC", None, 22050, 2),
        ("MP3", None, 44100, 2),
        ("OGG", "VORBIS", 32000, 1),
        ("OGG", "OPUS", 48000, 1),
    ],
)
def test_any_common_file_is_the_same_sound(kind, subtype, rate, channels):
    audio = decode(saved(np.tile(tone(rate)[:, None], channels), rate, kind, subtype))
    assert len(audio) == pytest.approx(RATE, rel=0.05)
    assert pitch(audio, RATE) == pytest.approx(440, abs=2)
    assert rms(audio) == pytest.approx(0.35, rel=0.1)


@pytest.mark.parametrize("data", [b"", b"RIFF", b"Dear diary, " * 99, b"#EXTM3U\n#EXTINF:1,\nother.wav\n"])
def test_other_files_are_refused(data):
    with pytest.raises(VoicedError, match="WAV, FLAC, MP3 or Ogg"):
        decode(data)


def test_overlong_audio_is_refused():
    with pytest.raises(VoicedError, match="10 minutes"):
        decode(saved(np.zeros(8000 * 601, np.int16), 8000, "FLAC"))


def test_a_microphone_that_offers_only_48_khz_stereo():
    heard = []
    exchange = recorder(heard.append, 48_000, 2)
    for block in tone(48_000).reshape(-1, 960):
        exchange(to_pcm(block.repeat(2)), 960)
    assert pitch(np.concatenate(heard), RATE) == pytest.approx(440, abs=2)


def test_a_speaker_at_another_rate_always_gets_a_full_buffer():
    blocks = iter(tone(PLAY_RATE, 2).reshape(-1, 480))
    exchange = player(lambda _: next(blocks), 44_100, 2)
    played = from_pcm(b"".join(exchange(b"", 441) for _ in range(100)))
    assert len(played) == 2 * 44_100
    assert pitch(played[::2], 44_100) == pytest.approx(440, abs=2)


def test_a_device_is_chosen_by_any_part_of_its_name():
    names = ["USB Audio: Webcam", "USB Audio", "default"]
    found = [Device(index, name, "input", 1, RATE, name == "default") for index, name in enumerate(names)]
    assert [choose(found, name, "input").index for name in ("webcam", "usb audio", "")] == [0, 1, 2]
    with pytest.raises(VoicedError, match=r'listen\.device.*Did you mean "default"'):
        choose(found, "defualt", "input")
