"""What a program, plugin or config can depend on: the names that exist, and those of them that the manual shows.

A line is a name, and then any traits that callers rely on. `python tests/support/surface.py` adds the lines that
today's manual shows to `tests/release/surface.txt`.
"""

import dataclasses
import inspect
import re
import sys
from importlib.metadata import entry_points
from pathlib import Path

import typer.main

import voiced
from voiced import events, hookspecs, parse, testing
from voiced.agent.undo import undo_last_change
from voiced.cli.commands import app
from voiced.config.loading import KEYS
from voiced.config.schema import Profile, Server
from voiced.jobs.tools import RecentJobs
from voiced.plugins.sources import HANDLERS, discover
from voiced.routines import files
from voiced.runtime import Runtime
from voiced.server import agents_api, api, guests_api, routines_api
from voiced.tools.controls import Controls
from voiced.tools.tool import ToolSpec

PINS = Path(__file__).parents[1] / "release/surface.txt"
ONLY = {
    "Config": [],
    "Guardrail": ["after", "then"],
    "Routine": ["__init__"],
    "Step": ["into", "optional"],
    "Transcript": ["__init__", "language", "text", "unfinished", "words"],
    "do()": ["returning", "using"],
}
"""The other members of these classes are voiced's own, even if the manual uses the same word for something else."""


def signature(name, function):
    yield f"{name}()" + ", async" * inspect.iscoroutinefunction(function)
    parameters = [
        one for one in inspect.signature(function).parameters.values() if one.name != "self" and one.name[0] != "_"
    ]
    for place, one in enumerate(parameters, 1):
        position = f", at {place}" * (one.kind <= one.POSITIONAL_OR_KEYWORD)
        stars = {one.VAR_POSITIONAL: "*", one.VAR_KEYWORD: "**"}.get(one.kind, "")
        yield f"{name}({stars}{one.name}){position}" + ", optional" * (one.default is not one.empty)


def members(name, thing):
    if not inspect.isclass(thing):
        yield from signature(name, thing) if inspect.isroutine(thing) else [name]
        return
    ours = [kind for kind in thing.__mro__ if kind.__module__.startswith("voiced")]
    found = {member for kind in ours for member in (*vars(kind), *inspect.get_annotations(kind))}
    public = [member for member in found if member[0] != "_" or member in ("__init__", "__aenter__", "__enter__")]
    yield name
    for member in ONLY.get(name, public):
        yield from members(f"{name}.{member}", getattr(thing, member, None))


def python():
    named = {name: getattr(voiced, name) for name in voiced.__all__}
    named |= {f"{home.__name__[7:]}.{name}": getattr(home, name) for home in (parse, testing) for name in home.__all__}
    yield from (f"events.{kind.__name__}" for kind in [events.Event, *events.Event.__subclasses__()])
    yield from (f"testing.Conversation.{name}" for name in vars(testing.Conversation()) if name[0] != "_")
    yield from (f"testing.ScriptedModel.{name}" for name in vars(testing.ScriptedModel()) if name[0] != "_")
    for name, thing in (named | {"do()": type(voiced.do("it")), "Context.assistant": Controls}).items():
        yield from members(name, thing)


def hooks():
    for name, spec in vars(hookspecs).items():
        if inspect.isfunction(spec) and hasattr(spec, "voiced_spec"):
            yield from [name, *(f"{name}({argument})" for argument in inspect.signature(spec).parameters)]


def commands(name, command):
    yield name
    for place, argument in enumerate((one for one in command.params if one.param_type_name == "argument"), 1):
        yield f"{name} argument {place}" + ", optional" * (not argument.required)
    yield from (f"{name} {flag}" for one in command.params for flag in one.opts if flag.startswith("-"))
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands(f"{name} {word}", inner)


def routes(home):
    for route in home.routes:
        path = re.sub(r"\{id:.*\}", "{id}", route.path)
        for word in re.findall(r"[:|](\w+)", path) or [""]:
            yield f"{route.method} " + re.sub(r"\{\w+:.*\}", word, path)


