import pytest
from support.scene import Scene

from voiced.language import wake_phrase
from voiced.turn_taking import commands as do
from voiced.turn_taking import signals


def answered(**listen):
    """At the moment that a reply ends."""
    scene = Scene("wake", listen=listen)
    scene.say("Jarvis, what time is it?", then=1)
    while not scene.turns[0].ending:
        scene.wait(0.01)
    return scene


def test_the_phrase_and_the_request_in_one_breath():
    scene = Scene("wake")
    scene.say("Jarvis, what time is it?", seconds=2, then=1)
    assert scene.requests == ["what time is it?"]
    assert not scene.chimes


def test_the_phrase_alone_invites_a_request():
    scene = Scene("wake")
    scene.say("Jarvis.", seconds=0.6, then=3)
    assert (scene.chimes, scene.floor.state) == (["listening"], "listening")
    scene.say("What time is it?", then=1)
    assert scene.requests == ["What time is it?"]


def test_an_invitation_lapses_with_a_chime():
    scene = Scene("wake")
    scene.say("Jarvis.", seconds=0.6, then=10)
    assert (scene.chimes, scene.floor.state) == (["listening", "not_understood"], "idle")


@pytest.mark.parametrize("mode", ["wake", "push"])
def test_a_podcast_is_never_transcribed(mode):
    scene = Scene(mode)
    for gap in [0.1, 0.3, 0.1, 1, 0.2, 3]:
        scene.say("And that is why I asked Jarvis about it.", seconds=2, then=gap)
    assert not scene.transcribed
    assert not scene.commands((do.Follow, do.Prepare, do.Chime, do.Show))


def test_the_phrase_is_heard_in_a_gap_in_other_talk():
    scene = Scene("wake")
    scene.say("So I told her.", seconds=4, then=0.5)
    scene.say("Jarvis, what time is it?", then=1)
    assert scene.transcribed == ["Jarvis, what time is it?"]


@pytest.mark.parametrize(("delay", "heard"), [(5.9, True), (6.1, False)])
def test_a_follow_up_is_judged_by_when_it_started(delay, heard):
    scene = answered(follow_up_seconds=6)
    scene.wait(delay)
    scene.say("And what time is it in Lima?", seconds=5, then=1)
    assert len(scene.requests) == 1 + heard


def test_a_television_cannot_keep_the_conversation_going():
    scene = answered(max_follow_ups=3)
    for _ in range(20):
        scene.say("Tonight on the news.", then=2)
    assert len(scene.requests) == 1 + 3
    scene.say("Jarvis, are you there?", then=1)
    assert scene.requests[-1] == "are you there?"


def test_the_hotkey_starts_a_turn_and_ends_it():
    scene = Scene("push")
    scene.send(signals.Pushed())
    scene.wait(1)
    scene.say("Write to", then=0.1)
    scene.send(signals.Pushed())
    scene.wait(0.3)
    assert (scene.chimes, scene.requests) == (["listening"], ["Write to"])


def test_the_hotkey_twice_with_nothing_said_cancels():
    scene = Scene("push")
    scene.send(signals.Pushed())
    scene.send(signals.Pushed())
    scene.say("Not for you.", then=1)
    assert not scene.transcribed


def test_the_hotkey_cuts_a_reply_off():
    scene = Scene("wake")
    scene.say("Jarvis, tell me a story.", then=2)
    scene.send(signals.Pushed())
    assert (scene.turns[0].ending, scene.floor.state) == (do.Interrupt, "listening")


@pytest.mark.parametrize(
    ("transcript", "phrase", "rest"),
    [
        ("Jarvis, lights on.", "jarvis", "lights on."),
        ("Hey Jarvas! Lights on.", "jarvis", "Lights on."),
        ("Jar vis lights on", "Jarvis", "lights on"),
        ("OK, house. Lights on.", "okay house", "Lights on."),
        ("Hallo Küche, Licht an", "hallo küche", "Licht an"),
        ("Computer.", "computer", ""),
    ],
)
def test_the_phrase_is_found_however_it_is_spelt(transcript, phrase, rest):
    assert wake_phrase.opens(transcript, phrase)
    assert wake_phrase.strip(transcript, phrase, known=False) == rest


@pytest.mark.parametrize("transcript", ["Travis, come here.", "Harvest time.", "I told Jarvis.", "Jars of it", ""])
def test_like_words_and_mentions_do_not_wake(transcript):
    assert not wake_phrase.opens(transcript, "jarvis")
