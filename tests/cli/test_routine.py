"""Routines as a user has them: files in the config folder, the CLI, and a daemon that is killed."""

import asyncio
import json
import signal
from subprocess import PIPE

import pytest
from support.command import VOICED, daemon, use_parrot, voiced, write_config, write_hook
from support.desk import until

from voiced import Config
from voiced.paths import routines_path
from voiced.runtime import Runtime

GREET = """
[input]
person = "Who is there?"

[[steps]]
call = "calculate"
with = { expression = "6 * 7" }
into = "answer"

[[steps]]
say = "Héllo, {person}. {answer}"
"""


def write_routine(name, text):
    routines_path().mkdir(parents=True, exist_ok=True)
    (routines_path() / name).write_bytes(text if isinstance(text, bytes) else text.encode())


def write_errand(folder):
    """Its second step lasts until there is a file called go."""
    write_hook(
        "errand",
        f"""
        import time
        from pathlib import Path
        from voiced import Routine, hookimpl, run

        def note(text):
            with Path("{folder}/done").open("a") as file:
                print(text, file=file)

        def pay():
            note("pay")
            return "receipt 7"

        def post():
            note("post")
            while not Path("{folder}/go").exists():
                time.sleep(0.05)

        @hookimpl
        def register_routines():
            return [Routine("errand", [run(pay).into("paid"), run(post), run(lambda paid: "Sent " + paid)])]
        """,
    )
    (done := folder / "done").touch()
    return lambda: done.read_text().split()


async def test_a_file_saved_on_windows_runs_and_asks_for_its_input():
    write_routine("Say-Hi.TOML", "\ufeff" + GREET.replace("\n", "\r\n").replace("call =", "Call ="))
    ran = await voiced("routine", "run", "say hi", stdin="Ada\n")
    assert (ran.status, ran.error.splitlines()[0]) == (0, "say_hi [1/2] calculate")
    assert ran.out.startswith("Héllo, Ada.")
    assert "42" in ran.out
    assert json.loads((await voiced("ask", "--json", "Run say hi", stdin="Bo\n")).out)["route"] == "routine"
    assert "step calculate" in (await voiced("trace", "1")).out


