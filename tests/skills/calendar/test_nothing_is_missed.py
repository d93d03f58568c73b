"""An answer has every event, or says what could not be read."""

import pytest
from support.calendars import DENTIST, LONDON, Export, User, calendar, event, people

from voiced_calendar import calendars, index

FRIDAY = "On Friday you have Dentist at 3 PM."
MISSED = ", so I may have missed something."


def zone(offset, *more):
    lines = ["DTSTART:16010101T000000", f"TZOFFSETFROM:{offset}", f"TZOFFSETTO:{offset}", *more, "END:STANDARD"]
    return "\r\n".join(["BEGIN:VTIMEZONE", "TZID:Customized", "BEGIN:STANDARD", *lines, "END:VTIMEZONE", ""])


def repeating(title, rule):
    return event(title, f"{LONDON}20270105T183000", f"{LONDON}20270105T193000", f"RRULE:{rule}")


async def test_events_that_are_written_oddly_are_found(tmp_path):
    file, weekly = tmp_path / "a.ics", "RRULE:FREQ=WEEKLY;UNTIL="
    async with User(file) as say:
        for text, day, found in [
            (calendar(repeating("Choir", "FREQ=WEEKLY;UNTIL=20270126")), "January 26th", "Choir at 6:30 PM"),
            (calendar(event("Run", ":20270105T070000", None, f"{weekly}20270126")), "January 26th", "Run at 7 AM"),
            (calendar(event("Tea", ":20270305T160000Z", uid="Dentist"), DENTIST), "March 5th", "3 PM and Tea at 4 PM"),
            (calendar(DENTIST, DENTIST.replace("T15", "T16")), "March 5th", "3 PM and Dentist at 4 PM"),
            (
                calendar(DENTIST.replace("T15", "T16").replace("LOC", "SEQUENCE:1\nLOC"), DENTIST),
                "March 5th",
                "have Dentist at 4 PM",
            ),
            (calendar(event("Leave", ":20270201T090000Z", None, "DURATION:PT840H")), "March 5th", "until Monday"),
            (calendar(event("Leave", ":20270201T090000Z", None, "DURATION:+P5W")), "March 5th", "until Monday"),
            (calendar(event("Rota", ":20270101", ":20270201", f"{weekly}20270205")), "March 7th", "Rota all day"),
            (calendar(event("Exam", ":20290101T090000Z", None, "RDATE:20270305T090000Z")), "March 5th", "Exam at 9 AM"),
            (calendar(repeating("Club", "FREQ=MONTHLY;BYDAY=MO,1FR")), "March 5th", "Club at 6:30 PM"),
            (calendar(repeating("Club", "FREQ=MINUTELY;INTERVAL=60;COUNT=2")), "January 5th", "Club at 7:30 PM"),
            (calendar(DENTIST).replace("\r\n", " \t\r\n"), "March 5th", "Dentist at 3 PM"),
            (calendar(DENTIST).replace("\r\n", "\r"), "March 5th", "Dentist at 3 PM"),
            (calendar(DENTIST).replace("\r\n", "\r\r\n").strip(), "March 5th", "Dentist at 3 PM"),
            (calendar(DENTIST.replace("LOC", "BEGIN:VALARM\nTRIGGER:x\nEND:VALARM\nLOC")), "March 5th", "at 3 PM"),
            (calendar(zone("+0100"), event("Call", ";TZID=Customized:20270305T120000")), "March 5th", "Call at 11 AM"),
            (calendar(zone("+0300"), event("Call", ";TZID=Customized:20270305T120000")), "March 5th", "Call at 9 AM"),
        ]:
            file.unlink(missing_ok=True)
            file.write_bytes(text.encode())
            calendars.open_calendars.cache_clear()
            assert (await say(f"What's on {day} 2027?")).endswith(f"{found}."), text


async def test_a_rule_that_has_no_end_to_its_work_hides_nothing_else(tmp_path):
    sixty = ",".join(map(str, range(60)))
    file, unread = tmp_path / "a.ics", f" I could not fully read Odd in the calendar a.ics{MISSED}"
    call = event("Odd", ";TZID=Customized:20270306T120000")
    async with User(file) as say:
        for text, note in [
            (repeating("Odd", "FREQ=DAILY;INTERVAL=0"), unread),
            (repeating("Odd", "FREQ=SECONDLY"), unread),
            (repeating("Odd", f"FREQ=DAILY;BYMINUTE={sixty};BYSECOND={sixty}"), unread),
            (repeating("Odd", "FREQ=YEARLY;RSCALE=HEBREW"), unread),
            (repeating("Odd", "FREQ=HOURLY;BYMONTH=2;BYMONTHDAY=30"), ""),
            (repeating("Odd", "FREQ=HOURLY;BYSETPOS=2"), ""),
            (repeating("Odd", "FREQ=DAILY;INTERVAL=999999999"), ""),
            (zone("+0100", "RRULE:FREQ=YEARLY;INTERVAL=0") + call, unread),
            (zone("+0100", "RRULE:FREQ=SECONDLY") + call, unread),
        ]:
            file.write_text(calendar(text, DENTIST))
            calendars.open_calendars.cache_clear()
            assert await say("What's on Friday?") == FRIDAY + note, text


