"""Adding, moving and cancelling: in a file, in a folder, and on a real CalDAV server."""

import logging
from datetime import datetime
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest
from support.calendars import DENTIST, STANDUP, Export, User, calendar, event, radicale

import voiced_calendar
from voiced_calendar import calendars
from voiced_calendar.settings import Settings

LOGIN = {"username": "ann", "password": "sesame!"}


@pytest.fixture(params=["file", "folder", "account", "calendar"])
async def source(request, tmp_path):
    """It has the dentist and the standup. `put` rewrites the dentist, as another program would."""
    if request.param == "file":
        (place := tmp_path / "a.ics").touch()
        yield _filled(place, lambda text: place.write_text(calendar(text, STANDUP)))
    elif request.param == "folder":
        (tmp_path / "standup.ics").write_text(calendar(STANDUP))
        yield _filled(tmp_path, lambda text: (tmp_path / "dentist.ics").write_text(calendar(text)))
    else:
        async with radicale(tmp_path) as server:
            server.put("/ann/home/stand up.ics", content=calendar(STANDUP)).raise_for_status()
            place = server.base_url.join("/dav/ann/home" if request.param == "calendar" else "/")
            yield _filled(place, lambda text: server.put("/ann/home/d@x.ics", content=calendar(text)))


def _filled(place, put):
    put(DENTIST)
    return SimpleNamespace(place=place, put=put)


async def test_changes_and_their_undoing(source):
    async with User(source.place, **LOGIN) as say:
        assert (
            await say("Add tea; with Zoë to my calendar on Saturday at 4")
            == "I added Tea; with Zoë on Saturday at 4 PM."
        )
        assert await say("Move tomorrow's standup meeting to Friday at 11") == "I moved Standup to Friday at 11 AM."
        assert await say("Cancel the standup on Monday") == "I cancelled Standup on Monday at 9:30 AM."
        assert await say("Cancel my dentist appointment") == "I cancelled Dentist on Friday at 3 PM."
        assert say.questions[1:3] == [
            "Move Standup tomorrow at 9:30 AM to Friday at 11 AM, just that once?",
            "Cancel Standup on Monday at 9:30 AM, just that once?",
        ]
        calendars.open_calendars.cache_clear()
        assert await say("What's on in the next 9 days?") == (
            "On Friday you have Standup at 11 AM. On Saturday you have Tea; with Zoë at 4 PM."
            " On Thursday, March 11 you have Standup at 9:30 AM."
        )
        assert await say("Undo that") == "I put Dentist on Friday at 3 PM back."
        assert await say("Undo that") == "I put Standup on Monday at 9:30 AM back."
        assert await say("Undo that") == "I moved Standup back to tomorrow at 9:30 AM."
        assert await say("Undo that") == "I took Tea; with Zoë off your calendar again."
        assert await say("What's on in the next 6 days?") == (
            "Tomorrow you have Standup at 9:30 AM. On Friday you have Dentist at 3 PM."
            " On Monday you have Standup at 9:30 AM."
        )


async def test_an_edit_made_elsewhere_is_never_overwritten(source):
    def yes_after_an_edit():
        source.put(DENTIST.replace("High", "Station"))
        return "yes"

    async with User(source.place, **LOGIN) as say:
        say.answer = lambda: "no"
        assert await say("Cancel the dentist") == "Okay, I won't."
        say.answer = yes_after_an_edit
        assert "changed elsewhere" in await say("Move the dentist to 5")
        say.answer = lambda: "yes"
        assert await say("Move the dentist to 5") == "I moved Dentist to Friday at 5 PM."
        assert await say("When is the dentist?") == "Dentist is on Friday at 5 PM, at Station Street."
        source.put(DENTIST.replace("High", "Mill"))
        assert "changed elsewhere" in await say("Undo that")
        assert await say("When is the dentist?") == "Dentist is on Friday at 3 PM, at Mill Street."


async def test_the_rest_of_a_file_stays_byte_for_byte(tmp_path):
    odd = b"BEGIN:VEVENT\nUID:odd\nSUMMARY:caf\xe9\nDTSTART:soon\nEND:VEVENT\n"
    before = b"\xef\xbb\xbf" + calendar(DENTIST, "@", STANDUP).replace("\r", "").encode().replace(b"@", odd)
    (file := tmp_path / "a.ics").write_bytes(before)
    async with User(file) as say:
        await say("Push my dentist appointment back an hour")
        assert b"DTSTART:20270305T160000Z\n" in file.read_bytes()
        await say("Undo that")
    assert file.read_bytes() == before


