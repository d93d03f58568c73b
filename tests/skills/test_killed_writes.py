"""What a process leaves when it is killed while it saves a list or the settings."""

import signal
import subprocess
import sys
from types import SimpleNamespace

import voiced_notes
from voiced.config.editing import save
from voiced_notes.page import Page


def kill_before_renaming(statement, name):
    """Runs the statement in a process that dies as a file is about to get this name."""
    program = f"""
import os, sys
from pathlib import Path
from voiced.config.editing import save
from voiced_notes.page import Page
sys.addaudithook(lambda event, on: event == "os.rename" and Path(on[1]).name == {name!r} and os.kill(os.getpid(), 9))
{statement}
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == -signal.SIGKILL


def names(folder):
    return {path.name for path in folder.iterdir()}


def make_folder(path, *files, mode=0o700):
    path.mkdir(mode, exist_ok=True)
    for name in files:
        (path / name).write_text("text")


def test_a_lists_draft_goes_with_the_next_write(tmp_path):
    Page.named(tmp_path, "shopping").add("milk")
    kill_before_renaming(f"Page.named(Path({str(tmp_path)!r}), 'shopping').add('eggs')", "shopping.md")
    assert len(names(tmp_path)) == 2
    Page.named(tmp_path, "to-do").add("call")
    assert names(tmp_path) == {"shopping.md", "to-do.md"}
    assert Page.named(tmp_path, "shopping").items() == ["milk"]


def test_a_lists_draft_goes_at_the_start(tmp_path):
    Page.named(lists := tmp_path / "lists", "shopping").add("milk")
    kill_before_renaming(f"Page.named(Path({str(lists)!r}), 'shopping').add('eggs')", "shopping.md")
    voiced_notes.on_start(SimpleNamespace(settings=voiced_notes.Settings(folder=tmp_path)))
    assert names(lists) == {"shopping.md"}


def test_drafts_of_settings_and_keys_go_with_the_next_save(tmp_path):
    file = tmp_path / "config.toml"
    for name in ("config.toml", ".env"):
        kill_before_renaming(f"save(Path({str(file)!r}), {{'llm.model': 'a'}}, {{'A_API_KEY': 'secret'}})", name)
    save(file, {"llm.model": "b"}, {})
    assert names(tmp_path) == {"config.toml"}
    assert file.read_text() == '[llm]\nmodel = "b"\n'
