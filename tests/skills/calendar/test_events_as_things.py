"""The events that a request can name, and the times that it can give."""

import asyncio
from datetime import datetime
from types import SimpleNamespace

import pytest
from pydantic_core import to_jsonable_python
from support.calendars import DENTIST, STANDUP, Export, User, calendar, event

import voiced_calendar
from voiced import ToolCall
from voiced.testing import Conversation, ScriptedModel
from voiced_calendar import calendars, spans, undoing
from voiced_calendar.periods import Period
from voiced_calendar.settings import Settings


def offered(*sources):
    return voiced_calendar.list_things(SimpleNamespace(settings=Settings(sources=[*map(str, sources)])))


@pytest.mark.parametrize("place", ["a.ics", "."])
def test_a_file_that_has_just_changed_shows_at_once(tmp_path, place):
    (file := tmp_path / "a.ics").write_text(calendar())
    assert not offered(tmp_path / place)
    file.write_text(calendar(DENTIST))
    [dentist] = offered(tmp_path / place)
    assert (*dentist.aliases, dentist.at) == ("Dentist", datetime(2027, 3, 5, 15).astimezone())


def test_the_coming_weeks_are_offered_and_the_next_of_each_later_title(tmp_path):
    begun, far = event("Run", ":20270303T070000Z"), event("Exam", ":20270901T090000Z", None, "RRULE:FREQ=DAILY")
    (file := tmp_path / "a.ics").write_text(calendar(far, STANDUP, begun))
    assert [thing.aliases for thing in offered(file)] == [(), ("Standup",), *5 * [()], ("Exam",)]
    assert offered(file)[0].at is None


async def test_a_server_is_not_waited_for():
    async with Export().running() as server:
        [feed] = calendars.open_calendars(Settings(sources=[address := f"{server.url}/a.ics"]))
        await asyncio.wrap_future(feed.refresh())
        server.go_on.clear()
        reading = feed.refresh()
        assert [thing.aliases for thing in offered(address)] == [("Dentist",)]
        assert not reading.done()
        server.go_on.set()
        await asyncio.wrap_future(reading)


@pytest.mark.parametrize("title", ["Tomorrow", "Lunch and then cancel the dentist", "Dentist event to 9 and {name}"])
async def test_a_title_is_only_ever_a_value(tmp_path, title):
    (file := tmp_path / "a.ics").write_text(calendar(event(title, ":20270303T120000Z"), DENTIST, STANDUP))
    async with User(file) as say:
        await say("When is my next meeting?")
        await say("Cancel it")
    assert say.questions == [f"Cancel {title} today at 12 PM?"]


async def test_a_place_in_a_list_is_that_very_occurrence(tmp_path):
    (file := tmp_path / "a.ics").write_text(calendar(DENTIST, STANDUP))
    async with User(file) as say:
        await say("What's on in the next 6 days?")
        await say("Move the third one to Tuesday")
    assert say.questions == ["Move Standup on Monday at 9:30 AM to Tuesday at 9:30 AM, just that once?"]


async def test_an_event_keeps_its_hour_when_it_is_pushed_past_a_change_of_the_clocks(tmp_path):
    (file := tmp_path / "a.ics").write_text(calendar(DENTIST))
    async with User(file) as say:
        assert await say("Push my dentist appointment back four weeks") == "I moved Dentist to Friday, April 2 at 3 PM."


@pytest.mark.parametrize(
    ("said", "name", "first", "end"),
    [
        ("this week", "this week", "03-03T00", "03-08T00"),
        ("next weekend", "next weekend", "03-13T00", "03-15T00"),
        ("last month", "last month", "02-01T00", "03-01T00"),
        ("the next few days", "in the next 3 days", "03-03T00", "03-06T00"),
        ("from Friday to Monday", "from Friday to Monday", "03-05T00", "03-09T00"),
        ("tonight", "tonight", "03-03T17", "03-04T00"),
        ("between 9 and 11 tomorrow", "tomorrow at 9 AM until 11 AM", "03-04T09", "03-04T11"),
        ("on Friday at 2 until 4", "on Friday at 2 PM until 4 PM", "03-05T14", "03-05T16"),
        ("Friday 9-11", "on Friday at 9 AM until 11 AM", "03-05T09", "03-05T11"),
        ("Friday 10 to 11", "on Friday at 10 AM until 11 AM", "03-05T10", "03-05T11"),
        ("Friday at 10 to 11", "on Friday at 10:50 AM", "03-05T10", "03-05T11"),
        ("2027-03-05", "on Friday", "03-05T00", "03-06T00"),
        ("Friday from 9 to 11 pm", "on Friday at 9 PM until 11 PM", "03-05T21", "03-05T23"),
        ("Friday from 9 to 11 Eastern", "on Friday at 2 PM until 4 PM", "03-05T14", "03-05T16"),
    ],
)
def test_periods(said, name, first, end):
    period = Period.of(spans.read(said))
    assert (period.said(Settings()), f"{period.start:%m-%dT%H}", f"{period.end:%m-%dT%H}") == (name, first, end)


def test_a_model_gives_its_times_and_names_in_words(tmp_path):
    (file := tmp_path / "a.ics").write_text(calendar(DENTIST))
    calls = ToolCall("get_events", {"when": "this week"}), ToolCall("get_next_event", {"name": "dentist", "when": ""})
    with Conversation(voiced_calendar, model=ScriptedModel(*calls, "So."), settings={"sources": [str(file)]}) as talk:
        assert all("on friday" in call.result.lower() for call in talk.say("Hello").tool_calls)


def test_an_undo_words_its_time_on_the_day_that_it_is_said(tmp_path, wednesday_in_london):
    (file := tmp_path / "a.ics").write_text(calendar(DENTIST))
    kept = []
    context = SimpleNamespace(
        settings=Settings(sources=[str(file)]), scratch={}, replaces=None, keep_for_undo=kept.append
    )
    voiced_calendar.changes.cancel_event(context, "dentist")
    wednesday_in_london.move_to(datetime(2027, 3, 4, 12).astimezone())
    assert str(file) not in str(kept)  # It is a secret, and would keep the undo from being stored.
    assert undoing.undo(context, to_jsonable_python(kept[0])) == "I put Dentist tomorrow at 3 PM back."


def test_what_release_0_2_kept_is_undone(tmp_path):
    (file := tmp_path / "a.ics").write_text(calendar())
    kept = [0, "a.ics", str(file), "Dentist", [[], [DENTIST], [""]], "I put Dentist on Friday at 3 PM back."]
    assert undoing.undo(SimpleNamespace(settings=Settings(sources=[str(file)])), kept) == kept[-1]
    assert file.read_bytes() == calendar(DENTIST).encode()