async def test_mistakes_on_the_command_line_name_the_fix():
    write_routine("greet.toml", GREET)
    assert "Did you mean greet?" in (await voiced("routine", "run", "gret")).complaint
    assert "Did you mean person?" in (await voiced("routine", "run", "greet", "persn=Ada")).complaint
    assert "INPUT=VALUE" in (await voiced("routine", "run", "greet", "Ada")).complaint
    assert "Only the daemon" in (await voiced("routine", "run", "greet", "--background")).complaint
    unanswered = await voiced("routine", "run", "greet")
    assert unanswered.status == 1
    assert "needs its person" in unanswered.error


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "steps is missing"),
        ("[[steps]\n", "not valid TOML"),
        (f"# Grüße\n{GREET}".encode("cp1252"), "Save it as UTF-8"),
        (GREET.replace("into", "in_to"), "steps 1 has no key in_to. Did you mean into?"),
        (GREET + 'schedule = "0 7 * * *"', "Move it above the first table"),
        ('[steps]\nsay = "Hi."', "needs double brackets"),
        (GREET + 'do = "Wave."', "steps 2 should have one of call, do and say"),
        (GREET.replace("{person}", "{persons}"), "Did you mean person?"),
        ('schedule = "daily"\n' + GREET, "cron's minute"),
        ("a = " + "[" * 5000, "not valid TOML"),
        (GREET + "#" * 300_000, "over the limit"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_bad_file_is_named_and_the_others_load(text, complaint):
    write_routine("bad.toml", text)
    write_routine("good.toml", GREET)
    plugins = Runtime(Config()).plugins
    [error] = plugins.errors
    assert complaint in error
    assert "good" in plugins.tools


async def test_show_has_the_expression_once_a_run_has_translated_it(chat):
    chat.reply = '{"expression": "words(answer) > 20"}'
    write_routine("greet.toml", f'{GREET}[[guardrails]]\ncheck = "The answer is over 20 words"')
    write_config('[routines.schedules]\nGreet = "30 7 * * mon-fri"')
    assert "unless its first run translates it" in (await voiced("routine", "show", "greet")).out
    assert (await voiced("routine", "run", "greet", "person=Ada")).status == 0
    shown = (await voiced("routine", "show", "greet")).out
    assert "decided by: words(answer) > 20" in shown
    assert "At 07:30 on Monday through Friday" in shown


async def test_after_a_kill_it_asks_before_it_repeats_the_step_that_was_cut_off(tmp_path):
    use_parrot()
    done = write_errand(tmp_path)
    async with daemon(tmp_path / "log") as first:
        await first.up()
        assert (await voiced("routine", "run", "errand", "--background")).status == 0
        await until(lambda: "post" in done())
    (tmp_path / "go").touch()
    async with daemon(tmp_path / "log") as second:
        await second.reaches(lambda status: status["state"] == "listening")
        assert done() == ["pay", "post"]
        await voiced("ask", "What a day.")  # Not an answer.
        await second.shows("errand: paused")
    async with daemon(tmp_path / "log") as third:
        await third.warm()
        assert "errand [2/3] paused" in (await voiced("routine", "list")).out
        assert (await voiced("routine", "resume", "errand", stdin="yes\n")).out == "Sent receipt 7\n"
        assert "errand [" not in (await voiced("routine", "list")).out
    assert done() == ["pay", "post", "post"]
    trace = json.loads((await voiced("trace", "--json", "last")).out)
    assert [step["name"] for step in trace["steps"] if step["kind"] == "step"] == ["pay", "post", "post", "lambda"]


async def test_a_reload_and_a_no_end_it_with_nothing_repeated(tmp_path):
    use_parrot()
    done = write_errand(tmp_path)
    async with daemon(tmp_path / "log") as running:
        await running.warm()
        await voiced("routine", "run", "errand", "--background")
        await until(lambda: "post" in done())
        assert (await voiced("reload")).status == 0
        await running.reaches(lambda status: status["state"] == "listening")
        await voiced("ask", "No.")
        await running.shows("errand: failed")
    assert done() == ["pay", "post"]


async def test_ctrl_c_cancels_and_dev_takes_up_a_new_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    use_parrot()
    done = write_errand(tmp_path)
    async with daemon(tmp_path / "log", "dev") as running:
        await running.shows("Watching")
        before = signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job's children ignore it.
        following = await asyncio.create_subprocess_exec(VOICED, "routine", "run", "errand", stderr=PIPE)
        signal.signal(signal.SIGINT, before)
        await until(lambda: "post" in done())
        following.send_signal(signal.SIGINT)
        await running.shows("errand [2/3] cancelled")
        await following.communicate()
        assert (await voiced("routine", "new", "tea-time")).status == 0
        await running.shows("Loaded routines.tea_time.")
        assert "3 minutes" in (await voiced("ask", "Start tea time for three minutes.")).out


async def test_a_tool_that_is_not_there_is_named_before_any_step_runs():
    write_routine(
        "typo.toml", '[[steps]]\ncall = "add_to_list"\nwith = {items = "egg"}\n[[steps]]\ncall = "get_wether"'
    )
    write_routine("wrong.toml", '[[steps]]\ncall = "get_weather"\nwith = {town = "Oslo"}\noptional = true')
    write_routine("get_time.toml", GREET)
    complaints = (await voiced("config", "check")).error
    assert all(part in complaints for part in ("Is it get_weather?", "It takes: place,", "both a routine and a tool"))
    assert "Is it get_weather?" in (await voiced("routine", "run", "typo")).error
    assert (await voiced("ask", "What lists do I have?")).out == "You have no lists yet.\n"
