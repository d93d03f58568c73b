import pytest
from support.scene import Scene

from voiced.turn_taking import commands as do
from voiced.turn_taking import signals


def asked(yes_or_no=True, then=2.5, **settings):
    """A spoken request in wake mode, whose reply began a two-second question `then` seconds ago."""
    scene = Scene("wake", **settings)
    scene.say("Jarvis, delete it.", then=1)
    scene.question(yes_or_no)
    scene.wait(then)
    return scene


def answers(scene):
    return [answer.text for answer in scene.commands(do.Answer)]


@pytest.mark.parametrize("word", ["Yes.", "No.", "Okay."])
@pytest.mark.parametrize("interruptible", [True, False])
def test_a_brief_word_answers_with_no_wake_phrase(word, interruptible):
    scene = asked(voice={"interruptible": interruptible})
    assert scene.floor.state == "listening"
    scene.say(word, seconds=0.18, then=1)
    assert answers(scene) == [word]
    assert not scene.turns[0].paused
    assert scene.requests == ["delete it."]


@pytest.mark.parametrize("then", [0.5, 1.9, 2.1])
def test_a_yes_that_could_be_our_own_echo_is_no_answer(then):
    scene = asked(then=then)
    scene.say("Yes.", seconds=0.3, then=3)
    assert answers(scene) == []
    scene.say("Yes.", seconds=0.3, then=1)
    assert answers(scene) == ["Yes."]


def test_a_no_need_not_wait_for_the_question_to_end():
    scene = asked(then=1)
    scene.say("No.", seconds=0.2, then=1)
    assert answers(scene) == ["No."]


def test_a_yes_with_a_condition_is_a_new_request_even_across_a_pause():
    scene = asked()
    scene.say("Yes,", seconds=0.3, then=1)
    scene.say("but not that one.", then=1)
    assert answers(scene) == []
    assert scene.turns[0].ending is do.Interrupt
    assert scene.requests[1] == "Yes, but not that one."


def test_silence_is_no_answer_and_a_cough_is_silence():
    scene = asked()
    scene.say("", seconds=0.3, then=10)
    assert answers(scene) == [None]


def test_an_answer_is_judged_by_when_it_began():
    scene = asked(yes_or_no=False, then=9.8)
    scene.say("The blue one by the window.", seconds=3, then=1)
    assert answers(scene) == ["The blue one by the window."]


def test_stop_ends_the_turn():
    scene = asked(yes_or_no=False)
    scene.say("Stop.", seconds=0.3, then=1)
    assert (answers(scene), scene.turns[0].ending) == ([], do.Interrupt)


def test_a_spoken_question_takes_a_typed_answer():
    scene = asked(then=0.5)
    ticket = scene.type("yes")
    assert scene.commands(do.Answer) == [do.Answer(scene.turns[0].turn.id, "yes", False, (ticket,))]


def test_another_request_typed_at_a_written_question_takes_its_place():
    scene = Scene()
    scene.type("Delete it.")
    scene.question(seconds=0)
    scene.wait(30)
    scene.type("What time is it?")
    assert (answers(scene), scene.requests) == ([], ["Delete it.", "What time is it?"])


def test_a_request_whose_tool_has_run_is_not_asked_again_with_an_addition():
    scene = Scene()
    scene.say("Send it.", then=0.52)
    scene.send(signals.ReplyActed(scene.turns[0].turn.id))
    scene.say("Thanks a lot.", then=1)
    assert scene.requests == ["Send it.", "Thanks a lot."]


@pytest.mark.parametrize(
    ("restartable", "after", "requests"),
    [
        (True, 0.1, ["Set a timer. For ten minutes."]),
        (True, 1, ["Set a timer.", "For ten minutes."]),
        (False, 0.1, ["Set a timer.", "For ten minutes."]),
    ],
)
def test_the_rest_of_a_request_takes_the_place_of_a_question_that_came_too_soon(restartable, after, requests):
    scene = Scene()
    scene.say("Set a timer.", then=0.7)
    scene.question(yes_or_no=False, restartable=restartable)
    scene.wait(after)
    scene.say("For ten minutes.", then=1)
    assert (scene.requests, answers(scene)) == (requests, [])


@pytest.mark.parametrize(("yes_or_no", "silent_for"), [(False, 1.5), (True, 0)])
def test_a_question_about_a_missing_value_waits_for_the_user_to_go_on(yes_or_no, silent_for):
    scene = Scene()
    scene.say("Set a timer.", then=0.52)
    scene.question(yes_or_no=yes_or_no, restartable=True)
    scene.wait(3)
    resumed = [moment for moment, command in scene.log if isinstance(command, do.Resume)]
    assert resumed == pytest.approx([scene.turns[0].turn.asked_at + silent_for] * bool(silent_for))


def test_a_spoken_yes_to_a_question_that_was_not_played_is_no_answer():
    scene = Scene("wake")
    scene.say("Jarvis, delete it.", then=1)
    scene.question(seconds=0, played=False)
    scene.wait(2)
    scene.say("Okay.", seconds=0.3, then=10)
    scene.say("Did you pay the plumber?", then=1)
    assert (answers(scene), scene.requests) == ([], ["delete it."])
    scene.type("yes")
    assert answers(scene) == ["yes"]


def test_a_yes_from_a_client_that_has_not_seen_the_question_gets_the_question():
    scene = asked(then=0.5)
    ticket = scene.type("yes", saw_question=False)
    assert (answers(scene), scene.commands(do.ShowQuestion)) == ([], [do.ShowQuestion(scene.turns[0].turn.id, ticket)])
