"""The core's messages, and the code that says them."""

import re
from pathlib import Path

import voiced
from voiced import language

CODE = "\n".join(file.read_text("utf-8") for file in Path(voiced.__file__).parent.rglob("*.py"))


def ids(code):
    files = (language.load(code).folder / "messages").iterdir()
    return [name for file in files for name in re.findall(r"(?m)^([\w-]+) =", file.read_text("utf-8"))]


def test_every_language_has_each_message_that_is_said_exactly_once():
    said = set(re.findall(r"""\bsay\(\s*["']([a-z-]+)["']""", CODE))
    for code in language.folders():
        assert said <= set(known := ids(code))
        assert len(known) == len(set(known))
