"""What the desktop's programs are given, and what is made of their answers."""

import os

import pytest
from support.desk import until


async def test_ydotools_advice_is_passed_on(dictate, install):
    install("ydotool", "echo failed to connect socket; echo Please check if ydotoold is running.; exit 2")
    [fault] = await dictate("Dear Sam.")
    assert "ydotool said: failed to connect socket Please check if ydotoold is running." in fault


async def test_a_reader_that_fails_does_not_put_the_clipboard_in_its_error(say, install):
    install("wl-paste", "printf hunter2; exit 1")
    assert await say("Read my clipboard") == "I could not read the clipboard. wl-paste said: error 1."


async def test_a_service_that_started_first_gets_all_of_the_desktops_variables(say, install, tmp_path):
    (tmp_path / "variables").write_text(
        "WAYLAND_DISPLAY=wayland-9\nXDG_CURRENT_DESKTOP=KDE\nKDE_SESSION_VERSION=5\n"
        "BROWSER=$'/opt/Zoë\\'s browser'\nOPENAI_API_KEY=key\nPATH=/nowhere\n"
    )
    install("systemctl", "cat variables")
    install("xdg-open", 'echo "$KDE_SESSION_VERSION $BROWSER $OPENAI_API_KEY" > opened')
    os.environ.update(INVOCATION_ID="1", WAYLAND_DISPLAY="")
    os.environ.pop("BROWSER", None)
    assert await say("Go to example.org") == "Opening example.org."
    assert await until((tmp_path / "opened").read_text) == "5 /opt/Zoë's browser \n"


@pytest.mark.parametrize(
    ("display", "cause"),
    [({}, "I cannot find the desktop"), ({"WAYLAND_DISPLAY": "wayland-8"}, "the desktop is not running")],
)
async def test_with_no_desktop_nothing_is_said_to_open(say, install, tmp_path, display, cause):
    install("gio"), install("xdg-open")
    os.environ.update({"WAYLAND_DISPLAY": "", "HOME": str(tmp_path)} | display)
    (tmp_path / "Downloads").mkdir()
    for request in ("Open the text editor", "Open my Downloads folder", "Go to example.org"):
        assert cause in await say(request)
