"""Free time, clashes, an event's place and people, and cancelling several at once."""

import pytest
from pydantic import ValidationError
from support.calendars import DENTIST, STANDUP, User, calendar, event, people, radicale

from voiced_calendar.settings import Settings

REVIEW = event(
    "Review",
    ":20270303T140000Z",
    ":20270303T150000Z",
    'ORGANIZER;CN="Lee, Tom":mailto:tom@example.org',
    "ATTENDEE;PARTSTAT=ACCEPTED:mailto:ann@example.org",
    "ATTENDEE;CN=Priya;PARTSTAT=TENTATIVE:mailto:p@example.org",
    "ATTENDEE;PARTSTAT=DECLINED:mailto:jo.king@example.org",
    "ATTENDEE;CN=Max;PARTSTAT=NEEDS-ACTION:mailto:m@example.org",
    "ATTENDEE;CN=Room 4;CUTYPE=ROOM:mailto:room@example.org",
)
SYNC = event("Sync", ":20270303T143000Z", ":20270303T160000Z", "LOCATION:https://acme.zoom.us/j/1?pwd=secret")
TALK = event("Talk", ":20270303T160000Z", ":20270303T170000Z", people("bob", ann="DECLINED"))
BIRTHDAY = event("Birthday", ";VALUE=DATE:20270303", None, "TRANSP:TRANSPARENT")
FAIR = event("Fair", ";VALUE=DATE:20270318", ";VALUE=DATE:20270320")
ALL = calendar(BIRTHDAY, REVIEW, TALK, SYNC, DENTIST, STANDUP, FAIR).encode()


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "a.ics").write_bytes(ALL)
    return path


async def test_places_people_and_free_time(file):
    replies = {
        "Where is the dentist appointment?": "Dentist on Friday at 3 PM is at High Street.",
        "Who is coming?": "Your calendar lists nobody else for Dentist on Friday at 3 PM.",
        "Where is my next meeting?": "Review today at 2 PM is at Room 4.",
        "Who is coming to the review meeting?": (
            "Review today at 2 PM. Tom Lee is coming. Priya may come. Max has not answered. Jo King declined."
        ),
        "Where is the sync meeting?": "Sync today at 2:30 PM is online, at acme.zoom.us.",
        "Where is the standup meeting?": "Your calendar gives no place for Standup tomorrow at 9:30 AM.",
        "Find me a free hour on Monday morning": "You are free on Monday from 9:45 AM to 12 PM.",
        "When am I free today?": "You are free today from 9 AM to 2 PM and from 4 PM to 5:30 PM.",
        "Find me two free hours on Friday after 2": (
            "You have no gap of 2 hours on Friday after 2 PM. The next is on Monday from 9:45 AM to 5:30 PM."
        ),
        "Find me an hour on Friday evening": "You are free on Friday from 6 PM to 10 PM.",
        "Find me an hour on March 19th": (
            "You have no gap of 1 hour on Friday, March 19, as you have Fair all day."
            " The next is on Monday, March 22 from 9:45 AM to 5:30 PM."
        ),
    }
    async with User(file, addresses="ann@example.org", working_hours=["09:00", "17:30"]) as say:
        assert {request: await say(request) for request in replies} == replies
    with pytest.raises(ValidationError, match="a later end"):
        Settings(working_hours=["18:00", "09:00"])


async def test_a_clash_is_named_before_the_yes(file):
    async with User(file, addresses="ann@example.org") as say:
        say.answer = lambda: "no"
        await say("Add tea to my calendar today at 3")
        await say("Add tea to my calendar today at 4")
        await say("Add gym to my calendar every Thursday at 6 pm")
        await say("Move the dentist appointment to 3:15")
        await say("Move the dentist appointment to Monday at 9")
        assert file.read_bytes() == ALL
        say.answer = lambda: "yes"
        await say("Add tea to my calendar tomorrow at 3"), await say("Make it 3:30")
    assert say.questions == [
        "That clashes with Sync at 2:30 PM until 4 PM. Add Tea today at 3 PM?",
        "Add Tea today at 4 PM?",
        "That clashes with Fair on Thursday, March 18. Add Gym tomorrow at 6 PM, and every Thursday?",
        "Move Dentist on Friday at 3 PM to Friday at 3:15 PM?",
        "That clashes with Standup at 9:30 AM until 9:45 AM. Move Dentist on Friday at 3 PM to Monday at 9 AM?",
        "Add Tea tomorrow at 3 PM?",
        "Add Tea tomorrow at 3:30 PM?",
    ]


async def test_cancelling_all_takes_one_question_and_one_undo(file):
    async with User(file, addresses="ann@example.org") as say:
        assert (await say("Cancel all my meetings")).startswith("Ask again with a day")
        assert (await say("Cancel all my meetings in the next 12 weeks")).startswith("That is 27 events")
        assert (await say("Cancel my meetings this afternoon")).startswith("I cancelled Review today at 2 PM and Sync")
        assert say.questions == [
            "This may email the people in 1 of these, and so may undoing it."
            " Cancel these 2: Review today at 2 PM and Sync at 2:30 PM?"
        ]
        assert file.read_bytes() == calendar(BIRTHDAY, TALK, DENTIST, STANDUP, FAIR).encode()
        await say("Undo that")
        assert "Review at 2 PM, Sync at 2:30 PM" in await say("What's on today?")

        before = file.read_bytes()
        await say("Cancel my meetings next week")
        assert await say("What's on next week?") == "You have nothing on next week."
        assert await say("What's on tomorrow?") == "Tomorrow you have Standup at 9:30 AM."
        await say("Undo that")
        assert file.read_bytes() == before


async def test_one_that_cannot_be_cancelled_or_put_back_is_named_and_holds_up_no_other(tmp_path):
    def yes_after_an_edit():
        server.put("/ann/home/sync.ics", content=calendar(SYNC.replace("acme", "other")))
        return "yes"

    async with radicale(tmp_path) as server:
        for name, text in {"sync": SYNC, "standup": STANDUP, "dentist": DENTIST}.items():
            server.put(f"/ann/home/{name}.ics", content=calendar(text)).raise_for_status()
        (locked := tmp_path / "feed.ics").write_text(calendar(event("Odd", ";TZID=Nowhere:20270304T120000")))
        async with User(server.base_url, locked, username="ann", password="sesame!") as say:
            say.answer = yes_after_an_edit
            assert await say("Cancel all my meetings this week") == (
                "I cancelled Standup tomorrow at 9:30 AM and Dentist on Friday at 3 PM."
                " I could not cancel Sync: That event has been changed elsewhere, so I left it alone. Ask again."
            )
            assert say.questions[0].startswith("I cannot read all of Odd, so I left it alone.")
            server.broken.add("/dav/ann/home/dentist.ics")
            assert "I could not put Dentist back" in await say("Undo that")
            server.broken.clear()
            assert (
                await say("Undo that")
                == "I put Standup tomorrow at 9:30 AM back. I put Dentist on Friday at 3 PM back."
            )
            assert server.get("/ann/home/dentist.ics").is_success
