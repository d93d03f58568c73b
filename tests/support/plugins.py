"""Plugins made on the spot."""

from types import SimpleNamespace

from voiced import hookimpl

BUNDLED = "briefing calendar chance clock commands desktop home_assistant later maths meetings notes".split()
BUNDLED += "openai_speech podcast self stopwatch timers web words wyoming".split()


def plugin(name="mine", tools=None, **hooks):
    if tools:
        hooks["register_tools"] = lambda: tools
    return SimpleNamespace(__name__=name, **{hook: hookimpl(function) for hook, function in hooks.items()})


def install(folder, name, source):
    """As pip would, for a command run with `folder` on its PYTHONPATH."""
    (folder / f"{name}.py").write_text(source)
    (info := folder / f"{name}-1.0.dist-info").mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[voiced]\n{name} = {name}\n")
