"""One plugin: what it brings, and how it is faring."""

import asyncio
import inspect
import logging
import sysconfig
import threading
import time
import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pluggy
from pydantic import BaseModel, ValidationError

from voiced import hookspecs
from voiced.common.threads import LoopThread, in_thread
from voiced.config.schema import Profile, agent_key
from voiced.errors import VoicedError, nearest
from voiced.language import current
from voiced.masking import Masker
from voiced.plugins.sources import Source
from voiced.plugins.supervisor import Supervisor
from voiced.routines.tool import RoutineTool, RunRoutine
from voiced.store.announcements import Announcements
from voiced.store.database import Database
from voiced.store.state import PluginState
from voiced.tools.context import Context
from voiced.tools.controls import Controls
from voiced.tools.errands import Errands
from voiced.tools.requests import requests_in
from voiced.tools.signature import mistakes
from voiced.tools.tool import ToolSpec

if TYPE_CHECKING:
    from voiced.intents.sentences import Sentence

log = logging.getLogger(__name__)

LOAD_SECONDS = 10
CLOSING_SECONDS = 0.3
MOST_OVERRUNS, SUSPEND_SECONDS = 3, 60
"""A hook that overruns this many times in a row fails at once for a while, so that it cannot slow every turn."""
MOST_PROBLEMS, PROBLEM_SECONDS = 5, 600
"""How long `voiced status` shows a problem after it last came up."""
GUARDS = ("filter_request", "approve_tool")
BACKENDS = ("register_transcribers", "register_wake_detectors", "register_synthesizers", "register_models")
SPECS = {
    name: list(inspect.signature(function).parameters)
    for name, function in vars(hookspecs).items()
    if hasattr(function, "voiced_spec")
}
OURS, PYTHONS = str(Path(hookspecs.__file__).parent) + "/", sysconfig.get_path("stdlib")


@dataclass
class Hook:
    """One plugin's implementation of one hook."""

    plugin: "Plugin"
    name: str
    function: Callable[..., Any]
    wants: tuple[str, ...]
    rank: int
    """Its place in the order, from `tryfirst` and `trylast`."""
    overruns: int = 0
    overran_at: float = 0

    @cached_property
    def is_async(self) -> bool:
        return inspect.iscoroutinefunction(self.function)

    def run(self, arguments: Mapping[str, Any], seconds: float) -> Any:
        """Call the hook and save the plugin's state. Blocks."""
        result = self.plugin.thread.finish(self._call(arguments), seconds)
        self.plugin.state.save()
        return result

    async def run_async(self, arguments: Mapping[str, Any]) -> Any:
        """Like `run`, for an async hook on the plugin's own loop."""
        if self.name == "on_start":
            self.plugin.supervisor.starting()
        result = await self._call(arguments)
        self.plugin.state.save()
        return result

    def _call(self, arguments: Mapping[str, Any]) -> Any:
        if self.plugin.error:
            raise VoicedError("the plugin did not load")
        if self.overruns >= MOST_OVERRUNS and time.monotonic() < self.overran_at + SUSPEND_SECONDS:
            raise VoicedError("it keeps overrunning, and is being rested")
        return self.function(**{key: self.plugin.context if key == "context" else arguments[key] for key in self.wants})


@dataclass(frozen=True)
class Services:
    """What voiced provides to every plugin."""

    database: Database
    announcements: Announcements
    masker: Masker
    controls: Callable[[], Controls]
    errands: Callable[[], Errands]
    run_routine: RunRoutine
    languages: Sequence[str]


