import re
from types import SimpleNamespace

import pytest

import voiced_notes
from voiced import ToolCall
from voiced.testing import Conversation, ScriptedModel
from voiced_notes.locale.de.rules import standing_alone
from voiced_notes.notes import read_notes
from voiced_notes.splitting import separate


@pytest.fixture
def say(tmp_path):
    with Conversation(voiced_notes, settings={"folder": tmp_path}) as talk:
        yield lambda text, *answers: talk.say(text, answers).text


def test_a_list(say, tmp_path):
    assert (
        say("Add milk, eggs and rye bread to my shopping list.")
        == "I added milk, eggs and rye bread to your shopping list."
    )
    assert say("Put Milk on the shopping list") == "That is already on your shopping list."
    assert say("Take the bread off the shopping list", "no") == "Okay, I won't."
    assert say("Take the bread off the shopping list", "yes") == "I took rye bread off your shopping list."
    assert say("What's on my list?") == "On your shopping list: milk and eggs."
    assert (tmp_path / "lists/shopping.md").read_text() == "- milk\n- eggs\n"
    assert say("Add 1,000 staples to my list") == "I added 1,000 staples to your shopping list."
    say("Add call the vet to my to-do list")
    assert say("Read my to do list") == "On your to-do list: call the vet."
    assert say("Add tea to my list") == "Say which list: shopping or to-do."
    assert say("Clear my shopping list", "no") == "Okay, I won't."
    assert say("Clear my shopping list", "yes") == "There is nothing on your shopping list now."


def test_a_file_as_its_user_saved_it_keeps_all_that_they_wrote(say, tmp_path):
    (file := tmp_path / "lists/Packing List.MD").parent.mkdir()
    file.write_bytes("\ufeff# Trip\r\n\r\nSome *prose*.\r\n* [x] tent\r\n1. map\r\n- [ ] crème solaire".encode())
    assert say("What's on my packing list?") == "On your packing list: map and crème solaire."
    say("Remove the map from my packing list"), say("Add rope to my packing list")
    assert (
        file.read_bytes().decode()
        == "\ufeff# Trip\r\n\r\nSome *prose*.\r\n* [x] tent\r\n- [ ] crème solaire\r\n- [ ] rope\r\n"
    )

    file.write_bytes(saved := "- thé".encode("cp1252"))
    assert say("Add rope to my packing list").endswith("is not UTF-8 text. Save it as UTF-8.")
    assert file.read_bytes() == saved


def test_notes(say):
    assert say("Take a note that the boiler code is F22.") == "Noted: the boiler code is F22."
    say("Make a note", "Ask about the lease.")
    assert say("Read my notes about the boiler") == "Today: the boiler code is F22."
    assert len(say("Read my notes").splitlines()) == 2


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("dass mein Pass im Safe liegt", "mein Pass liegt im Safe"),
        ("dass ich gegen Nüsse und Eier allergisch bin", "ich bin gegen Nüsse und Eier allergisch"),
        ("dass Annas Geburtstag im Mai ist", "Annas Geburtstag ist im Mai"),
        ("dass Jonas Fisch mag", "Jonas mag Fisch"),
        ("dass der blaue Ordner oben steht", "der blaue Ordner steht oben"),
        ("dass Oma am Freitag ankommt", "Oma kommt am Freitag an"),
        ("dass meine Schwester Anna in Köln wohnt", None),
        ("dass Tom raucht und Wein trinkt", None),
        ("dass Tom nie antwortet", None),
        ("mein Fahrrad ist grün", None),
    ],
)
def test_a_german_clause_becomes_a_sentence_only_if_that_is_safe(said, kept):
    assert standing_alone(said) == (kept or said)


def test_the_model_is_given_facts_until_they_are_forgotten(tmp_path):
    model = ScriptedModel("Not olives.", "Anything.")
    with Conversation(voiced_notes, model=model, settings={"folder": tmp_path}) as talk:
        talk.say("Remember that I don't like olives."), talk.say("Remember that I parked on level 3.")
        talk.say("Which olives go on a pizza?")
        assert talk.say("Forget about the olives").text == """I have forgotten: "I don't like olives"."""
        assert talk.say("Forget about the capers").text == "I remember nothing like that."
        talk.say("Which olives go on a pizza?")
    before, after = (request.messages[0]["content"] for request in model.requests)
    assert "- I don't like olives" in before
    assert "parked" not in before
    assert "olives" not in after


def test_a_models_list_name_cannot_leave_the_folder(tmp_path):
    model = ScriptedModel(ToolCall("add_to_list", {"items": "x", "name": "../../x"}), "Sorry.")
    with Conversation(voiced_notes, model=model, settings={"folder": tmp_path / "a/b"}) as talk:
        assert "letters, digits" in talk.say("Hello").tool_calls[0].error
    assert not list(tmp_path.rglob("*.md"))


