"""The bundled skills take away only what was named. The requests are model-written."""

import pytest

import voiced_notes
import voiced_timers
from voiced.testing import Conversation, ScriptedModel


class NoTools(ScriptedModel):
    supports_tools = False


@pytest.fixture
def talk(tmp_path):
    with Conversation(voiced_notes, voiced_timers, model=NoTools(*["Hm."] * 20), settings={"folder": tmp_path}) as talk:
        yield talk


@pytest.fixture
def say(talk):
    return lambda text, *answers: talk.say(text, answers).text


def test_an_alarm_outlasts_talk_about_it(say):
    say("Set an alarm for 6:45 am every weekday")
    for request in (
        "Leave my alarm as it is",
        "Can alarms be deleted",
        "Stop the alarm",
        "I still need the alarm",
        "Who cancelled my alarm?",
        "My wife turned off the alarm",
        "What if I delete the alarm",
    ):
        say(request)
        assert "6:45" in say("What alarms do I have?"), request


def test_stopping_an_alarm_that_is_not_ringing_cancels_it_after_a_yes(talk, say):
    say("Set an alarm for 6:45 am every weekday"), say("Stop the alarm", "yes")
    assert talk.questions[0].startswith("Nothing is ringing.")
    assert "6:45" not in say("What alarms do I have?")


@pytest.mark.parametrize(
    ("requests", "gone"),
    [
        (["Delete my oldest note"], "boiler"),
        (["Delete my last note"], "roof"),
        (["Read my notes about the gate", "Delete that note"], "gate"),
        (["Read my notes", "Delete that note"], None),
        (["Delete my second note"], None),
    ],
)
def test_only_the_note_that_was_meant_is_deleted(say, tmp_path, requests, gone):
    things = "boiler", "gate", "roof"
    for thing in things:
        say(f"Take a note that the {thing} needs a second look")
    for request in requests:
        say(request)
    left = (tmp_path / "notes.md").read_text()
    assert [thing for thing in things if thing not in left] == [gone] * bool(gone)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("- water plants\n- milk\n- water plants\n", "- milk\n- water plants\n"),
        ("- [ ] water plants\n  - fern\n- [ ] water plants\n", "- [x] water plants\n  - fern\n- [ ] water plants\n"),
        ("* water plants\r\n\t* fern\r\n", "* [x] water plants\r\n\t* fern\r\n"),
    ],
)
def test_ticking_off_takes_one_item_and_orphans_nothing(say, tmp_path, before, after):
    (file := tmp_path / "lists/chores.md").parent.mkdir()
    file.write_bytes(before.encode())
    say("Tick off water plants")
    assert file.read_bytes().decode() == after
    say("Undo that")
    assert file.read_bytes().decode() == before


def test_a_vague_correction_replaces_no_item_unasked(say):
    say("Add flour to the shopping list"), say("Make it snappy")
    assert say("Read the shopping list") == "On your shopping list: flour."


def test_removing_an_item_with_lines_under_it_asks_first(talk, say, tmp_path):
    (file := tmp_path / "lists/trip.md").parent.mkdir()
    file.write_text(before := "- tent\n  - pegs\n  - poles\n- map\n")
    say("Remove tent from my trip list", "yes")
    assert talk.questions == ["Take tent off your trip list, with 2 lines under it?"]
    assert file.read_text() == "- map\n"
    say("Undo that")
    assert file.read_text() == before