class Plugin:
    """A plugin's hooks, tools, agents and backends, with its thread, its state and its faults."""

    def __init__(self, source: Source, settings: Any, services: Services, thread: LoopThread | None = None) -> None:
        self.source, self.name, self.state = source, source.name, PluginState(services.database, source.name)
        self.context = Context(
            settings,
            self.state,
            self.name,
            services.announcements,
            services.masker,
            services.controls,
            self.report,
            services.errands,
        )
        self._languages = services.languages
        self.supervisor = Supervisor(self._task_died, self._run_hook, self.context.live)
        self.thread = thread or LoopThread(task_factory=self.supervisor)
        self.hooks: dict[str, Hook] = {}
        self.specs: list[ToolSpec] = []
        self._sentences: dict[str, list[Sentence]] = {}
        self.agents: dict[str, Profile] = {}
        self.commands: dict[str, Callable[..., Any]] = {}
        self.backends: dict[str, dict[str, Callable[..., Any]]] = {}
        self.about = ""
        """The first line of its module's docstring."""
        self.package = ""
        self.locale: Path | None = None
        """The folder of its languages, if it is a package."""
        self.error = ""
        """Why it is left out."""
        self.faults, self.last_fault = 0, ""
        self.connecting = False
        self._masker, self._run_routine = services.masker, services.run_routine
        self._lock = threading.Lock()
        self._problems: dict[str, float] = {}

    @property
    def problems(self) -> list[str]:
        """What has lately gone wrong with no turn to report it."""
        recent = time.monotonic() - PROBLEM_SECONDS
        return [f"The plugin {self.name}: {problem}" for problem, when in [*self._problems.items()] if when > recent]

    @property
    def checked_settings(self) -> BaseModel | None:
        """Its settings, if it has a schema and they have passed it."""
        return settings if isinstance(settings := self.context.settings, BaseModel) else None

    @property
    def health(self) -> str:
        return "left out" if self.error else "faulty" if self.last_fault else "connecting" if self.connecting else "ok"

    @property
    def gives_way(self) -> bool:
        return self.source.bundled

    def load(self) -> None:
        """Load the plugin, or drop it if that fails. Blocks for up to `LOAD_SECONDS`."""
        try:
            in_thread(self._load).result(LOAD_SECONDS)
        except TimeoutError:
            self.drop(f"It took more than {LOAD_SECONDS} s to load. Move slow work into on_start.")
        except Exception as error:
            self.drop(self.describe(error))

    def drop(self, reason: str) -> None:
        """Leave the plugin out. Its guard hooks stay and fail, so a broken privacy filter lets no data through."""
        self.error = reason
        code = b"" if self.hooks else self.source.code()
        guards = [name for name in GUARDS if name in self.hooks or f"def {name}(".encode() in code]
        self.hooks = {name: Hook(self, name, object, (), 0) for name in guards}

    async def end_tasks(self) -> None:
        """Cancel what `on_start` began, and wait briefly for it to tidy up."""
        await asyncio.wait([asyncio.wrap_future(self.thread.start(self.supervisor.clear()))], timeout=CLOSING_SECONDS)

    def offer(self, specs: list[ToolSpec]) -> None:
        self.specs, self._sentences = specs, {}
        self.sentences()  # A mistake in one is a fault of loading.

    def sentences(self) -> list["Sentence"]:
        """Those of its tools, in the turn's language."""
        if (code := current().code) not in self._sentences:
            made = []
            for spec in self.specs:
                for template, fixed in spec.templates:
                    from voiced.intents.sentences import Sentence  # Without any, hassil is not worth its memory.

                    made.append(Sentence(spec, template, fixed, self))
            self._sentences[code] = made
        return self._sentences[code]

    def note_fault(self, where: str, error: BaseException | str) -> str:
        fault = f"{where}: {self._masker.for_report(error) if isinstance(error, str) else self.describe(error)}"
        with self._lock:
            self.faults, repeated, self.last_fault = self.faults + 1, fault == self.last_fault, fault
        message = f"The plugin {self.name} failed in {fault}"
        if not repeated:
            gist = f"The plugin {self.name} failed in {where}. `voiced plugins` says how."  # That may quote the user.
            log.warning("%s", message, extra={"gist": message if isinstance(error, str) else gist})
        return message

    def report(self, problem: str) -> None:
        if (problem := self._masker.for_report(problem)) not in self._problems:
            self.note_fault("the background", VoicedError(problem))
        self._problems = dict([*self._problems.items(), (problem, time.monotonic())][-MOST_PROBLEMS:])

    def _task_died(self, error: BaseException, restartable: bool) -> None:
        self.report(f"A task died{', and is being restarted' * restartable}. {self.describe(error)}")

    async def _run_hook(self, name: str) -> None:
        if hook := self.hooks.get(name):
            await (hook.run_async({}) if hook.is_async else asyncio.to_thread(hook.run, {}, LOAD_SECONDS))

    def describe(self, error: BaseException) -> str:
        """The error on one line, with its place in the plugin's own code."""
        cause = mistakes(error) if isinstance(error, ValidationError) else error  # Its own text quotes parts of values.
        text = str(error) if isinstance(error, VoicedError) else f"{type(error).__name__}: {cause}"
        plugin_frames = [
            frame for frame in traceback.extract_tb(error.__traceback__) if _is_plugin_code(frame.filename)
        ]
        if plugin_frames and not isinstance(error, VoicedError | SyntaxError):
            frame = [frame for frame in plugin_frames if frame.filename == plugin_frames[0].filename][-1]
            text += f" ({Path(frame.filename).name}, line {frame.lineno})"
        text = " ".join(self._masker.for_report(text).split())[:500]
        return text if text.endswith((".", "?")) else f"{text}."

    def _load(self) -> None:
        self._register(module := self.source.load())
        if folders := getattr(module, "__path__", ()):
            self.package, self.locale = module.__name__, Path(folders[0], "locale")  # type: ignore[attr-defined]
        self.about = (module.__doc__ or "").strip().partition("\n")[0]
        if shape := self._collect("register_settings"):
            table, checked = self.context.settings, self._settings(shape)
            self.context = replace(self.context, settings=checked)
            self._masker.learn(checked)
            self._masker.withhold(self.name, table, checked)
        routines = [RoutineTool(routine, self._run_routine) for routine in self._listed("register_routines")]
        tools = [*self._listed("register_tools"), *routines]
        requests = requests_in(self.locale, self.package, self._languages) if self.locale else {}
        self.offer([replace(ToolSpec.of(given, requests), settings=self.context.settings) for given in tools])
        if unknown := requests.keys() - {spec.name for spec in self.specs}:
            raise VoicedError(f"Its locale has requests for {min(unknown)}, which is not one of its tools.")
        self.agents = {agent_key(key): _profile(key, t) for key, t in (self._collect("register_agents") or {}).items()}
        self.commands = {run.__name__.replace("_", "-"): run for run in self._collect("register_commands") or ()}
        for hook in BACKENDS:
            self.backends[hook] = {name.lower(): factory for name, factory in (self._collect(hook) or {}).items()}

    def _settings(self, shape: Any) -> Any:
        known = [field.alias or name for name, field in shape.model_fields.items()]
        for key in self.context.settings:
            if known and key not in known and shape.model_config.get("extra") != "allow":
                raise VoicedError(f"There is no setting plugins.{self.name}.{key}. Did you mean {nearest(key, known)}?")
        try:
            return shape.model_validate(self.context.settings)
        except ValidationError as error:
            raise VoicedError(f"Check [plugins.{self.name}] in the config: {mistakes(error)}") from None

    def _listed(self, name: str) -> Sequence[Any]:
        if not isinstance(found := self._collect(name) if name in self.hooks else [], list | tuple):
            raise VoicedError(f"{name} must return a list")
        return found

    def _collect(self, name: str) -> Any:
        return hook.run({}, LOAD_SECONDS) if (hook := self.hooks.get(name)) else None

    def _register(self, module: object) -> None:
        manager = pluggy.PluginManager("voiced")  # One each, as a failed `register` would leave its hooks behind.
        manager.register(module)
        complaint = ""
        for caller in manager.get_hookcallers(module) or ():
            for found in caller.get_hookimpls():
                name, allowed = caller.name, SPECS.get(caller.name)
                if allowed is None:
                    if not found.optionalhook:
                        complaint = f"There is no hook {name}. Did you mean {nearest(name, SPECS)}?"
                    continue
                wants = (*found.argnames, *(given for given in found.kwargnames if given in allowed))
                self.hooks[name] = Hook(self, name, found.function, wants, found.trylast - found.tryfirst)
                if unknown := set(wants) - set(allowed):
                    complaint = f"{name} has no argument {min(unknown)}. It has: {', '.join(allowed) or 'none'}"
                if found.wrapper or found.hookwrapper:
                    complaint = f"{name} is a wrapper, which voiced does not run. Make it a plain hook"
        if complaint:
            raise VoicedError(complaint)
        if not self.hooks:
            raise VoicedError("It implements no hook. Put @hookimpl on a function such as register_tools")


def _profile(name: str, table: Mapping[str, Any]) -> Profile:
    try:
        return Profile.model_validate(table)
    except ValidationError as error:
        raise VoicedError(f"Check its agent {name}: {mistakes(error)}") from None


def _is_plugin_code(file: str) -> bool:
    return not file.startswith((OURS, "<")) and ("-packages" in file or not file.startswith(PYTHONS))