def test_questions_about_lists(say):
    say("Add oat milk, eggs to my shopping list"), say("Add a tent to my packing list")
    assert say("Is milk on my list?") == "Yes, you have oat milk on your shopping list."
    assert say("Are eggs on the packing list?") == "No, I found no eggs on your packing list."
    assert say("How many things are on my grocery list?") == "You have 2 items on your shopping list."
    assert say("What lists do I have?") == "Your lists are packing and shopping."


def test_what_is_missing_from_an_addition_is_asked_for(say, tmp_path):
    assert say("Add something to the shopping list", "Jam.") == "I added Jam to your shopping list."
    say("Add a tent to my packing list")
    assert say("Add rope to my list", "The packing list.") == "I added rope to your packing list."

    model = ScriptedModel(ToolCall("add_to_list", {"items": "a kite", "new": True}), "Done.")
    with Conversation(voiced_notes, model=model, settings={"folder": tmp_path}) as talk:
        talk.say("Hello", ["Call it gifts."])
    assert (tmp_path / "lists/gifts.md").read_text() == "- a kite\n"


def test_an_item_is_ticked_off_whichever_list_holds_it(say):
    say("Add milk, eggs and rope to my shopping list"), say("Add rope to my packing list")
    assert say("Tick off the milk and eggs") == "I took milk and eggs off your shopping list."
    assert say("Cross rope off") == "Say which list: packing or shopping."
    assert say("Tick off the jam") == "There is no jam on any list."


def test_undoing_a_change_to_a_list_keeps_the_users_edits(say, tmp_path):
    say("Add milk, eggs and jam to my shopping list"), say("Tick off eggs")
    (file := tmp_path / "lists/shopping.md").write_text("- milk\n- jam\n- tea")
    assert say("Undo that") == "I put eggs back on your shopping list."
    assert file.read_text() == "- milk\n- eggs\n- jam\n- tea"
    file.write_text("- milk\n- eggs\n- fig jam\n")
    assert say("Undo that") == "I took milk and eggs back off your shopping list."
    assert file.read_text() == "- fig jam\n"

    say("Add tea to my shopping list")
    file.write_text("- green tea\n")
    assert say("Undo that") == "You have changed that in shopping.md since, so I left it as it is."


def test_a_list_is_deleted_and_brought_back(say, tmp_path):
    say("Add a tent to my packing list")
    assert say("Delete the packing list", "yes") == "I deleted your packing list."
    file = tmp_path / "lists/packing.md"
    assert not file.exists()
    assert say("Delete the packing list", "yes") == "You have no packing list."
    assert say("Undo that", "yes") == "I put a tent back on your packing list."

    file.write_text(written := "# Trip\n- a tent\nAsk Sam.\n* [ ] rope\n")
    assert "I kept its file" in say("Delete the packing list", "yes")
    assert file.read_text() == "# Trip\nAsk Sam.\n"
    say("Undo that")
    assert file.read_text() == written

    say("Add a kite to my gifts list"), say("Undo that")
    assert list(file.parent.iterdir()) == [file]


def test_notes_are_deleted_and_brought_back(say):
    say("Note down boiler code F22"), say("Note down boiler service due"), say("Note down buy stamps")
    notes = say("Read my notes")
    assert say("Delete the boiler note").endswith("Say which note to delete.")
    assert say("Delete my note about the lease") == "You have no notes about the lease."
    assert say("Delete my note about the boiler code") == "I deleted the note “boiler code F22”."
    assert say("Delete my last note") == "I deleted the note “buy stamps”."
    assert say("Undo") == "I put back the note “buy stamps”."
    say("Undo")
    assert say("Delete all my notes", "no") == "Okay, I won't."
    assert say("Delete all my notes", "yes") == "I deleted 3 notes."
    assert say("Undo") == "I put back 3 notes."
    assert say("Read my notes") == notes
    assert say("Undo") == "I deleted the note “buy stamps”."
    assert say("Read my last note").endswith(": boiler service due.")


def test_remembering_and_forgetting_are_undone(say):
    say("Remember that I like figs"), say("Forget about the figs")
    assert say("Undo") == 'I remember again: "I like figs".'
    assert say("Undo") == 'I have forgotten: "I like figs".'
    assert say("What do you remember?") == "Nothing yet."


