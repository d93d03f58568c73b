"""Reading real exports."""

import os

import pytest
from support.calendars import DENTIST, LONDON, STANDUP, User, calendar, event
from support.desk import desk, until
from support.plugins import plugin

import voiced_briefing
import voiced_calendar
from voiced import events, tool
from voiced.testing import Conversation, ScriptedModel
from voiced_calendar import heads_up
from voiced_calendar.sources import base

OWN_ZONE = (
    "BEGIN:VTIMEZONE\r\nTZID:Customized Time Zone\r\nBEGIN:STANDARD\r\nDTSTART:16010101T000000\r\n"
    "TZOFFSETFROM:+0530\r\nTZOFFSETTO:+0530\r\nEND:STANDARD\r\nEND:VTIMEZONE\r\n"
)
EASTERN = ";TZID=Eastern Standard Time:"
EXPORT = calendar(
    OWN_ZONE,
    DENTIST,
    event("Sync", f"{EASTERN}20270202T100000", f"{EASTERN}20270202T110000", "RRULE:FREQ=WEEKLY"),
    event("Mumbai call", ";TZID=Customized Time Zone:20270306T143000", None, "DURATION:PT1H"),
    event("Run", ":20270307T070000", ":20270307T080000"),
    event("Zoë\\, the caf\r\n é", ";VALUE=DATE:20270310", None, "TRANSP:TRANSPARENT"),
    event("Conference", ";VALUE=DATE:20270317", ";VALUE=DATE:20270320"),
    event("Off", ":20270305T090000Z", ":20270305T100000Z", "STATUS:CANCELLED"),
    STANDUP.replace("END:VEVENT", f"EXDATE{LONDON}20270308T093000\r\nEND:VEVENT"),
    event("Standup", f"{LONDON}20270312T110000", f"{LONDON}20270312T111500", f"RECURRENCE-ID{LONDON}20270311T093000"),
)


@pytest.fixture
def export(tmp_path):
    (file := tmp_path / "My calendar.ICS").write_bytes(EXPORT.encode("utf-8-sig"))
    return file


async def test_an_export_reads_right(export):
    async with User(export) as say:
        for request, reply in {
            "What's on today?": "You have nothing on today.",
            "What's on my calendar on March 5th 2027?": "On Friday you have Dentist at 3 PM.",
            "What's on this weekend?": "On Saturday you have Mumbai call at 9 AM. On Sunday you have Run at 7 AM.",
            "What's on Monday?": "You have nothing on Monday.",
            "What's on March 9th?": "On Tuesday you have Sync at 3 PM.",
            "What's on March 10th?": "On Wednesday, March 10 you have Zoë, the café all day.",
            "What's on March 11th?": "You have nothing on Thursday, March 11.",
            "What's on March 12th?": "On Friday, March 12 you have Standup at 11 AM.",
            "What's on March 16th?": "On Tuesday, March 16 you have Sync at 2 PM.",
            "What's on March 17th?": "On Wednesday, March 17 you have Conference until Friday, March 19.",
            "What's on March 20th?": "You have nothing on Saturday, March 20.",
            "What's on March 29th?": "On Monday, March 29 you have Standup at 9:30 AM.",
            "What's on March 30th?": "On Tuesday, March 30 you have Sync at 3 PM.",
            "What's on June 4th 2018?": "On Monday, June 4, 2018 you have Standup at 9:30 AM.",
            "When is my next meeting?": "Standup is tomorrow at 9:30 AM.",
            "When is the dentist?": "Dentist is on Friday at 3 PM, at High Street.",
            "Am I free Friday at 3?": "You are busy: on Friday you have Dentist at 3 PM until 3:45 PM.",
            "And at 4?": "You are free on Friday at 4 PM.",
            "Am I free on March 10th?": "You are free on Wednesday, March 10, though you have Zoë, the café.",
        }.items():
            assert await say(request) == reply
        assert (await say("When is the cup final?")).startswith("I don't know")


