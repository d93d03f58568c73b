"""Setting them, with no sound. The clock stands at noon on Wednesday, 6 March 2030."""

import os
import time
from datetime import datetime

import pytest
import time_machine
from support.dialogues import Starter

import voiced_timers
from voiced import ToolCall
from voiced.agent.recent import Change
from voiced.testing import Conversation, ScriptedModel
from voiced_timers import store

NOT_RUNNING = " It will only ring while voiced is running."


@pytest.fixture
def clock():
    os.environ["TZ"] = "Europe/London"
    time.tzset()
    with time_machine.travel(datetime(2030, 3, 6, 12).timestamp(), tick=False) as traveller:
        yield traveller
    del os.environ["TZ"]
    time.tzset()


@pytest.fixture
def say(clock, monkeypatch):
    monkeypatch.setattr(store, "uptime", time.time)
    with Conversation(voiced_timers, model=Starter()) as talk:
        yield lambda text, *answers: talk.say(text, answers).text.removesuffix(NOT_RUNNING)


def test_a_timers_life(say, clock):
    assert say("Timer for an hour and a half") == "Timer set for 1 hour and 30 minutes."
    assert say("Set a pasta timer", "Ten minutes.") == "Pasta timer set for 10 minutes."
    clock.shift(90)
    assert say("How long is left on the pasta timer?") == "The pasta timer has 8 minutes and 30 seconds left."
    assert say("Pause the timer", "The pasta one.") == "The pasta timer is paused with 8 minutes and 30 seconds left."
    clock.shift(600)
    assert say("Add 30 seconds to the pasta timer") == "The pasta timer is paused with 9 minutes left."
    assert say("Resume the timer") == "The pasta timer has 9 minutes left."
    assert say("Cancel the 90-minute timer") == "I cancelled the 1 hour 30 minute timer."
    assert say("Cancel the rice timer").startswith("There is no rice timer. The pasta timer has")
    assert say("Cancel all timers") == "I cancelled the pasta timer."
    assert say("What timers do I have?") == "No timer is set."


def test_what_is_unclear_changes_nothing(say):
    assert say("Set a timer", "Oh, I don't know.") == "I did not catch how long, so I set no timer."
    assert say("Set a timer for 900 weeks") == "A timer can run for anything from a second to a year."
    say("Tea timer for 3 minutes"), say("Egg timer for 6 minutes")
    assert say("Cancel the timer") == "I could not tell which, so I left them as they are."
    assert say("List my timers") == "The tea timer has 3 minutes left. The egg timer has 6 minutes left."


def test_setting_the_clock_moves_no_timer_but_a_reboot_leaves_it_to_the_clock(say, clock, monkeypatch):
    monkeypatch.setattr(store, "uptime", lambda: 5000)
    say("Tea timer for 3 hours")
    clock.shift(3600)
    assert say("List my timers") == "The tea timer has 3 hours left."
    monkeypatch.setattr(store, "boot", lambda: "another")
    assert say("List my timers") == "The tea timer has 2 hours left."


@pytest.mark.parametrize(
    ("said", "read_back"),
    {
        "7:30 a.m.": "7:30 AM tomorrow",
        "7.30pm": "7:30 PM today",
        "seven thirty": "7:30 PM today",
        "six oh five tomorrow": "6:05 AM tomorrow",
        "half past six in the morning": "6:30 AM tomorrow",
        "quarter to eight tonight": "7:45 PM today",
        "ten to one": "12:50 PM today",
        "twenty-five past four": "4:25 PM today",
        "tomorrow evening at eight o'clock": "8 PM tomorrow",
        "noon on Friday": "12 PM on Friday",
        "ten to twelve in the morning": "11:50 AM tomorrow",
        "Wednesday at 9 am": "9 AM on Wednesday, March 13",
        "uh, 5 today": "5 PM today",
        "9 am on the 1st of every month": "9 AM every month, next on Monday, April 1",
        "every other Friday at 7 pm": "7 PM every other Friday, next on Friday, March 8",
        "midnight": "12 AM tomorrow",
        "12:30 tonight": "12:30 AM tomorrow",
        "12 a.m.": "12 AM tomorrow",
        "18:45": "6:45 PM today",
        "630 am": "6:30 AM tomorrow",
        "next Wednesday at 9": "9 AM on Wednesday, March 13",
        "the fifth of May at 3 pm": "3 PM on Sunday, May 5",
        "January 2 at 8": "8 AM on Thursday, January 2, 2031",
        "twenty minutes from now": "12:20 PM today",
        "7 every weekday": "7 AM every weekday",
        "every morning at 6:15": "6:15 AM every day",
        "9 on weekends": "9 AM every Saturday and Sunday",
        "every Monday and Thursday at 6 pm": "6 PM every Monday and Thursday",
        "Monday to Wednesday at 5 am": "5 AM every Monday, Tuesday and Wednesday",
    }.items(),
)
def test_ways_to_say_when(say, said, read_back):
    assert say(f"Set an alarm for {said}") == f"Alarm set for {read_back}."


