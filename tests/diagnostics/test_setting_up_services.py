import stat
import subprocess
import sys

import pytest
from support.calendars import DENTIST, calendar, radicale
from support.command import voiced, write_config
from support.home_assistant import TOKEN, HomeAssistant
from support.plugins import install

from voiced import Config, VoicedError, extras, require_extra
from voiced.cli.extras import install_for
from voiced.paths import config_path


async def test_each_service_is_offered():
    listed = (await voiced("setup", stdin="\nn\n" * 5)).out
    assert all(f". {name}: " in listed for name in ("calendar", "home_assistant", "openai_speech", "wyoming"))
    assert "There are: calendar, " in (await voiced("setup", "diary")).complaint


async def test_services_are_tried_and_their_secrets_go_to_a_private_file(tmp_path):
    write_config('# Mine.\n[plugins]\ndisable = ["web"]\n[plugins.timers]\nsnooze_minutes = 5\n')
    async with HomeAssistant().running() as home, radicale(tmp_path) as server:
        server.put("/ann/home/a.ics", content=calendar(DENTIST))
        first = await voiced(
            "setup", "Home-Assistant", stdin=f"{home.url}\nstale\ny\nn\ny\n{home.url}\n{TOKEN}\ny\ny\n"
        )
        second = await voiced("setup", "calendar", stdin=f"{server.base_url}\n\nann\nsesame!\ny\ny\n")
        (tmp_path / "more.ics").touch()
        await voiced("setup", "calendar", stdin=f"\n{tmp_path}/more.ics\n\n\nn\n")
        assert "refused the token" in first.out
        assert "has 11 entities" in first.out
        assert "1 events" in second.out
        assert "Turned on" in (await voiced("ask", "Turn on the bed light")).out
        assert "Dentist" in (await voiced("ask", "What's on March 5th 2027?")).out
    saved, secrets = config_path().read_text(), config_path().with_name(".env")
    assert saved.startswith('# Mine.\n[plugins]\ndisable = ["web"]\n')
    assert not any(secret in saved + first.out + second.out for secret in (TOKEN, "sesame"))
    assert stat.S_IMODE(secrets.stat().st_mode) == 0o600


async def test_a_plugin_that_has_settings_and_no_extra_is_not_complained_of(tmp_path):
    write_config("[plugins.timers]\nsnooze_minutes = 5\n")
    (file := tmp_path / "a.ics").write_text(calendar(DENTIST))
    said = (await voiced("setup", "calendar", stdin=f"{file}\n\ny\ny\n")).out
    assert "1 events" in said
    assert "extra" not in said


def test_a_line_is_logged_once_after_a_library_has_used_the_root_logger():
    program = """
import logging, types, voiced
from voiced.cli.log import Log
log = Log(lambda: types.SimpleNamespace(config=voiced.Config(), masker=str))
logging.debug("As caldav does.")
log(voiced.events.Failed("It broke."))
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert (ran.stdout + ran.stderr).count("It broke.") == 1


def test_a_missing_extra_names_its_command(tmp_path, monkeypatch):
    install(tmp_path, "garden", "")
    with (tmp_path / "garden-1.0.dist-info/METADATA").open("a") as file:
        file.write("Provides-Extra: hose\n")
        file.write("Requires-Dist: numpy; extra == 'hose'\nRequires-Dist: no-such-hose>=2; extra == 'hose'\n")
    monkeypatch.syspath_prepend(str(tmp_path))
    with pytest.raises(VoicedError, match=r"Run: .*pip install .*(?<!numpy) 'no-such-hose>=2'$"):
        require_extra("hose", of="garden")
    require_extra("calendar")


@pytest.mark.parametrize(
    ("extra", "of", "error"), [("calender", "voiced", "It has: .*calendar"), ("a", "no-such", "No package")]
)
def test_an_unknown_extra_or_package_is_named(extra, of, error):
    with pytest.raises(VoicedError, match=error):
        require_extra(extra, of)


@pytest.mark.parametrize(
    ("settings", "wanted"),
    [
        ({"llm": {"model": "bedrock/amazon.nova-lite-v1:0"}}, ["aws"]),
        ({"agents": {"poet": {"model": "us.amazon.nova-lite-v1:0"}}}, ["aws"]),
        ({"llm": {"model": "gpt-4.1", "fallback_model": "ollama_chat/hf.co/some/model"}}, []),
    ],
)
def test_the_aws_extra_is_installed_only_for_a_model_at_amazon(settings, wanted, monkeypatch):
    monkeypatch.setattr(extras, "install", (installed := []).append)
    install_for(Config.model_validate(settings))
    assert installed == wanted
