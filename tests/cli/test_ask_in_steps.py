"""With no daemon, each `voiced ask` is a process of its own, and the conversation goes on all the same."""

from support.command import voiced


async def ask(text):
    return (await voiced("ask", text)).out


async def test_a_question_a_follow_up_and_an_undo():
    assert "For how long?" in await ask("Set a timer")
    assert "Timer set for 5 minutes" in await ask("Five minutes")
    assert "Timer set for 8 minutes" in await ask("Make that eight")
    assert "cancelled the 8 minute timer" in await ask("Undo that")
    assert "No timer" in await ask("List my timers")