def test_alarms_ask_for_what_is_missing_and_are_found_by_time_name_or_day(say):
    assert say("Wake me up at 7") == "Wake-up alarm set for 7 AM tomorrow."
    assert say("Set an alarm for Saturday morning", "Half past nine.") == "Alarm set for 9:30 AM on Saturday."
    assert say("Set a gym alarm", "Every Friday.", "6 p.m.") == "Gym alarm set for 6 PM every Friday."
    assert say("Set an alarm for 9 am today") == "That time has passed today."
    assert say("What alarms do I have for March 15?") == "You have a gym alarm at 6 PM every Friday."
    assert say("Cancel my alarm", "The 7 o'clock one.") == "I cancelled your wake-up alarm at 7 AM tomorrow."
    assert say("Delete the gym alarm") == "I cancelled your gym alarm at 6 PM every Friday."
    assert say("Cancel my 8 am alarm") == 'No alarm fits "8 am". You have an alarm at 9:30 AM on Saturday.'


def test_every_word_about_the_time_counts(say):
    assert say("Set a daily alarm for 8 pm") == "Alarm set for 8 PM every day."
    assert say("Set a morning alarm for 6") == "Alarm set for 6 AM tomorrow."
    assert say("Cancel my 9 am alarm for tomorrow").startswith("No alarm fits")


def test_in_the_small_hours_tonight_and_tomorrow_come_before_sleep_ends(say, clock):
    clock.shift(12.5 * 3600)
    assert say("Set an alarm for 2 tonight") == "Alarm set for 2 AM today."
    assert say("Wake me up tomorrow at 7") == "Wake-up alarm set for 7 AM today."


def test_one_day_is_skipped_and_the_series_stays(say):
    assert say("Set a weekday alarm for 6:30") == "Alarm set for 6:30 AM every weekday."
    assert say("Turn off my alarm for tomorrow") == "I will skip your alarm at 6:30 AM every weekday on Thursday."
    assert say("When's my next alarm?") == "You have an alarm at 6:30 AM every weekday, next on Friday, March 8."


@pytest.mark.parametrize("task", ["set the oven to 200", "book a table for 4", "run for 30 minutes", "check room 101"])
def test_a_number_in_the_task_is_no_time(say, task):
    assert say(f"Remind me to {task}", "At 5.") == f"I will remind you to {task} at 5 PM today."


def test_reminders(say):
    assert say("Remind me to call my aunt at 5") == "I will remind you to call your aunt at 5 PM today."
    assert say("Remind me in an hour to go to the bank") == "I will remind you to go to the bank at 1 PM today."
    assert say("Remind me about the bins", "Tomorrow at 8.") == "I will remind you about the bins at 8 AM tomorrow."
    assert say("Remind me to stretch every 2 hours") == "I will remind you to stretch every 2 hours."
    assert say("Cancel the reminder about the bank") == "I cancelled your reminder to go to the bank at 1 PM today."
    assert say("Cancel all my alarms") == "No alarm is set."
    assert say("What are my reminders?").count("a reminder") == 3


def test_after_a_failed_order_the_model_cannot_claim_to_have_finished_it():
    with Conversation(voiced_timers, model=ScriptedModel(*["I have set a ten-minute timer."] * 3)) as talk:
        talk.say("Set a timer", ["Hmm."])
        assert talk.say("Ten minutes.").text == "Sorry, I was not able to do that."


