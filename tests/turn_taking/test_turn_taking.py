import pytest
from support.scene import Scene

from voiced import Transcript
from voiced.turn_taking import commands as do
from voiced.turn_taking import signals


def replying(**settings):
    """One second into a spoken reply."""
    scene = Scene(**settings)
    scene.say("Jarvis, tell me a story.", then=1.6)
    assert scene.floor.state == "speaking"
    return scene, scene.turns[0]


def test_a_request_goes_through_every_state():
    scene = Scene()
    scene.say("What time is it?", then=20)
    assert scene.requests == ["What time is it?"]
    assert scene.turns[0].ending is do.Finish
    states = [show.state for show in scene.commands(do.Show)]
    assert states == ["listening", "thinking", "speaking", "listening", "idle"]


def test_the_reply_is_drafted_during_the_silence_and_held_until_it_has_lasted():
    scene = Scene()
    scene.say("What time is it?", seconds=1, then=1)
    [answer] = scene.turns
    assert answer.prepared == pytest.approx(1.26)
    assert answer.committed == pytest.approx(1 + scene.config.listen.end_silence_seconds)


def test_a_draft_is_thrown_away_when_the_voice_goes_on():
    scene = Scene()
    scene.say("Book a table", then=0.4)
    scene.say("for two.", then=1)
    draft, _ = scene.answers.values()
    assert (draft.committed, draft.ending) == (None, do.Withdraw)
    assert scene.requests == ["Book a table for two."]


def test_without_speculation_the_model_is_asked_once():
    scene = Scene(listen={"speculate": False})
    scene.say("Book a table", then=0.4)
    scene.say("for two.", then=1)
    [answer] = scene.answers.values()
    assert answer.prepared == answer.committed


@pytest.mark.parametrize(("speculate", "calls"), [(True, 2), (False, 1)])
def test_a_remote_transcriber_is_not_called_at_every_dip(speculate, calls):
    scene = Scene(local=False, listen={"speculate": speculate})
    for words, gap in [("Book", 0.1), ("a table", 0.4), ("for two.", 2)]:
        scene.say(words, then=gap)
    assert len(scene.transcribed) == calls


def test_an_unfinished_sentence_is_waited_for():
    scene = Scene()
    scene.say("Remind me to", then=1.5)
    scene.say("water the ferns.", then=1)
    assert scene.requests == ["Remind me to water the ferns."]
    assert len(scene.commands(do.Commit)) == 1


def test_an_unfinished_sentence_is_answered_in_the_end():
    scene = Scene()
    scene.say("Remind me to", seconds=1, then=5)
    assert scene.turns[0].committed == pytest.approx(1 + scene.config.listen.unfinished_silence_seconds)


@pytest.mark.parametrize("heard", [Transcript("Play it", unfinished=True), "Play it...", "Play it…"])
@pytest.mark.parametrize("language", ["en", "fi"])
def test_a_transcriber_can_say_that_the_speaker_broke_off(heard, language):
    scene = Scene(listen={"languages": [language]})
    scene.transcriber = lambda _: Transcript.of(heard)
    scene.say("Play a", seconds=1, then=5)
    assert scene.requests == ["Play it"]
    assert scene.turns[0].committed == pytest.approx(1 + scene.config.listen.unfinished_silence_seconds)


def test_a_yes_that_breaks_off_agrees_to_nothing():
    scene = Scene()
    scene.say("Delete my notes.", then=1)
    scene.question()
    scene.wait(3)
    scene.say("Yes...", then=3)
    assert not scene.commands(do.Answer)


def test_other_languages_go_by_silence_alone():
    scene = Scene(listen={"languages": ["nl"]})
    scene.say("Zet het licht aan, and", then=0.6)
    assert scene.requests == ["Zet het licht aan, and"]


@pytest.mark.parametrize("noise", ["", "...", "Hmm."])
def test_noise_makes_no_turn(noise):
    scene = Scene()
    scene.say(noise, then=3)
    assert not scene.answers
    assert scene.floor.state == "idle"


@pytest.mark.parametrize("words", ["No.", "Thank you.", "Yes."])
def test_a_very_short_answer_is_heard(words):
    scene = Scene()
    scene.say(words, seconds=0.18, then=1)
    assert scene.requests == [words]


def test_endless_sound_is_cut_off_and_answered():
    scene = Scene(listen={"max_seconds": 10})
    scene.begin("Turn the drums down.")
    scene.wait(30)
    assert scene.turns[0].committed < 11
    assert [answer.ending for answer in scene.turns] == [do.Finish]


def test_talk_pauses_a_reply_at_once_and_becomes_the_next_turn():
    scene, story = replying()
    scene.begin("Make it a poem.")
    assert story.paused
    scene.wait(1)
    scene.end()
    scene.wait(1)
    assert story.ending is do.Interrupt
    assert scene.requests == ["tell me a story.", "Make it a poem."]


@pytest.mark.parametrize(("sound", "seconds"), [("", 0.1), ("Mm-hm.", 0.6), ("Yeah, right.", 0.8), ("You", 0.2)])
def test_a_reply_resumes_after_a_cough_or_a_nod(sound, seconds):
    scene, story = replying()
    scene.say(sound, seconds, then=10)
    assert scene.turns == [story]
    assert story.ending is do.Finish


def test_a_clap_before_the_reply_only_delays_it():
    scene = Scene()
    scene.say("What time is it?", then=0.52)
    scene.say("", seconds=0.1, then=10)
    assert [answer.ending for answer in scene.answers.values()] == [do.Finish]


def test_a_brief_objection_takes_the_floor():
    scene, _ = replying()
    scene.say("No.", seconds=0.2, then=1)
    assert scene.requests[-1] == "No."


@pytest.mark.parametrize("words", ["Stop.", "Okay, stop please!", "Jarvis, stop.", "Never mind."])
def test_stop_stops_with_no_reply(words):
    scene, story = replying(mode="wake")
    scene.say(words, seconds=0.3, then=1)
    assert story.ending is do.Interrupt
    assert scene.turns == [story]
    assert scene.floor.state == "idle"


def test_stopping_something_is_a_request():
    scene, _ = replying()
    scene.say("Stop the timer.", then=1)
    assert scene.requests[-1] == "Stop the timer."


def test_interruptions_can_be_turned_off():
    scene, story = replying(voice={"interruptible": False})
    scene.say("Make it a poem.", then=10)
    assert not scene.commands(do.Pause)
    assert scene.turns == [story]


def test_an_addition_before_the_answer_joins_the_request():
    scene = Scene()
    scene.say("Book a table.", then=0.55)
    assert scene.requests == ["Book a table."]
    scene.say("For two.", then=1)
    assert scene.requests == ["Book a table. For two."]


def test_an_announcement_waits_for_a_gap():
    scene = Scene()
    scene.begin("What time is it?")
    scene.send(signals.Announce("The build is done.", 0))
    scene.wait(1)
    scene.end()
    scene.wait(20)
    answer, announcement = scene.turns
    assert announcement.turn.verbatim
    assert announcement.committed == answer.ended
