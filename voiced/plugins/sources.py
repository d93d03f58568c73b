"""Where plugins come from: entry points, the user's hooks and routines, and the handlers that ship with voiced."""

import importlib
import logging
import sys
import tomllib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from types import SimpleNamespace

from voiced.common.text_files import encoding_of, text_in
from voiced.config import Config
from voiced.config.schema import plugin_key
from voiced.errors import VoicedError, nearest
from voiced.hookspecs import hookimpl
from voiced.paths import hooks_path, routines_path

log = logging.getLogger(__name__)

HANDLERS = Path(__file__).with_name("handlers")


@dataclass(frozen=True)
class Source:
    """Where a plugin comes from, and how to load it."""

    name: str
    load: Callable[[], object]
    version: str = ""
    path: Path | None = None
    """The file or folder whose change calls for a reload."""
    module: str = ""
    bundled: bool = False
    """It comes with voiced, so its tools give way to the user's."""

    def code(self) -> bytes:
        """The plugin's source code, if it can be found without running it."""
        with suppress(Exception):
            spec = find_spec(self.module) if self.module else None
            return Path((spec and spec.origin) or self.path or "").read_bytes()
        return b""

    @classmethod
    def of(cls, plugin: object) -> "Source":
        """The source for a module or object that a program gave us."""
        if isinstance(plugin, str):
            raise VoicedError(f'Import the plugin and give its module, not the name "{plugin}".')
        name = getattr(plugin, "__name__", type(plugin).__name__).rpartition(".")[2]
        return cls(plugin_key(name).removeprefix("voiced_"), lambda: plugin)


def discover(config: Config, project: Path | None = None) -> list[Source]:
    """Find the plugins. Of two with one name, a project wins over a file, a file over a package, and that over ours."""
    found = [
        *shipped(config),
        *sorted(_installed(), key=lambda source: not source.bundled),
        *map(_file, _files(hooks_path())),
        *map(_routine, _files(routines_path(), ".toml")),
        *(_project(project) if project else ()),
    ]
    sources = {source.name: source for source in found}
    for name in config.plugins.enable:
        if name not in sources:
            known = [*sources, *(file.stem for file in _files(HANDLERS))]
            raise VoicedError(f'plugins.enable: there is no plugin "{name}". Did you mean "{nearest(name, known)}"?')
    return [sources[name] for name in sorted(sources, key=lambda name: (name.startswith("routines."), name))]


def given_sources(config: Config, plugins: Sequence[object] | None) -> list[Source]:
    """The sources for the modules or objects that a program gives. None means the installed plugins."""
    return discover(config) if plugins is None else [*shipped(config), *map(Source.of, plugins)]


def warn_of_strays(config: Config, sources: list[Source]) -> None:
    """Log the config's names that match no plugin. It is only a warning, as the plugin may have been uninstalled."""
    settings, known = config.plugins, [*(source.name for source in sources), *(file.stem for file in _files(HANDLERS))]
    for name in {*(settings.model_extra or ()), *settings.order, *settings.disable}.difference(known):
        log.warning('[plugins] names "%s", which is not installed. Did you mean "%s"?', name, nearest(name, known))


def shipped(config: Config) -> list[Source]:
    return [_file(file) for file in _files(HANDLERS) if file.stem in config.plugins.enable]


def is_project(folder: Path) -> bool:
    with suppress(VoicedError):
        return bool(list(_project(folder)))
    return False


def _installed() -> Iterator[Source]:
    for entry in entry_points(group="voiced"):
        name, version = (entry.dist.name, entry.dist.version) if entry.dist else ("", "")
        yield Source(plugin_key(entry.name), entry.load, version, None, entry.module, bundled=name == "voiced")


def _files(folder: Path, suffix: str = ".py") -> list[Path]:
    return sorted(file for file in folder.glob("[!_.]*") if file.suffix.lower() == suffix)


def _routine(file: Path) -> Source:
    """Make a routine's file a plugin of its own, so that it is loaded, reported and reloaded like any other."""

    def load() -> object:
        from voiced.routines.files import read_routine

        routine = read_routine(file)
        return SimpleNamespace(__doc__=routine.description, register_routines=hookimpl(lambda: [routine]))

    return Source(f"routines.{plugin_key(file.stem)}", load, path=file.resolve())


def _file(file: Path) -> Source:
    return Source(plugin_key(file.stem).removeprefix("voiced_"), partial(_import_file, file), path=file.resolve())


def _import_file(file: Path) -> object:
    name = f"voiced_hook_{file.stem}"  # A file called redis.py must not hide the package.
    spec = spec_from_file_location(name, file.with_suffix(".py"))
    assert spec
    module = sys.modules[name] = module_from_spec(spec)
    data = file.read_bytes()  # Cached bytecode misses a second save in a second.
    exec(compile(data if encoding_of(data).startswith("utf-8") else text_in(file), file, "exec"), vars(module))
    return module


def _project(path: Path) -> Iterator[Source]:
    """The plugins under development at a path: a single file, or a package that need not be installed."""
    if path.is_file():
        yield _routine(path) if path.suffix.lower() == ".toml" else _file(path)
        return
    try:
        project = tomllib.loads(text_in(path / "pyproject.toml"))["project"]
        entries = project["entry-points"]["voiced"].items()
    except (VoicedError, ValueError, KeyError) as error:
        raise VoicedError(
            f"{path} is not a plugin ({error!r}). Give a .py file, or a folder such as `voiced new` makes."
        ) from error
    for name, target in entries:
        entry = EntryPoint(name, target, "voiced")
        load = partial(_import_afresh, path.resolve(), entry)
        yield Source(plugin_key(name), load, project.get("version", ""), path.resolve(), entry.module)


def _import_afresh(folder: Path, entry: EntryPoint) -> object:
    sys.dont_write_bytecode = True
    sys.path[:0] = [str(root) for root in (folder, folder / "src") if str(root) not in sys.path]
    package = entry.module.partition(".")[0]
    for name in [name for name in sys.modules if name.partition(".")[0] == package]:
        del sys.modules[name]
    importlib.invalidate_caches()
    return entry.load()