async def test_a_folder_is_read_afresh_and_a_missing_source_hides_no_other(tmp_path):
    (folder := tmp_path / "vdir/home").mkdir(parents=True)
    os.environ["FOLDER"] = str(folder.parent)
    async with User("${FOLDER}", tmp_path / "gone.ics") as say:
        assert (await say("What's on Friday?")).startswith(
            "You have nothing on Friday. I cannot read the calendar gone"
        )
        (folder / "a.ics").write_text(
            calendar(DENTIST).lower().replace("\r", "").replace("t15", "T15").replace("0z", "0Z")
        )
        assert (await say("What's on Friday?")).startswith("On Friday you have dentist at 3 PM.")


async def test_what_cannot_be_read_is_named(export, tmp_path, monkeypatch):
    (zipped := tmp_path / "takeout.ics").write_bytes(b"PK\x03\x04")
    monkeypatch.setattr(base, "LARGEST", 1000)
    for sources, complaint in [([], "voiced setup"), ([zipped], "not an iCalendar file"), ([export], "over my limit")]:
        async with User(*sources) as say:
            assert complaint in await say("What's on my calendar today?")


async def test_the_briefing_has_the_day(export, wednesday_in_london):
    wednesday_in_london.shift(86_400)
    async with User(export, plugins=[voiced_briefing]) as say:
        assert "Today you have Standup at 9:30 AM." in await say("What's my day look like?")


@pytest.mark.parametrize(
    ("link", "questions"),
    [("https://acme.zoom.us/j/1?pwd=a", 0), ("https://zoom.us.example.org/j/1", 1), ("file:///etc/passwd", None)],
)
async def test_joining_a_meeting(tmp_path, link, questions):
    @tool
    def open_url(url: str):
        opened.append(url)

    meeting = event(
        "Review", ":20270303T080500Z", ":20270303T090000Z", f"DESCRIPTION:https://[help].org <{link}>\\nThanks"
    )
    (file := tmp_path / "a.ics").write_text(calendar(meeting))
    opened = []
    async with User(file, plugins=[plugin(tools=[open_url])]) as say:
        reply = await say("Join my meeting")
    assert (opened, len(say.questions)) == ([link], questions) if questions is not None else "has no link" in reply


async def test_with_no_meeting_to_join_it_says_only_that(tmp_path):
    (file := tmp_path / "a.ics").write_text(calendar(DENTIST))
    async with User(file, plugins=[plugin(tools=[tool(name="open_url")(lambda url: None)])]) as say:
        assert await say("Join my meeting") == "No meeting is on, or within the hour."


async def test_a_heads_up_comes_once(chat, tmp_path):
    (file := tmp_path / "a.ics").write_text(calendar(event("Review", ":20270303T081000Z"), DENTIST))
    settings = {"calendar": {"sources": str(file), "heads_up_minutes": 10}}
    async with desk(chat, with_plugins=[voiced_calendar], plugins=settings) as here:
        for _ in range(2):
            async with here.runtime.started():
                await until(lambda: here.seen(events.Replied))
                await here.session.ask("When is my next meeting?")
    assert [one.text for one in here.seen(events.Replied) if one.unprompted] == ["Review starts at 8:10 AM."]


async def test_a_heads_up_that_is_still_unheard_goes_with_its_event(tmp_path, monkeypatch):
    monkeypatch.setattr(heads_up, "LOOK_EVERY", 0.05)
    (file := tmp_path / "a.ics").write_text(calendar(event("Review", ":20270303T081000Z"), DENTIST))
    with Conversation(voiced_calendar, settings={"sources": str(file), "heads_up_minutes": 10}) as talk:
        await talk._runtime.plugins.hooks.start()
        await until(lambda: talk.announcements)
        file.write_text(calendar(DENTIST))
        await until(lambda: not talk.announcements)


@pytest.mark.parametrize("sources", [[], ["a.ics"]])
def test_a_model_is_shown_its_tools_only_once_it_is_set_up(sources):
    with Conversation(voiced_calendar, model=(model := ScriptedModel("Hello.")), settings={"sources": sources}) as talk:
        talk.say("Hello")
    assert ("get_events" in str(model.requests[0].tools)) == bool(sources)
