"""A change touches what was asked for, and nothing else."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.calendars import DENTIST, LONDON, User, calendar, event

from voiced_calendar import ics
from voiced_calendar.sources.files import Files

GYM = event("Gym", f"{LONDON}20270205T070000", f"{LONDON}20270205T080000", "RRULE:FREQ=WEEKLY") + event(
    "Swim",
    f"{LONDON}20270305T090000",
    f"{LONDON}20270305T100000",
    f"RECURRENCE-ID;RANGE=THISANDFUTURE{LONDON}20270305T070000",
    uid="Gym",
)


async def test_a_change_to_the_rest_of_a_series_outlives_one_of_its_occurrences(tmp_path):
    (file := tmp_path / "a.ics").write_text(before := calendar(GYM))
    async with User(file) as say:
        for request, hours in {
            "Move my swim appointment on March 5th to 11": ["11 AM", "9 AM", "9 AM"],
            "Move my swim appointment on March 12th to 11": ["9 AM", "11 AM", "9 AM"],
            "Cancel my swim appointment on March 5th": ["9 AM", "9 AM"],
        }.items():
            await say(request)
            listed = (await say("What's on in the next 20 days?")).split(".")[:-1]
            assert [one.partition("you have Swim at ")[2] for one in listed] == hours
            await say("Undo that")
            assert file.read_bytes() == before.encode()


@pytest.mark.parametrize("place", ["a.ics", "."])
async def test_times_are_ours_in_a_calendar_with_a_zone_of_its_own(tmp_path, place):
    tea = event("Tea", ":20270304T110000", ":20270304T120000")
    (tmp_path / "a.ics").write_text(calendar("X-WR-TIMEZONE:America/New_York\r\n", tea))
    async with User(tmp_path / place) as say:
        await say("Add choir to my calendar every Tuesday at 7 pm")
        for day in ("9th", "16th", "30th"):
            assert (await say(f"What's on March {day}?")).endswith("Choir at 7 PM.")
        await say("Move my tea appointment to 7 pm")
        await say("Cancel my tea appointment")
        await say("Undo that")
        assert await say("What's on tomorrow?") == "Tomorrow you have Tea at 7 PM."


async def test_a_moved_event_keeps_its_other_lines_byte_for_byte(tmp_path):
    kept = "SUMMARY:Café\r\nDESCRIPTION:Zoë’s £5\r\n  bill\r\nBEGIN:VALARM\r\nDURATION:PT5M\r\nEND:VALARM\r\n"
    zone = ";TZID=Eastern Standard Time:"
    text = f"BEGIN:VEVENT\r\nDTSTART{zone}20270305T100000\r\nDURATION:PT1H\r\n{kept}END:VEVENT\r\n"
    (file := tmp_path / "a.ics").write_bytes(before := calendar(text).encode("cp1252"))
    async with User(file) as say:
        assert await say("Move my next meeting to 5") == "I moved Café to Friday at 5 PM."
        assert kept.encode("cp1252") in file.read_bytes()
        assert f"DTSTART{zone}20270305T120000" in file.read_text("cp1252")
        await say("Undo that")
    assert file.read_bytes() == before


async def test_of_two_events_with_one_uid_only_one_changes(tmp_path):
    (file := tmp_path / "a.ics").write_text(calendar(DENTIST, DENTIST.replace("0305", "0306")))
    async with User(file) as say:
        await say("Move my dentist appointment on Friday to 5")
        assert await say("What's on this week?") == (
            "On Friday you have Dentist at 5 PM. On Saturday you have Dentist at 3 PM."
        )
        await say("Cancel my dentist appointment on Saturday")
        assert await say("What's on this week?") == "On Friday you have Dentist at 5 PM."


def test_writers_at_the_same_time_lose_nothing(tmp_path):
    (folder := tmp_path / "calendar").mkdir()
    (file := folder / "a.ics").write_text(calendar())
    file.chmod(0o640)
    together = threading.Barrier(8)

    def add(number):
        text = event(str(number), ":20270305T090000Z").encode()
        together.wait()
        Files(file).edit(str(file), lambda document: ics.with_events(document, [], [text]))

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(add, range(32)))
    assert len(ics.events_in(file.read_bytes())) == 32
    assert ([*folder.iterdir()], file.stat().st_mode & 0o777) == ([file], 0o640)
