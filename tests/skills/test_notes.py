import pytest

import voiced_notes
from voiced import ToolCall
from voiced.testing import Conversation, ScriptedModel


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
        == "# Trip\r\n\r\nSome *prose*.\r\n* [x] tent\r\n- [ ] crème solaire\r\n- [ ] rope\r\n"
    )

    file.write_bytes(saved := "- thé".encode("utf-16"))
    assert say("Add rope to my packing list").endswith("is not UTF-8 text. Save it as UTF-8.")
    assert file.read_bytes() == saved


def test_notes(say):
    assert say("Take a note that the boiler code is F22.") == "Noted: the boiler code is F22."
    say("Make a note", "Ask about the lease.")
    assert say("Read my notes about the boiler").endswith(": the boiler code is F22.")
    assert len(say("Read my notes").splitlines()) == 2


def test_the_model_is_given_facts_until_they_are_forgotten(tmp_path):
    model = ScriptedModel("Not olives.", "Anything.")
    with Conversation(voiced_notes, model=model, settings={"folder": tmp_path}) as talk:
        talk.say("Remember that I don't like olives."), talk.say("Remember that I parked on level 3.")
        talk.say("What should I cook?")
        assert talk.say("Forget about the olives").text == """I have forgotten: "I don't like olives"."""
        assert talk.say("Forget about the capers").text == "I remember nothing like that."
        talk.say("What should I cook?")
    before, after = (request.messages[0]["content"] for request in model.requests)
    assert "- I don't like olives\n- I parked on level 3" in before
    assert "olives" not in after


def test_a_models_list_name_cannot_leave_the_folder(tmp_path):
    model = ScriptedModel(ToolCall("add_to_list", {"items": "x", "name": "../../x"}), "Sorry.")
    with Conversation(voiced_notes, model=model, settings={"folder": tmp_path / "a/b"}) as talk:
        assert "letters, digits" in talk.say("Hello").tool_calls[0].error
    assert not list(tmp_path.rglob("*.md"))
