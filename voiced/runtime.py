"""Builds every part from a config. The daemon, the library, the worker and the commands all start here."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from voiced import events
from voiced.agent.controls import AgentControls
from voiced.agent.core import AgentCore
from voiced.agent.errands import ErrandRunner
from voiced.agent.history import History
from voiced.agent.toolbox import Toolbox
from voiced.agent.turn import Turn
from voiced.agent.turn_io import TurnIO
from voiced.agent.understanding import prepare_for_questions
from voiced.agent.undo import undo_last_change
from voiced.backends import Model
from voiced.common.event_bus import EventBus
from voiced.common.lazy import Lazy
from voiced.common.screen_lock import ScreenLock
from voiced.config import Config
from voiced.errors import VoicedError, explain
from voiced.jobs.manager import JobManager
from voiced.jobs.routines.judge import Judge
from voiced.jobs.routines.runner import RoutineRunner
from voiced.jobs.routines.schedules import RoutineSchedules
from voiced.language import Language, choose, load, speaking, wake_phrase
from voiced.language.detection import Detector
from voiced.llm.fallback import ModelPool
from voiced.llm.prompt import Situation, system_prompt
from voiced.masking import Masker
from voiced.multiagent.dispatcher import Dispatcher
from voiced.multiagent.registry import AgentRegistry
from voiced.multiagent.router import Router
from voiced.multiagent.task import TaskServices
from voiced.multiagent.tasks import Tasks
from voiced.plugins.manager import Plugins
from voiced.plugins.plugin import Services
from voiced.plugins.sources import Source
from voiced.store.announcements import Announcements
from voiced.store.database import Database
from voiced.store.runs import Checkpoints
from voiced.store.tasks import TaskRows
from voiced.store.traces import Traces
from voiced.tools.controls import Controls

if TYPE_CHECKING:
    from voiced.audio.card import SoundCard
    from voiced.multiagent.queue import Queue
    from voiced.session.backends import SpeechBackends
    from voiced.session.session import Session


@dataclass(frozen=True)
class SessionOptions:
    """The options for a runtime that holds a spoken conversation. Any other runtime loads no audio library."""

    loop: asyncio.AbstractEventLoop
    card: "SoundCard | None" = None
    """The microphone and speaker. By default, the configured devices."""
    background: bool = True
    """Whether the process will last, so that jobs can go on when nobody is waiting for them."""
    is_displayed: Callable[[], bool] = lambda: False
    """Whether a terminal or a chat window is showing the conversation."""


class Runtime:
    """Owns the plugins, models, agents, jobs and session that one config describes."""

    def __init__(
        self,
        config: Config,
        sources: Iterable[Source] | None = None,
        database: Database | None = None,
        *,
        session: SessionOptions | None = None,
        history: History | None = None,
        project: Path | None = None,
        model: Model | None = None,
        tools: Sequence[object] = (),
        is_worker: bool = False,
    ) -> None:
        """Blocks while the plugins load. Each model loads when it is first needed.

        Args:
            sources: The plugins. By default, those that the user has installed.
            database: By default, one in memory.
            project: A plugin under development.
            model: In place of the configured one.
            tools: A program's own, besides the plugins'.
            is_worker: A worker does itself what it delegates, as askers that wait in a queue could fill it.
        """
        self.config, self.project, self.masker = config, project, Masker(config)
        for code in config.listen.languages:
            load(code).check()
        self._detector = Detector(config.listen.languages)
        self.language = choose(config.listen.languages)
        """The user's first, for whatever was not heard in another."""
        self.database = database = database or Database()
        self.events, self.announcements = EventBus(self.masker), Announcements(database)
        self.warm = asyncio.Event()
        """Set once every model has been loaded, or has failed to."""

        # Plugins and the session call back into parts that are built from them, so those two look them up late.
        services = Services(
            database,
            self.announcements,
            self.masker,
            lambda: self.controls,
            lambda: ErrandRunner(self.agent, session.loop if session else None),
            self._run_routine,
            config.listen.languages,
        )
        with speaking(self.language):
            self.plugins = plugins = Plugins(config, sources, project, services)
        self.events.subscribe(lambda event: plugins.hooks.event_queue.send(event))
        try:
            if tools:
                plugins.add_tools(tools)
            if any(spec.tool.undo for spec, _ in plugins.tools.values()):
                plugins.set_builtin_tools("voiced.undo", [undo_last_change])
            self.models = ModelPool(config.for_agent(), plugins.factories("register_models"), model)
            self.agent = self._build_agent(history or History(), session)
            self._session, self.controls = self._build_session(session)
            background = self.session.announcer if session and session.background else None
            on_busy = self.session.set_working if session else lambda _: None
            self.jobs = JobManager(
                self.agent, background, partial(plugins.set_builtin_tools, "voiced.background"), on_busy
            )

            judge = Judge(self.models.get(config.routines.judge_model, config.routines.judge_api_base), database)
            checkpoints = Checkpoints(database, self.announcements, enabled=background is not None)
            self.routines = RoutineRunner(config.routines, plugins, self.agent, self.jobs, judge, checkpoints)

            self.registry = registry = AgentRegistry(self.agent, config.agents, plugins, self.models)
            router = Router(config.router, registry, self.models.get(config.router.model, config.router.api_base))
            self.tasks = self._build_tasks(router, is_worker)
            self.dispatcher = Dispatcher(
                registry, router, self.tasks, self.jobs, partial(plugins.set_builtin_tools, "voiced.team")
            )
        except Exception:
            plugins.close()
            raise

    @property
    def session(self) -> "Session":
        assert self._session, "This runtime was built without SessionOptions."
        return self._session

    @cached_property
    def speech(self) -> "SpeechBackends":
        from voiced.session.backends import SpeechBackends

        return SpeechBackends(self.config.for_agent(), self.plugins)

    @property
    def needed(self) -> list[Lazy[Any]]:
        """The backends that a listening daemon uses."""
        return [*self.speech.for_hearing, *self.speech.voices, self.agent.models.first.backend]

    @property
    def faults(self) -> list[str]:
        """What is wrong with those backends."""
        found = [*(backend.health.fault for backend in self.needed), *self.speech.faults, *self.agent.models.faults]
        return [self.masker(fault) for fault in dict.fromkeys(found) if fault]

    def request_in(self, text: str) -> str:
        """A program's or a command's text, without the wake phrase. The floor does the same for the session's."""
        return wake_phrase.strip_typed(text, self.config.listen.wake_phrase)

    async def language_of(self, text: str) -> Language:
        """That of a program's or a command's text."""
        return await self._detector.of_request(self.request_in(text))

    def new_turn(self, io: TurnIO) -> Turn:
        return Turn(self.agent, io, self.dispatcher)

    def report(self, error: Exception) -> None:
        self.events.publish(events.Failed(self.masker(explain(error))))

    async def load(self, backends: Iterable[Callable[[], Awaitable[object]]]) -> None:
        """Start each in turn. A failure is reported, and the rest go on."""
        for backend in backends:
            try:
                await backend()
            except asyncio.CancelledError:  # Or it was closed as it loaded, as when a plugin restores a chosen voice.
                if (task := asyncio.current_task()) and task.cancelling():
                    raise
            except Exception as error:
                self.report(error)

    async def warm_up(self) -> None:
        """Load every model, so that no request has to wait for one. What a skill needs comes first."""
        if not self.warm.is_set():
            *for_skills, model = self.needed
            with speaking(self.language):
                await asyncio.gather(
                    self.load(backend for backend in for_skills if not backend.health.fault),
                    self.agent.toolbox.warm_up(self.agent.models.has_tools),
                )
            await self.load([*[model] * (not model.health.fault), self.agent.models.prefetch_fallback])
            for language in map(load, self.config.listen.languages):
                with speaking(language):
                    await self.agent.toolbox.warm_up(self.agent.models.has_tools)
                    await self.load([partial(prepare_for_questions, self.agent)])
            specialists = list(self.registry.agents.values())[1:]
            await self.load(self.speech.voice_named(one.profile.voice) for one in specialists if one.profile.voice)
            self.warm.set()

    @asynccontextmanager
    async def started(self) -> AsyncIterator[None]:
        """Run what only a daemon does: `on_start` and `on_stop`, announcements, schedules, and jobs left unfinished."""
        announcer, hooks = self.session.announcer, self.plugins.hooks
        tasks = [asyncio.create_task(work) for work in (hooks.start(), self.plugins.connect())]
        delivering = asyncio.create_task(self.announcements.deliver(announcer.announce))
        try:
            for restore in (self.routines.restore, self.tasks.restore):
                try:
                    await restore(announcer)
                except VoicedError as error:
                    self.database.note_fault(error)
            self.routines.warn_of_strays()
            tasks.append(
                asyncio.create_task(RoutineSchedules(self.routines, self.database, self.report).run(announcer))
            )
            yield
        finally:
            announcer.stop()
            for task in tasks:
                task.cancel()
            try:
                await self.jobs.stop()
                await self.database.flush()
            finally:
                delivering.cancel()  # Only now, so that one which has just been said is deleted.
            self.session.fall_silent()
            await hooks.stop()

    async def close(self) -> None:
        closing = [self._session.close()] if self._session else []
        closing += [self.speech.close()] if "speech" in vars(self) else []
        await asyncio.gather(*closing, self.models.close(), self._close_jobs_and_stores())

    def _build_agent(self, history: History, session: SessionOptions | None) -> AgentCore:
        profile, traces = self.config.agent, Traces(self.database, self.config.trace, self.masker)
        return AgentCore(
            profile=profile,
            system_prompt=system_prompt(profile),
            models=self.models.default,
            toolbox=Toolbox(self.plugins, profile.tools),
            hooks=self.plugins.hooks,
            history=history,
            traces=traces,
            publish=self.events.publish,
            masker=self.masker,
            one_request_at_a_time=bool(session and not session.background),
            situation=Situation(spoken=profile.reply_format != "json") if session else None,
            lock=ScreenLock(bool(session) and self.config.lock.enabled, self.config.lock.allow),
        )

    def _build_session(self, options: SessionOptions | None) -> tuple["Session | None", Controls]:
        if not options:
            return None, AgentControls(self.agent, self.models)
        from voiced.audio.portaudio import PortAudioCard
        from voiced.session.controls import SessionControls
        from voiced.session.session import Session

        card = options.card or PortAudioCard(self.config.listen.device, self.config.voice.device)
        session = Session(options.loop, card, self.speech, self.agent, self.new_turn, options.is_displayed)
        return session, SessionControls(options.loop, self.agent, self.models, session, self.speech, self.announcements)

    def _build_tasks(self, router: Router, is_worker: bool) -> Tasks:
        settings, database = self.config.queue, Database() if is_worker else self.database
        rows, slots = TaskRows(database, self.announcements, self.config), asyncio.Semaphore(settings.concurrency)
        open_queue = (lambda: self._queue) if settings.url.get_secret_value() and not is_worker else None
        return Tasks(
            self.jobs, TaskServices(self.registry, router, database, rows, open_queue, slots, settings.max_tries)
        )

    @cached_property
    def _queue(self) -> "Queue":
        from voiced.multiagent.queue import Queue  # It needs an extra, which may not be installed.

        return Queue(self.config.queue)

    async def _run_routine(self, *call: Any) -> object:
        return await self.routines.run_in_turn(*call)

    async def _close_jobs_and_stores(self) -> None:
        await self.jobs.stop()
        for close in (
            self.plugins.close,
            self.database.close,
            *([self._queue.close] if "_queue" in vars(self) else []),
        ):
            await asyncio.to_thread(close)
