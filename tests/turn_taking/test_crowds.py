"""With other people talking, only the caller is answered."""

from support.scene import Scene

from voiced import Transcript, Word
from voiced.turn_taking import commands as do
from voiced.turn_taking import rules, signals


def crowded_conversation():
    scene = Scene("wake")
    scene.say("Jarvis, what is the time?", 2, then=0.1)
    scene.send(signals.Crowded())
    scene.wait(1)
    return scene


def test_other_talk_neither_pauses_a_reply_nor_is_transcribed():
    scene = crowded_conversation()
    scene.say("and so we went home", 3, then=1)
    scene.say("which was a pity", 2, then=8)
    assert scene.requests == ["what is the time?"]
    assert not scene.commands(do.Pause)
    assert scene.transcribed == ["Jarvis, what is the time?"]


def test_the_wake_phrase_or_the_callers_voice_still_gets_through():
    scene = crowded_conversation()
    scene.say("Jarvis, and the date?", 2, then=5)
    scene.is_caller = True
    scene.say("And in Tokyo?", 1.5, then=1)
    assert scene.requests == ["what is the time?", "and the date?", "And in Tokyo?"]


def test_the_callers_voice_opens_no_new_conversation_and_the_next_one_is_not_crowded():
    scene = crowded_conversation()
    scene.is_caller = True
    scene.wait(20)
    scene.say("I was just saying", then=2)
    scene.is_caller = False
    scene.say("Jarvis, what day is it?", 2, then=5)
    scene.say("And tomorrow?", then=1)
    assert scene.requests == ["what is the time?", "what day is it?", "And tomorrow?"]


def test_a_stranger_lets_the_reply_go_on_and_is_not_heard_again():
    scene = Scene("wake")
    scene.say("Jarvis, what is the time?", 2, then=1.2)
    scene.begin("have you seen my keys")
    scene.wait(1)
    scene.send(signals.Stranger())
    scene.end()
    scene.wait(1)
    scene.say("they were on the table", then=8)
    assert [(answer.turn.text, answer.ending) for answer in scene.turns] == [("what is the time?", do.Finish)]
    assert len(scene.commands(do.Pause)) == 1


def test_the_turn_ends_when_the_caller_does_though_others_talk_on():
    scene = Scene("wake")
    scene.begin("Jarvis, what is the time?")
    scene.wait(3.5)
    scene.send(signals.CallerPaused(scene.now - 1))
    scene.send(signals.SpeechPaused(scene.now))
    scene.send(signals.SpeechStarted())
    scene.wait(0.3)
    assert scene.requests == ["what is the time?"]


def test_a_caller_who_breaks_off_among_others_is_waited_for():
    scene = Scene("wake")
    scene.begin("Jarvis, set a timer for")
    scene.wait(3.5)
    scene.send(signals.CallerPaused(scene.now - 0.9))
    scene.wait(0.6)
    scene._recording.append("ten minutes.")
    scene.send(signals.CallerWentOn())
    scene.wait(2)
    scene.send(signals.CallerPaused(scene.now - 0.9))
    scene.wait(0.3)
    assert scene.requests == ["set a timer for ten minutes."]


def test_the_phrase_is_looked_for_again_where_a_nearer_voice_began():
    scene = Scene("wake")
    scene.begin("and now the weather")
    scene.wait(0.8)
    scene._saying = "Jarvis, what time is it?"
    scene.send(signals.NearerSpeech())
    scene.wait(2.5)
    scene.end()
    scene.wait(1)
    assert scene.requests == ["what time is it?"]


def test_a_misheard_wake_phrase_is_no_part_of_the_request():
    scene, said = Scene("wake"), "Garbage. What time is it?"
    words = [Word(text, 0.4 + place, 1 + place) for place, text in enumerate(said.split())]
    scene.transcriber = lambda _: Transcript(said, words=words)
    scene.say("Jarvis, what time is it?", 3, then=1)
    assert scene.requests == ["What time is it?"]


def test_talk_that_begins_as_the_conversation_lapses_is_still_compared_with_the_caller():
    """The caller's voice is forgotten with the conversation, and anyone would then pass for them."""
    scene = crowded_conversation()
    while not scene.commands(do.Finish):
        scene.wait(0.1)
    scene.wait(scene.config.listen.follow_up_seconds - 0.5)
    scene.begin("and so we went home")
    for _ in range(30):
        scene.is_caller = scene.floor.state == "idle"
        scene.send(signals.NearerSpeech())
        scene.wait(0.5)
    assert (scene.transcribed, scene.floor.state) == (["Jarvis, what is the time?"], "idle")


def test_the_caller_may_begin_at_the_last_moment():
    scene = crowded_conversation()
    scene.is_caller = True
    scene.say("Jarvis.", 0.5, then=rules.INVITATION - 0.5)
    scene.wait(scene.config.listen.unfinished_silence_seconds)
    scene.say("And in Tokyo?", 2, then=1)
    assert (scene.requests[1:], scene.chimes) == (["And in Tokyo?"], ["listening"])


def test_an_alarm_ends_the_conversation_so_that_nobody_passes_for_the_caller():
    scene = crowded_conversation()
    scene.begin("and so we went home")
    scene.wait(0.5)
    scene.send(signals.Ringing(True))
    scene.is_caller = True
    scene.wait(2)
    scene.end()
    scene.wait(1)
    assert scene.requests == ["what is the time?"]


def test_other_talk_does_not_make_an_alarm_need_the_wake_phrase():
    scene = Scene("wake")
    scene.send(signals.Ringing(True))
    scene.begin("have you seen my keys")
    scene.send(signals.Stranger())
    scene.end()
    scene.wait(1)
    scene.say("Stop.", 0.5, then=1)
    assert scene.commands(do.StopRinging)


def test_a_request_outlives_an_addition_that_turns_out_to_be_a_strangers():
    scene = Scene("wake")
    scene.say("Jarvis, what is the time?", 2, then=0.6)
    scene.say("Listen Tom.", 0.6, then=0.3)
    assert not scene.requests
    scene.begin("have you seen my keys")
    scene.wait(1)
    scene.send(signals.Stranger())
    scene.end()
    scene.wait(8)
    assert [(one.turn.text, one.turn.aloud, one.ending) for one in scene.turns] == [
        ("what is the time?", True, do.Finish)
    ]