def test_a_timer_is_shortened_changed_and_restarted(say, clock):
    say("Set a pasta timer for 10 minutes")
    clock.shift(60)
    assert say("Take 2 minutes off") == "The pasta timer has 7 minutes left."
    assert say("Take an hour off the timer") == "The pasta timer has 7 minutes left. I cannot take 1 hour off that."
    assert say("Change the pasta timer to 12 minutes") == "I changed the pasta timer to 12 minutes, from now."
    clock.shift(300)
    assert say("Restart the timer") == "I restarted the pasta timer. It has 12 minutes left."
    say("Take 2 minutes off")
    assert say("Make that 3 minutes") == "The pasta timer has 9 minutes left."


@pytest.mark.parametrize(
    ("said", "read_back"),
    {
        "Move my 7 am alarm to 7:30": "7:30 AM on Saturday",
        "Change my alarm from 7 to 6": "6 AM on Saturday",
        "Move my alarm to Friday": "7 AM on Friday",
        "Move my alarm to tomorrow morning": "7 AM tomorrow",
        "Move my alarm to 9 pm today": "9 PM today",
        "Change my alarm to every weekday": "7 AM every weekday",
        "Push my alarm back an hour": "8 AM on Saturday",
        "Bring my alarm forward by ten minutes": "6:50 AM on Saturday",
    }.items(),
)
def test_a_move_keeps_what_is_not_mentioned(say, said, read_back):
    say("Set an alarm for 7 am on Saturday")
    assert say(said) == f"I moved your alarm to {read_back}."
    assert say("List my alarms") == f"You have an alarm at {read_back}."


def test_moving_a_reminder(say):
    say("Remind me about the dentist tomorrow at 9"), say("Remind me to call my aunt in an hour")
    assert say("Move it to 5") == "I moved your reminder to call your aunt to 5 PM today."
    assert say("Move the aunt reminder to 9 am") == "I moved your reminder to call your aunt to 9 AM tomorrow."
    assert say("Move the dentist reminder to 4") == "I moved your reminder about the dentist to 4 PM tomorrow."
    assert say("Move the dentist reminder to the morning", "Ten.").endswith("to 10 AM tomorrow.")
    assert say("Bring the dentist reminder forward 2 days") == "That time has passed, so I left the reminder as it is."
    assert say("Move the rent reminder to 6").startswith('No reminder fits "rent".')


def test_a_reminder_is_cancelled_only_by_its_own_words(say):
    say("Remind me to go to the bank at 5")
    assert say("Cancel the reminder to call my mother").startswith('No reminder fits "call my mother".')
    assert say("Cancel the reminder to go to the bank") == "I cancelled your reminder to go to the bank at 5 PM today."


def test_a_series_moves_whole_or_for_one_day(say):
    say("Set a weekday alarm for 6:30")
    assert say("Move my alarm to 7") == "I moved your alarm to 7 AM every weekday."
    assert say("Move tomorrow's alarm to 8").startswith("I moved Thursday's alarm to 8 AM tomorrow.")
    assert say("List my alarms") == (
        "You have an alarm at 8 AM tomorrow and an alarm at 7 AM every weekday, next on Friday, March 8."
    )
    say("Undo that")
    assert say("List my alarms") == "You have an alarm at 7 AM every weekday."


@pytest.mark.parametrize(
    ("said", "read_back"),
    {
        "after lunch": "1:30 PM today",
        "tomorrow after work": "6 PM tomorrow",
        "first thing in the morning": "8 AM tomorrow",
        "every night before bed": "10 PM every day",
        "at 3 pm Pacific": "3 PM Pacific time, which is 11 PM today",
        "on Friday at 9 am Sydney time": "9 AM Sydney time, which is 10 PM tomorrow",
    }.items(),
)
def test_points_in_the_day_and_zones_are_read_back(say, said, read_back):
    assert say(f"Remind me to stretch {said}") == f"I will remind you to stretch at {read_back}."


def test_a_series_in_a_zone_follows_that_zones_clock_change(say):
    """New York's clocks go forward on March 10, and London's three weeks later."""
    assert say("Set an alarm for 9 am Eastern every Friday").endswith("every Friday, next at 2 PM on Friday.")
    say("Turn off my alarm for Friday")
    assert say("List my alarms").endswith("9 AM Eastern time every Friday, next at 1 PM on Friday, March 15.")


