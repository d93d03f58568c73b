import os
from pathlib import Path

import pytest
from support.desk import until

FILES = (
    "Documents/Budget 2026.ods",
    "Documents/old/budget-2025.xlsx",
    "Documents/budget notes.txt",
    "Downloads/install budget.sh",
    "Work/myCV.pdf",
    "Work/opencv.pdf",
    ".cache/budget.ods",
)


@pytest.fixture
def opened(say, install, tmp_path):
    """Fills a home folder. Returns a function that waits for what is opened next."""
    os.environ["HOME"] = str(home := tmp_path / "home")
    for age, name in enumerate(FILES):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).touch()
        os.utime(home / name, (0, 1000 - age))
    install("xdg-open", 'printf %s "$1" > new; mv new opened')

    async def opened():
        await until((record := tmp_path / "opened").exists)
        path = Path(record.read_text())
        record.unlink()
        return str(path.relative_to(home))

    return opened


async def test_a_usual_folder(say, opened):
    assert (await say("Open my Downloads folder"), await opened()) == ("Opening Downloads.", "Downloads")
    assert await say("Open my videos folder") == "You have no Videos folder."


async def test_several_matches_are_offered_the_newest_first(say, answers, opened):
    answers.append("The 2025 one")
    assert await say("Find the budget spreadsheet") == "Opening budget-2025.xlsx."
    assert answers == [
        "I found 2. Which shall I open: Budget 2026.ods in Documents; or budget-2025.xlsx in Documents/old?"
    ]
    assert await opened() == "Documents/old/budget-2025.xlsx"


async def test_one_match_is_named_and_then_opened(say, opened):
    assert await say("Where did I put my CV document?") == "myCV.pdf is in Work."
    assert (await say("Open it"), await opened()) == ("Opening myCV.pdf.", "Work/myCV.pdf")
    assert await say("Find the tax spreadsheet") == 'I found no "tax spreadsheet" in your home folder.'


async def test_a_program_is_never_run(say, opened):
    assert "is a program, so I opened its folder" in await say("Open the install budget file")
    assert await opened() == "Downloads"
