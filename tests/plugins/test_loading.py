import json
import threading

import pytest
from pydantic import BaseModel
from support.command import voiced
from support.desk import configured
from support.plugins import BUNDLED, install, plugin

from voiced import VoicedError, tool
from voiced.config import load_config
from voiced.paths import hooks_path
from voiced.plugins import plugin as loading
from voiced.plugins.sources import Source
from voiced.runtime import Runtime

GOOD = '''
from voiced import Context, Duration, hookimpl, tool

@tool(sentences=["nap for {seconds}"], confirm=True)
def nap(seconds: Duration):
    return f"Napping for {seconds} s, café."

def count_naps(context: Context, by: int = 1):
    """Count."""
    context.state["naps"] = context.state.get("naps", 0) + by
    return context.state["naps"]

@hookimpl
def register_tools():
    return [nap]

@hookimpl
def register_commands():
    return [count_naps]
'''


@pytest.fixture
def installed(tmp_path, monkeypatch):
    install(tmp_path, "good", GOOD)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    return tmp_path


async def test_each_broken_plugin_is_named_with_its_cause(installed, monkeypatch):
    causes = {
        "imports": ("import no_such_module", "no_such_module"),
        "syntax": ("def (", "SyntaxError"),
        "exits": ("\nraise SystemExit(1)", "exits.py, line 2"),
        "misspelt": (GOOD.replace("register_tools", "register_tols"), "Did you mean register_tools"),
        "argument": (GOOD.replace("register_tools()", "register_tools(app)"), "no argument app"),
        "second": (GOOD, "nap is already offered by good"),
        "unmarked": (GOOD.replace("@hookimpl", ""), "@hookimpl"),
        "off": ("raise SystemExit", None),
    }
    for name, (source, _) in causes.items():
        install(installed, name, source)
    monkeypatch.setenv("VOICED_PLUGINS__DISABLE", "off")
    rows = {row["name"]: row for row in json.loads((await voiced("plugins", "--json")).out)}
    assert all(rows.pop(name)["health"] == "ok" for name in BUNDLED)
    assert rows.pop("off")["health"] == "disabled"
    assert {"version": "1.0", "health": "ok", "tools": ["nap"]}.items() <= rows.pop("good").items()
    for name, row in rows.items():
        assert causes[name][1] in row["error"]
    assert len(rows) == 7
    assert "good 1.0: ok\n  tools: nap\n" in (await voiced("plugins")).out


def test_one_that_hangs_as_it_loads_is_left_behind(monkeypatch):
    monkeypatch.setattr(loading, "LOAD_SECONDS", 0.5)
    fine = plugin("fine", tools=[tool(name="works")(lambda: 1)])
    plugins = Runtime(configured(), [Source("slow", threading.Event().wait), Source.of(fine)]).plugins
    assert list(plugins.tools) == ["works"]
    assert "to load" in plugins.report()[0]["error"]


async def test_match_answers_each_line_and_runs_nothing(installed):
    result = await voiced("match", "-", stdin="\ufeffNap for half an hour.\r\n\r\nDon't nap for an hour\n")
    nothing = {"tool": None, "arguments": {}}
    assert result.out.splitlines() == [
        json.dumps(line) for line in ({"tool": "nap", "arguments": {"seconds": 1800}}, nothing, nothing)
    ]


async def test_ask_takes_its_confirmation_from_a_pipe_and_without_one_runs_nothing(installed):
    answer = json.loads((await voiced("ask", "--json", "Nap for a minute", stdin="yes\n")).out)
    assert (answer["route"], answer["text"]) == ("intent", "Napping for 60 s, café.")
    assert [(call["name"], call["arguments"]) for call in answer["tool_calls"]] == [("nap", {"seconds": 60})]
    assert (await voiced("ask", "Nap for a minute")).out == "Nap, with seconds `60`. Shall I?\n"


async def test_a_plugin_adds_a_command(installed):
    assert [(await voiced("count-naps", "--by", "2")).out for _ in range(2)] == ["2\n", "4\n"]
    assert "No such command" in (await voiced("count-sheep")).error


def test_a_file_in_the_hooks_folder_loads_as_windows_saves_it():
    hooks_path().mkdir(parents=True)
    (hooks_path() / "My-Naps.PY").write_text(GOOD, "utf-8-sig", newline="\r\n")
    assert Runtime(configured()).plugins.tools["nap"][1].name == "my_naps"


class Settings(BaseModel):
    city: str
    days: int = 1


@pytest.mark.parametrize(
    ("table", "advice"),
    [('City = "Oslo"', None), ("", "city: Field required"), ('citty = "Oslo"', "Did you mean city")],
)
def test_its_own_settings_are_checked(tmp_path, monkeypatch, table, advice):
    (file := tmp_path / "config.toml").write_text(f"[plugins.My-Weather]\n{table}")
    monkeypatch.setenv("VOICED_PLUGINS__MY_WEATHER__DAYS", "3")
    plugins = Runtime(load_config(file), [Source.of(plugin("my_weather", register_settings=lambda: Settings))]).plugins
    weather = plugins.all["my_weather"]
    assert advice in weather.error if advice else weather.context.settings == Settings(city="Oslo", days=3)


def test_enabling_what_does_not_exist_is_an_error():
    with pytest.raises(VoicedError, match='Did you mean "redact"'):
        Runtime(configured(plugins={"enable": ["redcat"]}))


async def test_a_filter_that_cannot_be_imported_lets_nothing_out(chat, installed):
    install(installed, "private", "import no_such_module\n@hookimpl\ndef filter_request(request): ...")
    assert "Nothing was sent" in (await voiced("ask", "Hello")).error
    assert not chat.requests


def test_plugins_with_one_name_all_load():
    given = [plugin(name, tools=[tool(name=f"t{n}")(lambda: 1)]) for n, name in enumerate(["a", "a", "voiced"])]
    plugins = Runtime(configured(), map(Source.of, given)).plugins
    assert list(plugins.tools) == ["t0", "t1", "t2"]
    assert plugins.factories("register_models")


def test_a_table_for_no_plugin_is_pointed_out(caplog):
    Runtime(configured(plugins={"redcat": {"words": []}}))
    assert 'Did you mean "redact"' in caplog.text
