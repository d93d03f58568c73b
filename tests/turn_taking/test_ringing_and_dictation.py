import pytest
from support.scene import Scene

from voiced.turn_taking import commands as do
from voiced.turn_taking import signals


def ringing(mode="wake"):
    (scene := Scene(mode)).send(signals.Ringing(True))
    scene.wait(1)
    assert scene.floor.state == "ringing"
    return scene


def dictating():
    (scene := Scene("wake")).send(signals.Dictating(True))
    return scene


def dictate(scene, words, then):
    scene.say(words, then=0.5)
    scene.send(signals.Dictated())
    scene.wait(then)


@pytest.mark.parametrize("mode", ["wake", "open", "push"])
@pytest.mark.parametrize(
    "words",
    [
        "Stop.",
        "Stop the timer.",
        "Okay, I'm up.",
        "Jarvis, can you turn my alarm off?",
        "Mute it.",
        "Goal! Jarvis, stop.",
    ],
)
def test_an_alarm_is_stopped_without_the_name_and_nothing_else_is_cancelled(mode, words):
    (scene := ringing(mode)).say(words, 0.4, then=2)
    assert scene.commands(do.Duck)
    assert (len(scene.commands(do.StopRinging)), scene.requests, scene.floor.state) == (1, [], "idle")


@pytest.mark.parametrize("words", ["Snooze.", "Five more minutes.", "Jarvis, what is the time?"])
def test_a_snooze_or_a_request_by_name_stops_it_and_is_answered(words):
    (scene := ringing()).say(words, 0.4, then=2)
    assert scene.commands(do.StopRinging)
    assert scene.requests == [words.removeprefix("Jarvis, ")]


def test_a_snooze_opens_no_follow_up_window():
    (scene := ringing()).say("Snooze for ten minutes.", then=5)
    scene.say("Good morning, dear.", then=2)
    assert scene.requests == ["Snooze for ten minutes."]


def test_a_remote_transcriber_gets_nothing_without_the_name():
    (scene := Scene("wake", local=False)).send(signals.Ringing(True))
    scene.say("Private talk.", then=2)
    scene.say("Jarvis, stop.", then=2)
    assert (scene.transcribed, scene.floor.state) == (["Jarvis, stop."], "idle")


@pytest.mark.parametrize("telling", [False, True])
def test_other_talk_neither_stops_it_nor_reaches_the_model(telling):
    scene = ringing()
    if telling:
        scene.send(signals.Announce("Your tea timer is done.", 0))
        scene.wait(1)
    scene.say("Snooze and you lose, as they say in football.", then=6)
    assert scene.floor.state == "ringing"
    assert [answer.turn.text for answer in scene.answers.values() if not answer.turn.verbatim] == []


def test_it_does_not_wait_for_a_gap_nor_cost_the_user_their_request():
    (scene := Scene("wake")).begin("Jarvis, how far away is the moon?")
    scene.wait(2)
    scene.send(signals.Ringing(True))
    assert scene.floor.state == "ringing"
    scene.end()
    scene.wait(8)
    assert (scene.requests, scene.turns[0].ending) == (["how far away is the moon?"], do.Finish)
    assert scene.floor.state == "ringing"


@pytest.mark.parametrize("signal", [signals.Hushed(), signals.Muted(True), signals.Typed("stop", 1)])
def test_the_keyboard_stops_it(signal):
    (scene := ringing()).send(signal)
    assert scene.commands(do.StopRinging)


def test_it_rings_while_muted():
    (scene := Scene("wake")).send(signals.Muted(True))
    scene.send(signals.Ringing(True))
    assert scene.floor.state == "ringing"


def test_dictation_starts_with_a_chime_and_its_talk_is_no_request():
    scene = dictating()
    for words in ["Dear Sam.", "Stop.", "Jarvis, set a timer.", "Text only."]:
        dictate(scene, words, then=2)
    assert (scene.chimes, scene.transcribed, scene.floor.state) == (["listening"], [], "dictating")


def test_the_dictation_key_cuts_a_reply_off():
    (scene := Scene("open")).say("Tell me a story.", then=2)
    scene.send(signals.Dictating(True, by_hotkey=True))
    assert (scene.turns[0].ending, scene.floor.state) == (do.Interrupt, "dictating")


def test_dictation_holds_announcements_and_ends_after_a_long_silence():
    (scene := dictating()).send(signals.Announce("Tea.", 0))
    scene.wait(20)
    dictate(scene, "One more line.", then=20)
    assert (scene.floor.state, scene.requests) == ("dictating", [])
    scene.wait(20)
    assert (scene.commands(do.StopDictating), scene.requests) == ([do.StopDictating(finish=True)], ["Tea."])


@pytest.mark.parametrize(
    ("signal", "typed"), [(signals.Hushed(), False), (signals.Pushed(), True), (signals.Dictating(False), True)]
)
def test_words_under_way_as_dictation_is_ended_become_no_request(signal, typed):
    (scene := Scene("open")).send(signals.Dictating(True))
    scene.begin("Delete all of the files.")
    scene.wait(1)
    scene.send(signal)
    scene.wait(1)
    scene.end()
    scene.wait(5)
    assert (scene.requests, scene.floor.state) == ([], "idle")
    assert scene.commands(do.StopDictating) == [do.StopDictating(finish=typed)]


def test_a_television_cannot_keep_dictation_going():
    scene = dictating()
    for _ in range(200):
        dictate(scene, "And in other news.", then=20)
    assert (scene.requests, scene.floor.state) == ([], "idle")


def test_stop_silences_an_alarm_and_dictation_goes_on():
    (scene := dictating()).send(signals.Ringing(True))
    scene.say("Stop.", then=2)
    dictate(scene, "Where was I?", then=2)
    assert (len(scene.commands(do.StopRinging)), scene.requests, scene.floor.state) == (1, [], "dictating")


@pytest.mark.parametrize("mode", ["wake", "open"])
@pytest.mark.parametrize("in_a_dip", [False, True])
def test_the_hotkey_ends_everything_and_the_rest_goes_nowhere(mode, in_a_dip):
    (scene := Scene(mode)).say("Jarvis, start dictation.", then=1)
    scene.send(signals.ReplyActed(scene.turns[0].turn.id))
    scene.send(signals.Dictating(True))
    scene.begin("Dear Sam,")
    scene.wait(1)
    if in_a_dip:
        scene.end()
    scene.send(signals.Pushed())
    for _ in range(3):
        scene.say("I am leaving you.", then=0.7)
    scene.wait(5)
    assert (scene.requests, scene.floor.state) == (["start dictation."], "idle")
