"""`voiced new` and `voiced routine new`: a plugin's package or a routine's file, ready to try."""

import re
import shlex
import sys
from pathlib import Path
from string import Template

from voiced.config.schema import plugin_key
from voiced.errors import VoicedError
from voiced.paths import routines_path

TEMPLATE = Path(__file__).with_name("template")
NAME = re.compile(r"[a-z]([a-z0-9_]{0,38}[a-z0-9])?")
FILES = {
    "pyproject.toml": "pyproject.toml.in",
    "README.md": "README.md.in",
    "voiced_$name/__init__.py": "$kind.py.in",
    "test_$name.py": "test_$kind.py.in",
}
LOCALE = {
    "voiced_$name/locale/__init__.py": "locale.py.in",
    "voiced_$name/locale/en/messages.ftl": "en.ftl.in",
    "voiced_$name/locale/de/messages.ftl": "de.ftl.in",
    "voiced_$name/locale/de/requests.toml": "de.toml.in",
}


def create(given: str, with_routine: bool) -> None:
    name = plugin_key(given).removeprefix("voiced_")
    if not NAME.fullmatch(name) or name in ("voiced", "agent"):
        raise VoicedError(
            f'"{given}" cannot name a plugin. Use letters, digits and hyphens, as in: voiced new my-lights'
        )
    package, words = f"voiced-{name.replace('_', '-')}", name.replace("_", " ")
    kind, example = ("routine", "write a toast to Ada") if with_routine else ("plugin", "say hello to Ada")
    fields = {"name": name, "package": package, "words": words, "kind": kind, "example": example}
    try:
        (folder := Path(package)).mkdir()
        for target, source in (FILES if with_routine else FILES | LOCALE).items():
            file = folder / Template(target).substitute(fields)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(_filled(Template(source).substitute(fields), fields), "utf-8")
    except FileExistsError:
        raise VoicedError(f"{package} already exists. Choose another name, or move it away.") from None
    except OSError as error:
        raise VoicedError(f"Cannot write {package}: {error.strerror}. Run this in a folder of your own.") from error
    python = shlex.quote(sys.executable)
    print(f"Made {package}. Its code is in voiced_{name}/__init__.py.\n")
    print(f"  Try it:      voiced dev {package}")
    print(f"  Test it:     {python} -m pytest {package}")
    print(f"  Install it:  uv pip install --python {python} ./{package}")


def create_routine(given: str) -> None:
    if not NAME.fullmatch(name := plugin_key("_".join(given.split()))):
        raise VoicedError(f'"{given}" cannot name a routine. Use letters, digits and hyphens, as in: tea-time')
    file = routines_path() / f"{name}.toml"
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("x") as new:
            new.write(_filled("routine.toml.in", {"name": name, "words": name.replace("_", " ")}))
    except FileExistsError:
        raise VoicedError(f"{file} already exists. Edit it, or choose another name.") from None
    except OSError as error:
        raise VoicedError(f"Cannot write {file}: {error.strerror}. Check the folder's permissions.") from error
    print(f"Made {file}. A running daemon takes it up on `voiced reload`.\n\n  Try it:  voiced routine run {name}")


def _filled(source: str, fields: dict[str, str]) -> str:
    return Template((TEMPLATE / source).read_text("utf-8")).substitute(fields)
