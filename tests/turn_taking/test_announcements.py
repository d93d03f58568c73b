import pytest
from support.scene import Scene

from voiced.turn_taking import commands as do
from voiced.turn_taking import signals

NEWS = "You missed your oven timer."


def announcing(mode="wake", **settings):
    (scene := Scene(mode, **settings)).send(signals.Announce(NEWS, 99))
    scene.wait(1)
    return scene


def endings(scene):
    return [answer.ending for answer in scene.turns if answer.turn.text == NEWS]


@pytest.mark.parametrize("mode", ["wake", "push"])
@pytest.mark.parametrize("local", [True, False])
def test_talk_over_it_or_after_it_is_not_for_us(mode, local):
    scene = announcing(mode, local=local)
    for _ in range(4):
        scene.say("Did you pay the plumber?", then=1.5)
    scene.wait(5)
    assert [answer.turn.text for answer in scene.answers.values()] == [NEWS]
    assert endings(scene) == [do.Finish]
    assert local or not scene.transcribed


@pytest.mark.parametrize(
    "dismiss", [lambda s: s.say("Stop."), lambda s: s.type("stop"), lambda s: s.send(signals.Hushed())]
)
def test_it_can_be_dismissed(dismiss):
    dismiss(scene := announcing())
    scene.wait(20)
    assert endings(scene) == [do.Interrupt]


@pytest.mark.parametrize(
    ("cut", "requests"),
    [
        (lambda s: s.type("Hello."), ["Hello."]),
        (lambda s: s.say("Jarvis, hello there."), ["hello there."]),
        (lambda s: (s.send(signals.Pushed()), s.wait(2), s.say("Hello there.")), ["Hello there."]),
        (lambda s: s.send(signals.Pushed()), []),
        (lambda s: (s.send(signals.Muted(True)), s.wait(60), s.send(signals.Muted(False))), []),
    ],
)
def test_cut_short_it_is_said_again_afterwards(cut, requests):
    cut(scene := announcing())
    scene.wait(20)
    assert scene.requests == [NEWS, *requests, NEWS]
    assert endings(scene) == [do.Postpone, do.Finish]


def test_its_own_echo_cannot_repeat_it_for_ever():
    scene = announcing("open")
    for _ in range(3):
        scene.say("You missed your oven.", then=5.2)
    scene.wait(20)
    assert endings(scene) == [do.Postpone, do.Postpone, do.Finish]


def test_it_takes_neither_an_invitation_nor_a_follow_up_from_the_user():
    (scene := Scene("wake")).say("Jarvis.", seconds=0.6, then=1)
    scene.send(signals.Announce(NEWS, 99))
    scene.wait(2)
    scene.say("What time is it?", then=6)
    scene.say("And in Lima?", then=1)
    assert scene.requests == ["What time is it?", NEWS, "And in Lima?"]


@pytest.mark.parametrize(("words", "answers"), [("Yes.", ["Yes."]), ("Did you pay the plumber?", [])])
def test_talk_can_answer_its_question_and_no_more(words, answers):
    (scene := announcing()).question()
    scene.wait(2.5)
    scene.say(words, then=1)
    assert [answer.text for answer in scene.commands(do.Answer)] == answers
    assert scene.requests == [NEWS]