@pytest.mark.parametrize(
    "change",
    [
        "Set an egg timer for 5 minutes",
        "Add 5 minutes to the timer",
        "Take 2 minutes off the timer",
        "Change the timer to 20 minutes",
        "Restart the timer",
        "Pause the timer",
        "Cancel all timers",
    ],
)
def test_undo_leaves_a_timer_with_its_original_end(say, clock, change):
    say("Set a tea timer for 10 minutes")
    clock.shift(60)
    say(change)
    clock.shift(60)
    assert say("Undo that") in ("I cancelled the egg timer.", "I put back the tea timer, with 8 minutes left.")
    assert say("List my timers") == "The tea timer has 8 minutes left."


@pytest.mark.parametrize(
    ("change", "undone"),
    {
        "Set an alarm for 9 pm": "I cancelled your alarm at 9 PM today.",
        "Remind me to eat at 5": "I cancelled your reminder to eat at 5 PM today.",
        "Move my alarm to 8": "I put back your alarm at 7 AM every day.",
        "Turn off my alarm for tomorrow": "I put back your alarm at 7 AM every day.",
        "Cancel all my alarms": "I put back your alarm at 7 AM every day.",
        "Push my reminder back an hour": "I put back your reminder to run at 6 PM today.",
        "Cancel my reminder": "I put back your reminder to run at 6 PM today.",
    }.items(),
)
def test_undo_of_alarms_and_reminders(say, change, undone):
    say("Set an alarm for 7 am every day"), say("Remind me to run at 6")
    before = say("List my alarms"), say("List my reminders")
    say(change)
    assert say("Undo that") == undone
    assert (say("List my alarms"), say("List my reminders")) == before


def test_undo_says_when_it_is_too_late(say, clock):
    say("Tea timer for 1 minute"), say("Egg timer for 6 minutes"), say("Cancel all timers")
    clock.shift(120)
    assert say("Undo that") == (
        "I put back the egg timer, with 4 minutes left. The tea timer would have rung by now, so I cannot put it back."
    )
    assert say("Undo that") == "I cancelled the egg timer."
    assert say("Undo that") == "The tea timer has already ended."


def test_a_task_is_turned_round_or_else_quoted(say):
    for task, read_back in {
        "tell Sam I am late": "tell Sam you are late",
        "tell Sam I've paid my share": "tell Sam you've paid your share",
        "tell Sam I was late": '"tell Sam I was late"',
        "say how sorry I really am": '"say how sorry I really am"',
        "ask Jo is it my turn or yours": '"ask Jo is it my turn or yours"',
        "rent Despicable Me": '"rent Despicable Me"',
    }.items():
        assert say(f"Remind me at 6 pm to {task}") == f"I will remind you to {read_back} at 6 PM today."


def test_a_time_of_day_after_the_task_completes_the_day_before_it(say):
    assert say("Remind me tomorrow to call Sam at 5") == "I will remind you to call Sam at 5 PM tomorrow."
    assert say("Remind me tomorrow about the play at 7", "At noon.").endswith("the play at 7 at 12 PM tomorrow.")


def test_an_exception_is_spared_and_an_unknown_one_stops_it_all(say):
    say("Rice timer for 18 minutes"), say("Laundry timer for 50 minutes"), say("Tea timer for 3 minutes")
    assert say("Cancel all timers except the pasta").startswith("There is no pasta timer.")
    assert say("Cancel all timers except the rice") == "I cancelled the tea timer and the laundry timer."
    assert say("Cancel all timers but the rice one") == "No other timer is set."
    say("Set a gym alarm for 6 am"), say("Set an alarm for 7 am")
    assert say("Delete all my alarms apart from the gym one") == "I cancelled your alarm at 7 AM tomorrow."


def test_no_guess_takes_an_exception_for_what_to_cancel(say):
    for request in ("Call off the timers except for the rice one", "Apart from the rice, lose the timers"):
        say("Rice timer for 18 minutes"), say("Tea timer for 3 minutes")
        say(request, "yes")
        assert "rice" in say("List my timers"), request
        say("Cancel all timers")