@pytest.mark.parametrize("name", ["private-8f3a.ics", "private-8f3a"])
async def test_an_address_is_read_only_and_offline_its_copy_answers(wednesday_in_london, caplog, name):
    caplog.set_level(logging.INFO)
    async with Export().running() as server, User(address := f"{server.url}/{name}") as say:
        assert await say("What's on Friday?") == "On Friday you have Dentist at 3 PM."
        assert await say("Cancel the dentist") == "Dentist is on a calendar that I can only read."
        assert (await say("Schedule lunch tomorrow at noon")).startswith("I can only read your calendars.")
    calendars.open_calendars.cache_clear()
    [copy] = calendars.platformdirs.user_data_path("voiced").glob("calendars/*")
    wednesday_in_london.move_to(datetime.fromtimestamp(copy.stat().st_mtime + 3 * 3600 + 60, ZoneInfo("Europe/London")))
    async with User(address) as say:
        assert (await say("What's on March 5th 2027?")).endswith(
            "Dentist at 3 PM. I cannot reach the calendar at 127.0.0.1. This is from my copy, which is 3 hours old."
        )
    assert not [one for one in caplog.records if "8f3a" in one.getMessage() and one.name != "aiohttp.access"]


async def test_the_copy_of_a_calendar_goes_when_it_is_no_longer_listed():
    async def copies_after_a_start_with(*sources):
        await voiced_calendar.on_start(context := SimpleNamespace(settings=Settings(sources=sources), live={}))
        for task in context.live.values():
            task.cancel()
        return len([*calendars.platformdirs.user_data_path("voiced").glob("calendars/*")])

    async with Export().running() as server, User(kept := f"{server.url}/a.ics", f"{server.url}/b.ics") as say:
        assert "Dentist" in await say("What's on Friday?")
    assert await copies_after_a_start_with("${AN_UNSET_ADDRESS}") == 2
    assert await copies_after_a_start_with(kept) == 1
    assert await copies_after_a_start_with() == 0


async def test_the_caldav_password_goes_to_no_ics_address_and_a_wrong_one_is_named(tmp_path):
    async with Export().running() as export, radicale(tmp_path) as server:
        async with User(f"{export.url}/a.ics", server.base_url, username="ann", password="wrong") as say:
            assert (await say("What's on Friday?")).endswith("Check plugins.calendar.username and password.")
        async with User(str(server.base_url).replace("//", "//ann:sesame%21@")) as say:
            assert await say("What's on Friday?") == "You have nothing on Friday."
    assert not any("Authorization" in headers for headers in export.requests)


@pytest.mark.parametrize(
    ("request_", "question"),
    [
        ("Add a party to my calendar on Friday from 10 pm to 1 am", "Add Party on Friday at 10 PM until 1 AM?"),
        ("Add choir to my calendar every Tuesday from 7 pm to 9 pm", "at 7 PM until 9 PM, and every Tuesday?"),
        ("Add the trip to my calendar on Friday for 3 days", "on Friday, for 3 days?"),
        ("Add dinner to my calendar today at 7", "Add Dinner today at 7 PM?"),
        ("Move the dentist to 11 am Eastern", "to Friday at 4 PM?"),
        ("Cancel my next meeting", "Cancel Dentist on Friday at 3 PM?"),
    ],
)
async def test_what_is_read_back(tmp_path, request_, question):
    (file := tmp_path / "a.ics").write_text(calendar(DENTIST, event("Begun", ":20270303T070000Z", ":20270303T090000Z")))
    async with User(file) as say:
        await say(request_)
    assert say.questions[0].endswith(question)


async def test_a_correction_that_is_declined_leaves_the_event(tmp_path):
    (file := tmp_path / "a.ics").write_text(calendar())
    async with User(file) as say:
        await say("Add tea to my calendar on Saturday at 3")
        say.answer = lambda: "no"
        assert await say("Make it 4") == "Okay, I won't."
        assert "Tea at 3 PM" in await say("What's on Saturday?")


async def test_a_corrected_move_is_read_back_from_where_the_event_was(source):
    async with User(source.place, **LOGIN) as say:
        await say("Move tomorrow's standup meeting to Friday at 11")
        assert await say("Make it 12") == "I moved Standup to Friday at 12 PM."
        assert say.questions[-1] == "Move Standup tomorrow at 9:30 AM to Friday at 12 PM, just that once?"
        assert await say("Undo that") == "I moved Standup back to tomorrow at 9:30 AM."
