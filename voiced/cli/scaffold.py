"""`voiced new`: a plugin's package, ready to test and install."""

import re
import shlex
import sys
from pathlib import Path
from string import Template

from voiced.config.schema import plugin_key
from voiced.errors import VoicedError

TEMPLATE = Path(__file__).with_name("template")
FILES = {
    "pyproject.toml": "pyproject.toml.in",
    "README.md": "README.md.in",
    "voiced_$name/__init__.py": "plugin.py.in",
    "test_$name.py": "test.py.in",
}


def create(given: str) -> None:
    name = plugin_key(given).removeprefix("voiced_")
    if not re.fullmatch(r"[a-z]([a-z0-9_]{0,38}[a-z0-9])?", name) or name in ("voiced", "agent"):
        raise VoicedError(
            f'"{given}" cannot name a plugin. Use letters, digits and hyphens, as in: voiced new my-lights'
        )
    package = f"voiced-{name.replace('_', '-')}"
    fields = {"name": name, "package": package, "words": name.replace("_", " ")}
    try:
        (folder := Path(package)).mkdir()
        for target, source in FILES.items():
            file = folder / Template(target).substitute(fields)
            file.parent.mkdir(exist_ok=True)
            file.write_text(Template((TEMPLATE / source).read_text()).substitute(fields))
    except FileExistsError:
        raise VoicedError(f"{package} already exists. Choose another name, or move it away.") from None
    except OSError as error:
        raise VoicedError(f"Cannot write {package}: {error.strerror}. Run this in a folder of your own.") from error
    python = shlex.quote(sys.executable)
    print(f"Made {package}. Its code is in voiced_{name}/__init__.py.\n")
    print(f"  Try it:      voiced dev {package}")
    print(f"  Test it:     {python} -m pytest {package}")
    print(f"  Install it:  uv pip install --python {python} ./{package}")