def test_a_name_and_a_day_pick_one_ring_and_a_place_is_no_day(say):
    say("Set a gym alarm for 6 am every day"), say("Set a swim alarm for 7 am every day"), say("Remind me to run at 6")
    assert say("Turn off the gym alarm for Friday") == "I will skip your gym alarm at 6 AM every day on Friday."
    assert say("Cancel the second alarm") == "I cancelled your swim alarm at 7 AM every day."


def test_a_reminder_that_will_not_repeat_as_its_words_suggest_asks_first(say):
    say("Remind me at 5 to book the hall every Friday", "no")
    assert say("List my reminders") == "No reminder is set."


def test_part_of_a_time_or_a_length_names_nothing(say):
    say("Set an alarm for 7:30 pm"), say("Set a timer for 1 hour 30 minutes")
    assert say("Cancel my 7:30 am alarm").startswith("No alarm fits")
    assert say("Cancel the 30 minute timer").startswith("There is no 30 minute timer.")


def test_a_question_reads_back_what_will_happen_and_not_the_words(clock):
    calls = [
        ToolCall("set_alarm", {"when": "half past six tomorrow"}),
        ToolCall("set_reminder", {"task": "to ring my aunt", "when": "after lunch"}),
        ToolCall("set_reminder", {"task": "pack", "when": "Friday evening"}),
        ToolCall("set_alarm", {"when": ""}),
        ToolCall("move_alarm", {"which": "tomorrow", "by": 1800}),
        ToolCall("cancel_alarm", {"which": "Friday"}),
    ]
    with Conversation(voiced_timers, model=ScriptedModel(*(step for call in calls for step in (call, "Oh.")))) as talk:
        talk.say("Set an alarm for 7 am every day")
        for _ in calls:
            talk.say("Who wrote Middlemarch?", "no")
    assert talk.questions == [
        "Set an alarm for 6:30 AM tomorrow?",
        "Remind you to ring your aunt at 1:30 PM today?",
        "Set a reminder to pack for Friday in the evening?",
        "Set an alarm?",
        "Move Thursday's alarm to 7:30 AM tomorrow?",
        "Skip your alarm at 7 AM every day on Friday?",
    ]


def test_a_snooze_is_public_and_so_never_says_a_reminders_words(clock):
    with Conversation(voiced_timers) as talk:
        talk.say("Remind me in a minute to call the clinic")
        entries = store.EntryStore(talk.agent._runtime.plugins.all["timers"].context)
        entries.note_ringing(*entries.entries())
        assert talk.say("Snooze").text == "Snoozed for 9 minutes."
        clock.shift(600)
        assert talk.say("Undo that").text == "It is too late to undo that."


def test_what_older_releases_stored_is_read_back_and_undone(clock):
    """0.1 had no zone or span. Both kept the repetition in words, and a reminder's link in its name."""
    weekly = {"kind": "reminder", "id": "a", "name": "to call my aunt", "at": "2030-03-11T17:00:00", "skipped": []}
    weekly |= {"rule": "FREQ=WEEKLY;INTERVAL=1;BYDAY=MO", "repeats": "every Monday", "start": None, "moved_at": 0.0}
    hourly = weekly | {"id": "b", "name": "about the kiln", "at": "2030-03-06T14:00:00Z", "zone": None, "span": 7200}
    hourly |= {"rule": "FREQ=MINUTELY;INTERVAL=120", "repeats": "every 2 hours"}
    moved = weekly | {"at": "2030-03-11T18:00:00"}
    change = Change(id="c", tool="move_reminder", arguments={"which": "aunt", "when": "6 pm"}, undoable=True)
    change.kept = [{"before": weekly, "after": moved}]
    with Conversation(voiced_timers) as talk:
        (state := talk.agent._runtime.plugins.all["timers"].state).update({"set/a": moved, "set/b": hourly})
        talk.agent._runtime.agent.history.remember(changes=[change])
        assert talk.say("Undo that").text == "I put back your reminder to call your aunt at 5 PM every Monday."
        assert talk.say("List my reminders").text == (
            "You have a reminder about the kiln every 2 hours and a reminder to call your aunt at 5 PM every Monday."
        )
        assert "Monday" not in str(state["set/a"])
