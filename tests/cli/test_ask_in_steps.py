"""With no daemon, each `voiced ask` is a process of its own, and the conversation goes on all the same."""

from datetime import date

from support.command import voiced

from voiced.llm import prompt
from voiced.paths import routines_path


async def ask(text):
    return (await voiced("ask", text)).out


async def test_a_question_a_follow_up_and_an_undo():
    assert "For how long?" in await ask("Set a timer")
    assert "Timer set for 5 minutes" in await ask("Five minutes")
    assert "Timer set for 8 minutes" in await ask("Make that eight")
    assert "cancelled the 8 minute timer" in await ask("Undo that")
    assert "No timer" in await ask("List my timers")


async def test_a_yes_to_a_doubtful_correction_replaces_the_change():
    await ask("Add milk to the shopping list")
    assert "Add bananas" in await ask("No, bananas")
    await ask("Yes")
    assert "milk" not in (listed := await ask("Read my shopping list"))
    assert "bananas" in listed


async def test_a_late_answer_repeats_no_step_of_a_routine(chat):
    routines_path().mkdir(parents=True)
    (routines_path() / "laundry.toml").write_text(
        'examples = ["get the washing going"]\n'
        '[[steps]]\ncall = "start_timer"\nwith = { seconds = 3600 }\n'
        '[[steps]]\ncall = "take_note"\n'
    )
    assert "What should it say?" in await ask("Run laundry")
    await ask("The blue towels")
    assert (await ask("List my timers")).count(" left") == 1


async def test_a_model_is_told_when_it_is_and_that_it_is_speaking(chat):
    await ask("Is it a good day for a walk along the canal with Ines?")
    told = chat.requests[0]["messages"][0]["content"]
    for fact in ("speaking", f"{date.today():%A %-d %B %Y}", "UTC"):
        assert fact in told


def test_the_system_prompt_stays_steady_as_time_passes(monkeypatch):
    situation = prompt.Situation(spoken=True)
    first, addition = situation.now()
    assert addition == ""
    monkeypatch.setattr(prompt, "STALE_SECONDS", -1)
    later, addition = situation.now()
    assert later == first
    assert "Time: " in addition
