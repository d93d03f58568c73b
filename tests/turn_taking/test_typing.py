import pytest
from support.scene import Scene

from voiced.turn_taking import commands as do

URL = "https://example.com/a"


def test_replies_follow_the_input():
    scene = Scene()
    scene.type("Hello.")
    scene.wait(10)
    scene.say("Hello.", then=1)
    assert [answer.turn.aloud for answer in scene.turns] == [False, True]


@pytest.mark.parametrize("aloud", [True, False])
def test_auto_speak_overrides_the_input(aloud):
    scene = Scene(voice={"auto_speak": aloud})
    scene.type("Hello.")
    scene.wait(10)
    scene.say("Hello.", then=1)
    assert [answer.turn.aloud for answer in scene.turns] == [aloud, aloud]


def test_the_user_can_switch_to_text_and_back():
    scene = Scene()
    for words in ["Text only, please.", "Hello."]:
        scene.say(words, then=10)
    for text in ["talk to me", "Hello."]:
        scene.type(text)
        scene.wait(10)
    assert [(a.turn.verbatim, a.turn.aloud) for a in scene.turns] == [
        (True, False),
        (False, False),
        (True, True),
        (False, True),
    ]


def test_typing_cuts_a_spoken_reply_off():
    scene = Scene()
    scene.say("Tell me a story.", then=3.5)
    scene.type("Shorter.")
    assert scene.turns[0].ending is do.Interrupt
    assert scene.requests == ["Tell me a story.", "Shorter."]


def test_typed_requests_wait_their_turn():
    scene = Scene()
    for text in "abc":
        scene.type(text)
    scene.wait(20)
    assert [(answer.turn.text, answer.ending) for answer in scene.turns] == [(text, do.Finish) for text in "abc"]


@pytest.mark.parametrize(
    ("strategy", "merged"),
    [
        ("temporal", f"Summarise this page {URL} in French."),
        ("append", f"Summarise this page in French. {URL}"),
        ("contextual", f"Summarise {URL} page in French."),
    ],
)
def test_text_typed_during_an_utterance_joins_it(strategy, merged):
    scene = Scene(typing={"merge": strategy})
    scene.say("Summarise this page", then=0.1)
    ticket = scene.type(URL)
    scene.wait(0.2)
    scene.say("in French.", then=1)
    [answer] = scene.turns
    assert (answer.turn.text, answer.turn.tickets, answer.turn.aloud) == (merged, (ticket,), True)


def test_contextual_appends_when_nothing_points_at_the_text():
    scene = Scene()
    scene.say("Summarise a thistle.", then=0.1)
    scene.type(r"\1 and \g<0>")
    scene.wait(1)
    assert scene.requests == [r"Summarise a thistle. \1 and \g<0>"]


@pytest.mark.parametrize(("window", "requests"), [(3, [f"Summarise {URL}."]), (1, ["Summarise this.", URL])])
def test_text_typed_just_after_joins_within_the_window(window, requests):
    scene = Scene(typing={"window_seconds": window})
    scene.say("Summarise this.", then=2)
    scene.type(URL)
    assert scene.requests == requests


def test_text_typed_during_noise_is_still_answered():
    scene = Scene()
    scene.begin("")
    scene.type("Hello.")
    scene.end()
    scene.wait(1)
    assert scene.requests == ["Hello."]


def test_text_never_joins_talk_that_was_not_for_us():
    scene = Scene("wake")
    scene.begin("A private matter.")
    scene.type("Hello.")
    scene.wait(3)
    scene.end()
    scene.wait(3)
    assert scene.requests == ["Hello."]


@pytest.mark.parametrize(
    ("before", "after", "merged"),
    [
        ("Take a note that the bug is in this.", "", "Take a note that the bug is in X."),
        ("Remember that my key is under", "", "Remember that my key is under X"),
        ("Remind me this evening to read that.", "", "Remind me this evening to read X."),
        ("Compare this", "with that one.", "Compare X with that one."),
        ("Compare this file with that.", "", "Compare this file with X."),
    ],
)
def test_typed_text_replaces_the_word_that_points_at_it(before, after, merged):
    (scene := Scene()).say(before, then=0.1)
    scene.type("X")
    if after:
        scene.wait(0.2)
        scene.say(after)
    scene.wait(1)
    assert scene.requests == [merged]


@pytest.mark.parametrize(("words", "requests"), [("Stop it.", ["Stop it."]), ("Stop.", [])])
def test_with_nothing_to_hush_stop_it_is_a_request(words, requests):
    (scene := Scene()).type(words)
    scene.wait(1)
    assert [*filter(None, scene.requests)] == requests
