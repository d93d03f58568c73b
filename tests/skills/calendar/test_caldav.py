"""An account whose calendars come and go, and meetings whose people are emailed."""

from support.calendars import DENTIST, User, calendar, event, people, radicale

from voiced_calendar import calendars

LOGIN = {"username": "ann", "password": "sesame!"}
TEA = event("Tea", ":20270305T160000Z")
OURS = event("Review", ":20270304T090000Z", None, people("ann", ann="ACCEPTED", sam="ACCEPTED", joe="TENTATIVE"))
THEIRS = event(
    "Training", ":20270305T090000Z", None, "RRULE:FREQ=WEEKLY", people("sam", ann="ACCEPTED", joe="DECLINED")
)


async def test_calendars_are_added_broken_and_deleted(tmp_path):
    async with radicale(tmp_path) as server, User(server.base_url.join("/"), **LOGIN) as say:
        server.put("/ann/home/a.ics", content=calendar(DENTIST))
        assert await say("What's on Friday?") == "On Friday you have Dentist at 3 PM."
        server.request("MKCALENDAR", "/ann/work/")
        server.put("/ann/work/a.ics", content=calendar(TEA))
        assert await say("What's on Friday?") == (both := "On Friday you have Dentist at 3 PM and Tea at 4 PM.")
        server.broken.add("/dav/ann/home/")
        assert (await say("What's on Friday?")).startswith(f"{both} I could not fully read ann/home in the calendar")
        server.broken.clear()
        server.delete("/ann/home/")
        assert await say("What's on Friday?") == "On Friday you have Tea at 4 PM."


async def test_new_events_go_to_the_usual_calendar_and_never_to_one_that_is_read_only(tmp_path):
    async with radicale(tmp_path, mail=[]) as server, User(server.base_url, **LOGIN) as say:
        server.request("MKCALENDAR", "/ann/birthdays/", auth=("bob", "sesame!"))
        server.put("/ann/birthdays/a.ics", content=calendar(TEA), auth=("bob", "sesame!"))
        server.request("MKCALENDAR", "/ann/work/")
        assert await say("Cancel my tea appointment") == "Tea is on a calendar that I can only read."
        await say("Schedule lunch tomorrow at noon")
        assert "Lunch" in server.get("/ann/work/").text
        server.delete("/ann/work/")
        server.delete("/ann/home/")
        assert (await say("Schedule lunch tomorrow at noon")).startswith("I can only read your calendars.")
        assert len(say.questions) == 1


async def test_an_organiser_is_told_that_the_guests_are_emailed(tmp_path):
    async with radicale(tmp_path, mail := []) as server, User(server.base_url, **LOGIN) as say:
        server.put("/ann/home/a.ics", content=calendar(OURS))
        await say("Move my review meeting to 11")
        assert await say("Make it 12") == "I moved Review to tomorrow at 12 PM. That emails its 2 guests."
        await say("Cancel my review meeting")
        assert await say("Undo that") == "I put Review tomorrow at 12 PM back. That emails its 2 guests again."
        assert await say("Undo that") == "I moved Review back to tomorrow at 9 AM. That emails its 2 guests again."
    assert [one.split(". ")[0] for one in say.questions] == 3 * ["This will email its 2 guests, and so will undoing it"]
    sequences = [sequence for guest, sequence in mail if guest == "sam@example.org"]
    assert sequences == sorted({*sequences}), "A guest's program would ignore one of these."


async def test_a_guest_can_decline_and_cannot_move(tmp_path):
    async with radicale(tmp_path, mail := []) as server, User(server.base_url, **LOGIN) as say:
        server.put("/ann/home/a.ics", content=calendar(THEIRS))
        mail.clear()
        assert "only its organiser can move it" in await say("Move my training meeting to 11")
        assert (await say("Cancel my training meeting")).endswith("That emails its organiser.")
        assert (await say("Undo that")).endswith("back. That emails its organiser again.")
    assert say.questions == [
        "This will email its organiser that you decline, and so will undoing it."
        " Cancel Training on Friday at 9 AM, just that once?"
    ]
    assert mail == 2 * [("sam@example.org", 0)]


async def test_the_server_says_which_guest_you_are_and_the_copy_remembers(tmp_path):
    async with radicale(tmp_path, mail=[]) as server, User(server.base_url, **LOGIN) as say:
        declined = people("sam", ann="DECLINED", joe="ACCEPTED")
        server.put("/ann/home/a.ics", content=calendar(event("Review", ":20270304T090000Z", None, declined)))
        assert (await say("Am I free tomorrow at 9?")).startswith("You are free")
    calendars.open_calendars.cache_clear()
    async with User(server.base_url, **LOGIN) as say:
        assert (await say("Am I free tomorrow at 9?")).startswith("You are free")


async def test_a_file_may_be_synced_so_its_people_may_be_emailed(tmp_path):
    (file := tmp_path / "a.ics").write_text(calendar(OURS))
    async with User(file) as say:
        await say("Cancel my review meeting")
        assert (await say("Undo that")).endswith("That may email the others in it again.")
    assert say.questions[0].startswith("This may email the others in it, and so may undoing it. Cancel Review")