async def test_every_answer_that_could_be_affected_says_what_was_not_read(tmp_path):
    (file := tmp_path / "a.ics").write_text(calendar(DENTIST, event("Review", ":20270304T9")))
    note = f"I could not fully read Review in the calendar a.ics{MISSED}"
    async with User(file) as say:
        say.answer = lambda: "no"
        for request in ["Am I free tomorrow at 9?", "What's on tomorrow?", "When is my next meeting?"]:
            assert (await say(request)).endswith(note)
        assert (await say("Cancel my meeting tomorrow")).endswith(note)
        await say("Cancel my next meeting")
        assert say.questions == [f"{note} Cancel Dentist on Friday at 3 PM?"]
        assert await say("What's on March 20th?") == "You have nothing on Saturday, March 20."
        for odd in [
            event("Review", ":soon"),
            event("Review", ";TZID=Nowhere:20270320T090000"),
            event("Review", ":20270101T090000Z", None, "RRULE FREQ=DAILY"),
            event("Review", ":20270320T090000Z").removesuffix("END:VEVENT\r\n"),
        ]:
            file.write_text(calendar(odd, DENTIST))
            assert (await say("What's on March 20th?")).endswith(note), odd


async def test_too_many_occurrences_in_all_are_not_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(index, "MOST_EVENTS", 50)
    (file := tmp_path / "a.ics").write_text(calendar(*(repeating(name, "FREQ=WEEKLY") for name in ("Choir", "Club"))))
    async with User(file) as say:
        assert (await say("What's on Tuesday?")).endswith(f"read Club in the calendar a.ics{MISSED}")


async def test_a_file_that_is_cut_short_or_cannot_be_opened_is_named_and_left_alone(tmp_path):
    cut = calendar(DENTIST, event("Tea", ":20270320T160000Z")).partition("BEGIN:VEVENT\r\nUID:Tea")[0].encode()
    (folder := tmp_path / "vdir").mkdir()
    (folder / "cut.ics").write_bytes(cut)
    (folder / "gone.ics").symlink_to(tmp_path / "nowhere")
    async with User(folder) as say:
        note = f"I could not fully read cut.ics and gone.ics in the calendar vdir{MISSED}"
        assert await say("What's on Friday?") == f"{FRIDAY} {note}"
        assert "left it alone" in await say("Cancel my dentist appointment")
    assert (folder / "cut.ics").read_bytes() == cut


async def test_an_empty_file_is_not_taken_for_free_time_and_can_be_added_to(tmp_path):
    (file := tmp_path / "a.ics").touch()
    async with User(file) as say:
        assert (await say("Am I free Friday at 3?")).endswith(f"The calendar a.ics is an empty file{MISSED}")
        await say("Schedule dentist on Friday at 3")
        assert await say("What's on Friday?") == FRIDAY


async def test_a_feed_that_is_cut_short_or_slow_says_so(monkeypatch):
    async with Export().running() as server, User(f"{server.url}/a.ics") as say:
        whole, server.text = server.text, server.text[:50]
        assert (await say("Am I free Friday at 3?")).endswith(f"is cut short or damaged{MISSED}")
        server.text = whole
        assert await say("What's on Friday?") == FRIDAY
        server.text = whole[:50]
        assert (await say("What's on Friday?")).startswith(f"{FRIDAY} The calendar at 127.0.0.1 came cut short. This")
        server.text = whole
        assert await say("What's on Friday?") == FRIDAY
        server.go_on.clear()
        monkeypatch.setattr(calendars, "WAIT_IF_COPY", 0)
        assert "is slow to answer. This is from my copy" in await say("What's on Friday?")
        server.go_on.set()


REVIEW = event("Review", ":20270304T090000Z", ":20270304T100000Z", people("sam", ann="DECLINED", joe="ACCEPTED"))


@pytest.mark.parametrize(
    ("text", "settings"),
    [
        (REVIEW, {"username": "Ann@example.org"}),
        (REVIEW, {"addresses": "ann@example.org"}),
        (f"X-WR-CALNAME:ann@example.org\r\n{REVIEW}", {}),
        (REVIEW + event("Lunch", ":20270320T120000Z", None, people("ann", kim="ACCEPTED")), {}),
        (event("Review", ":20270304T090000Z", None, people("sam", ann="DECLINED")), {}),
    ],
)
async def test_a_declined_invitation_leaves_you_free(tmp_path, text, settings):
    (file := tmp_path / "a.ics").write_text(calendar(text, DENTIST))
    async with User(file, **settings) as say:
        assert (
            await say("Am I free tomorrow at 9?") == "You are free tomorrow at 9 AM, though you have Review (declined)."
        )
        assert (await say("When is my next meeting?")).startswith("Dentist is on Friday")


@pytest.mark.parametrize("addresses", [[], ["joe@example.org"]])
async def test_another_guests_no_leaves_you_busy(tmp_path, addresses):
    (file := tmp_path / "a.ics").write_text(calendar(REVIEW))
    async with User(file, addresses=addresses) as say:
        assert (await say("Am I free tomorrow at 9?")).startswith("You are busy")
