"""What people paste into a bug report holds no plugin's setting that a schema has not found to be plain."""

import json
import os
from importlib.metadata import entry_points

import pytest
from support.command import succeeds, write_config, write_hook
from support.desk import configured

from voiced.cli import settings
from voiced.config import load_config
from voiced.paths import config_path
from voiced.runtime import Runtime

ADDRESS = "https://calendar.example/ical/private-4f9a1c/basic.ics"
SOURCES = f'sources = ["{ADDRESS}"]'


@pytest.fixture(autouse=True)
def few_plugins(monkeypatch, caplog):
    """The rest only take time to load."""
    for name in ("voiced.plugins", "voiced.plugins.manager"):
        caplog.set_level("WARNING", name)  # The commands change these, and this has them put back.
    wanted = [entry for entry in entry_points(group="voiced") if entry.name in ("calendar", "web")]
    monkeypatch.setattr("voiced.plugins.sources.entry_points", lambda group: wanted)


def shown(capsys, text):
    write_config(text)
    settings.show(as_json=True)
    return json.loads(capsys.readouterr().out)["plugins"]


@pytest.mark.parametrize(
    "text",
    [
        f"[plugins.calendar]\n{SOURCES}",
        f'[plugins]\ndisable = ["calendar"]\n[plugins.calendar]\n{SOURCES}',
        f"[plugins.calendar]\n{SOURCES}\nrefresh_minutes = 0",
        f'[plugins.calendar]\nsource = "{ADDRESS}"',
        f'[plugins.calendar]\nheads_up_minutes = "{ADDRESS}"',
        f"[plugins.calender]\n{SOURCES}",
        f"[plugins.web]\n{SOURCES}",
        f'[plugins.gone]\nfeeds = [{{ at = "{ADDRESS}" }}]\npin = 4096',
    ],
    ids=["working", "off", "bad value", "misspelt key", "wrong key", "misspelt table", "wrong table", "not installed"],
)
def test_an_address_is_neither_shown_nor_quoted(text, capsys, caplog):
    told = json.dumps([shown(capsys, text), settings.checked(None), caplog.text])
    assert not any(secret in told for secret in ("4f9a1c", "4096"))


async def test_nor_one_from_dotenv():
    write_config('[plugins]\ndisable = ["calendar"]\n[plugins.web]\nhome = "Amsterdam"')
    config_path().with_name(".env").write_text(f'VOICED_PLUGINS__CALENDAR__SOURCES=["{ADDRESS}", null]')
    text = await succeeds("config", "show")
    assert 'sources = ["***", "***"]' in text
    assert 'home = "Amsterdam"' in text


def test_a_schema_vouches_key_by_key(capsys):
    write_hook(
        "shop",
        """
        from pydantic import BaseModel, Field, SecretStr
        from voiced import hookimpl

        class Account(BaseModel):
            name: str
            pin: SecretStr

        class Settings(BaseModel, extra="allow"):
            accounts: list[Account]
            basket_size: int = Field(alias="size")

        @hookimpl
        def register_settings():
            return Settings
        """,
    )
    text = '[plugins.shop]\nsize = 3\nother = "a"\naccounts = [{ name = "Ann", pin = "1234", pinn = "5678" }]'
    assert shown(capsys, text)["shop"] == {
        "size": 3,
        "other": "***",
        "accounts": [{"name": "Ann", "pin": "***", "pinn": "***"}],
    }


@pytest.mark.parametrize("value", [ADDRESS, "${FEED}"])
async def test_a_plugins_own_errors_do_not_quote_it(value, caplog):
    imports = """
import os
from urllib.parse import urlsplit
from pydantic import BaseModel, TypeAdapter, field_validator
from voiced import hookimpl
"""
    start = "@hookimpl\ndef on_start(context):\n    feed = os.path.expandvars(context.settings['feed'])\n    "
    plugins = {
        "whole": f"{start}int(feed)",
        "part": f"{start}raise OSError(f'No answer for {{urlsplit(feed).path}}')",
        "cut": f"{start}TypeAdapter(int).validate_python(feed)",
        "strict": """
class Settings(BaseModel):
    feed: str

    @field_validator("feed")
    def works(cls, feed):
        raise ValueError(f"{os.path.expandvars(feed)} is no feed")

@hookimpl
def register_settings():
    return Settings
""",
    }
    for name, source in plugins.items():
        write_hook(name, imports + source)
    write_config("\n".join(f'[plugins.{name}]\nfeed = "{value}"' for name in plugins))
    config_path().with_name(".env").write_text(f"FEED={ADDRESS}")
    runtime = Runtime(load_config())
    await runtime.plugins.hooks.start()
    await runtime.close()
    for told in (str(runtime.plugins.report()), caplog.text):
        for sign in ("int()", "No answer for ***", "valid integer", "*** is no feed"):
            assert sign in told
        assert "4f9a1c" not in told


def test_the_value_of_a_variable_in_a_secret_is_secret():
    write_config('[plugins.calendar]\nsources = ["${work}"]')
    os.environ["WORK"] = ADDRESS
    assert Runtime(load_config()).masker(f"It is {ADDRESS}.") == "It is ***."


def test_a_conversation_keeps_the_words_that_a_report_loses():
    masker = Runtime(configured(plugins={"disable": ["web"], "web": {"home": "Amsterdam"}})).masker
    assert (masker("In Amsterdam"), masker.for_report("In Amsterdam")) == ("In Amsterdam", "In ***")