def bundled():
    ours = [entry.name for entry in entry_points(group="voiced") if entry.dist.name == "voiced"]
    handlers = [file.stem for file in HANDLERS.glob("*.py")]
    config = voiced.Config.model_validate({"plugins": {"enable": handlers}})
    plugins = Runtime(config, discover(config)).plugins
    for plugin in map(plugins.all.get, ours + handlers):
        yield f"plugin {plugin.name}"
        yield from (f"key plugins.{plugin.name}.{key}" for key in dict(plugin.context.settings))
        yield from tools(plugin.specs)
    plugins.close()


def tools(specs):
    for spec in specs:
        yield f"tool {spec.name}"
        for name in spec.signature.schema["properties"]:
            yield f"tool {spec.name}({name})" + ", optional" * (name not in spec.signature.missing(()))


def built_in():
    """These come and go, so they are built here."""
    return tools(map(ToolSpec.of, [undo_last_change, *RecentJobs(None, None, None).tools()]))


def surface():
    tables = {
        "": files.File,
        "input.NAME.": files.Input,
        "steps.": files.StepTable,
        "guardrails.": files.GuardrailTable,
    }
    kinds = events.Event.__subclasses__()
    groups = {
        "python": python(),
        "hook": hooks(),
        "command": commands("voiced", typer.main.get_command(app)),
        "key": [
            *KEYS,
            *(f"agents.NAME.{key}" for key in Profile.model_fields),
            *(f"mcp.NAME.{key}" for key in Server.model_fields),
        ],
        "routine": (at + (f.alias or key) for at, table in tables.items() for key, f in table.model_fields.items()),
        "route": (line for home in (api, routines_api, agents_api, guests_api) for line in routes(home)),
        "event": [
            *(kind.type for kind in kinds),
            *(f"{kind.type}.{field.name}" for kind in kinds for field in dataclasses.fields(kind)),
        ],
    }
    return {*(f"{group} {line}" for group, lines in groups.items() for line in lines), *bundled(), *built_in()}


def broken(pins, present):
    """The pins whose name has gone, or has lost a trait."""
    traits = {name: set(rest) for name, *rest in (line.split(", ") for line in present)}
    return [pin for pin in pins if (parts := pin.split(", "))[0] not in traits or {*parts[1:]} - traits[parts[0]]]


def shown(lines, pages):
    """Those whose last word is code on a page that has their other words. A place counts only within a call."""
    for page in pages:
        code = "\n".join(re.findall(r"(?s)```.*?```|`[^`]+`|\n## [a-z_]+\n", page))
        words, prose = set(re.findall(r"[\w-]+", code)), page.lower()
        for line in lines:
            group, _, name = line.split(", ")[0].partition(" ")
            name = re.sub(r"\.__\w+|\{\w+\}|NAME| argument \d+|^Context\.(?=assistant)", "", name)
            *owners, last = re.findall(r"[\w-]+", name)
            if last not in words or not all(owner.lower() in prose for owner in owners):
                continue
            if group == "command" and " ".join(name.partition(" -")[0].split()[1:2]) not in code:
                continue
            called = owners[-1] if re.search(r"\([^()]+\)", name) else last
            if (group == "tool" or "__init__" in line) and called not in words:
                continue
            if "__init__" in line and f"{called}(" not in code:
                continue
            yield line if re.search(rf"\b{called}\([^)]*\b{last}\b", code) else re.sub(r", at \d+", "", line)


def merged(*listings):
    """One line for each name, with all its traits."""
    traits = {}
    for name, *rest in (line.split(", ") for lines in listings for line in lines):
        traits.setdefault(name, set()).update(rest)
    return sorted(", ".join([name, *sorted(rest)]) for name, rest in traits.items())


if __name__ == "__main__":
    sys.path.insert(0, str(PINS.parents[1]))
    from support.home import private_home
    from support.manual import pages

    with private_home():
        PINS.write_text("".join(f"{pin}\n" for pin in merged(PINS.read_text().splitlines(), shown(surface(), pages()))))
