"""Applications and windows as things, on a desktop that is only a list."""

import os
import threading
from types import SimpleNamespace

import pytest
from support.desk import PATIENCE, until

import voiced_desktop
from voiced import Agent, VoicedError
from voiced_desktop import opening, things
from voiced_desktop.cache import Cache
from voiced_desktop.desktops.parts import Window, WindowManager

ENTRIES = {
    "firefox": "Name=Firefox\nCategories=WebBrowser;",
    "chromium": "Name=Chromium\nCategories=WebBrowser;",
    "foot": "Name=Foot\nCategories=TerminalEmulator;",
    "calc": "Name=LibreOffice Calc",
    "org.gnome.Calculator": "Name=Calculator",
    "org.gnome.clocks": "Name=Clocks\nKeywords=timer;alarm;",
}


class Desktop(WindowManager):
    def __init__(self):
        self.open = [
            Window("1", "firefox", "Last orders at the tapas bar", False),
            Window("2", "foot", "~/src", True),
            Window("3", "calc", "Budget 2026.ods", False),
            Window("4", "calc", "Salaries.ods", False),
        ]
        self.done = []

    def windows(self):
        return list(self.open)

    def focus(self, window):
        self.done.append(f"focus {window.id}")

    def close(self, window):
        self.done.append(f"close {window.id}")
        self.open.remove(window)

    def launch(self, commands, purpose):
        self.done.append(purpose)


@pytest.fixture(params=["windows and installed", "windows", "installed", "nothing"])
def desktop(request, own_desktop, tmp_path, monkeypatch):
    """A request must work whichever things had been seen in time for it."""
    os.environ["XDG_DATA_DIRS"] = str(tmp_path)
    (folder := tmp_path / "applications").mkdir()
    for name, entry in ENTRIES.items():
        (folder / f"{name}.desktop").write_text(f"[Desktop Entry]\n{entry}\n")
    desktop = Desktop()
    monkeypatch.setattr("voiced_desktop.desktops.current", lambda: SimpleNamespace(windows=desktop))
    monkeypatch.setattr(opening, "launch", desktop.launch)
    for name in ("windows", "installed"):
        monkeypatch.setattr(things, name, cache := Cache(getattr(things, name)._load, PATIENCE))
        if name in request.param:
            cache.now()
        else:  # Left to itself, the look in the background may or may not end first.
            monkeypatch.setattr(cache, "held", lambda cache=cache: cache._items)
    return desktop


@pytest.mark.parametrize(
    ("words", "done"),
    [
        ("Bring up the budget one", ["focus 3"]),
        ("Switch to salaries", ["focus 4"]),
        ("Go back to Firefox", ["focus 1"]),
        ("Get rid of the terminal", ["close 2"]),
        ("Fire up the calculator", ["open Calculator"]),
        ("Open a new Firefox window", ["open Firefox"]),
    ],
)
async def test_a_thing_is_found_by_any_of_its_names(desktop, say, answers, words, done):
    answers += ["Yes"] * done[0].startswith("close")
    await say(words)
    assert desktop.done == done


@pytest.mark.parametrize(
    "words", ["Open Firefox at five", "Close Firefox in ten minutes", "Start a timer", "Close the bar"]
)
async def test_what_asks_for_more_or_for_something_else_is_not_done(desktop, say, answers, words):
    answers.append("No")
    await say(words)
    assert desktop.done == []


async def test_a_place_counts_among_those_that_were_read_out(desktop, say, answers):
    assert await say("What windows are open?") == "Open now: Firefox, Foot and LibreOffice Calc (2 windows)."
    answers.append("Yes")
    assert await say("Close the second one") == "I closed Foot."
    await say("What windows are open?")
    answers[:] = ["The salaries"]
    assert await say("Close the second one") == "I closed LibreOffice Calc."
    assert (answers, desktop.done) == (["Which one: Budget 2026.ods; or Salaries.ods?"], ["close 2", "close 4"])


async def test_when_two_applications_fit_it_asks_which(desktop, say, answers):
    answers.append("Firefox")
    assert await say("Open the browser") == "Opening Firefox."
    assert answers == ["Which one: Chromium; or Firefox?"]


async def test_when_no_window_fits_it_names_those_that_are_open(desktop, say):
    shown = "Open now: Firefox, Foot and LibreOffice Calc (2 windows)."
    assert await say("Switch to Chromium") == f"No Chromium window is open. {shown}"
    assert await say("Close the invoice window") == f"No invoice window is open. {shown}"
    assert desktop.done == []


async def test_a_window_that_has_opened_since_the_last_look_counts(desktop, say, answers):
    desktop.open.append(Window("5", "foot", "htop", False))
    answers.append("The htop one")
    await say("Close the terminal")
    assert desktop.done == ["close 5"]


async def test_a_title_is_neither_told_to_a_model_nor_remembered(desktop):
    async with Agent(plugins=[voiced_desktop]) as agent:
        for words in ("What windows are open?", "Switch to Chromium", "Switch to the orders window"):
            kept = (await agent.act(words)).text + agent._agent.history.recent.model_dump_json()
            assert "tapas" not in kept
    assert desktop.done == ["focus 1"]


async def test_a_cache_loads_once_in_the_background_and_only_when_it_is_asked():
    def load():
        loads.append(threading.current_thread())
        answered.wait(PATIENCE)
        return ["window"]

    loads, answered = [], threading.Event()
    cache = Cache(load, 3600)
    assert loads == []
    assert [cache.held(), cache.held()] == [[], []]
    answered.set()
    assert await until(cache.held) == cache.recent() == ["window"]
    assert len(loads) == 1
    assert threading.current_thread() not in loads


def test_a_cache_that_fails_to_load_holds_nothing():
    def load():
        if not results:
            raise VoicedError("No desktop.")
        return results.pop()

    results = [["window"]]
    cache = Cache(load, -1)
    assert [cache.recent(), cache.recent()] == [["window"], []]