@pytest.mark.parametrize(
    ("said", "items"),
    [
        ("milk and eggs", ["milk", "eggs"]),
        ("peanut butter and oat milk and tea", ["peanut butter", "oat milk", "tea"]),
        ("Mac and cheese", ["Mac and cheese"]),
        ("salt and vinegar crisps and salt", ["salt and vinegar crisps", "salt"]),
        ("tea, frozen fish and chips, and peas", ["tea", "frozen fish and chips", "peas"]),
        ("red and green peppers", ["red and green peppers"]),
        ("two and a half pounds of mince", ["two and a half pounds of mince"]),
        ("call Sam and Kim", ["call Sam and Kim"]),
        ("wash and iron the shirts", ["wash and iron the shirts"]),
        ("call the vet and descale the kettle", ["call the vet", "descale the kettle"]),
    ],
)
def test_what_was_said_is_cut_into_items(said, items):
    assert separate(said) == items


def test_the_reply_shows_how_items_were_split(say, tmp_path):
    assert say("Add milk and eggs to my shopping list") == "I added milk and eggs to your shopping list, as 2 items."
    assert say("Add eggs and jam to my shopping list") == "I added jam to your shopping list. It already had eggs."
    assert say("Add mac and cheese and tea to my shopping list").startswith("I added “mac and cheese” and “tea” to")
    (tmp_path / "lists/meals.md").write_text("- liver and onions\n")
    assert say("Add liver and onions to my shopping list").endswith(", as one item.")


def test_a_move_takes_nested_lines_along_and_is_undone_at_once(say, tmp_path):
    (trip := tmp_path / "lists/trip.md").parent.mkdir()
    trip.write_text(before := "- gear\n  - tent\n    - pegs\n- map\n")
    (shed := tmp_path / "lists/shed.md").write_text("- [ ] rake\n")
    assert say("Move the tent to the shed list") == "I moved tent from your trip list to your shed list."
    assert (trip.read_text(), shed.read_text()) == ("- gear\n- map\n", "- [ ] rake\n- [ ] tent\n  - pegs\n")
    assert say("Undo that") == "I moved tent and pegs back to your trip list."
    assert (trip.read_text(), shed.read_text()) == (before, "- [ ] rake\n")


def test_a_move_loses_and_doubles_nothing(say, tmp_path):
    say("Add milk, eggs to my shopping list"), say("Add eggs to my market list")
    assert say("Move the milk to the shopping list") == "That is already on your shopping list."
    say("Move the eggs to the market list")
    assert say("Read all my lists") == "On your market list: eggs. On your shopping list: milk."
    say("Undo that"), say("Move the milk to the market list")
    (tmp_path / "lists/market.md").write_text("- eggs\n- [x] milk\n")
    assert say("Undo that") == "You have changed that in market.md since, so I left it as it is."
    assert say("Read all my lists") == "On your market list: eggs. On your shopping list: eggs."


def test_when_several_items_fit_it_asks_which(say):
    say("Add rope to my shopping list"), say("Add rope to my packing list")
    assert say("Cross rope off", "The packing one") == "I took rope off your packing list."


def test_a_stored_mention_holds_no_word_of_a_note(tmp_path):
    (tmp_path / "notes.md").write_text("- the gate code is purple monkey\n- buy stamps\n")
    mentions = []
    context = SimpleNamespace(
        settings=voiced_notes.Settings(folder=tmp_path), state={}, mention=lambda *things: mentions.extend(things)
    )
    read_notes(context)
    assert mentions == voiced_notes.list_things(context)[::-1]
    assert not re.search("monkey|stamps", str([mentions, context.state]))


def test_a_date_is_not_taken_for_a_place(say):
    say("Note down buy stamps"), say("Note down ring the vet"), say("Remember that I like figs")
    assert say("Delete my note about the 2nd") == "You have no notes about the 2nd."
    assert say("Forget about the first") == "I remember nothing like that."


def test_the_oldest_of_very_many_notes_is_found(say, tmp_path):
    (tmp_path / "notes.md").write_text("".join(f"- meter reading {number}\n" for number in range(500)))
    assert say("Delete my oldest note", "yes") == "I deleted the note “meter reading 0”."
    assert say("Read my note about reading 42") == "meter reading 42."


def test_a_place_is_counted_on_the_list_that_was_named_or_read(say, tmp_path):
    (tmp_path / "lists").mkdir()
    (tmp_path / "lists/parts.md").write_text("".join(f"- part {number}\n" for number in range(1, 31)))
    say("Add a tent, rope, pegs to my packing list")
    assert say("Take the second one off the packing list") == "I took rope off your packing list."
    assert say("Take the third one off the packing list") == "There are only 2 items on your packing list."
    say("Read my parts list")
    assert say("Cross off the last one", "yes") == "I took part 30 off your parts list."
