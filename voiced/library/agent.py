"""The agent, for use in a program of your own."""

import asyncio
import inspect
from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

from voiced import events
from voiced.agent.turn_io import TurnIO, User
from voiced.backends import Model
from voiced.common.limits import checked_text
from voiced.config import Config, load_config
from voiced.config.loading import with_settings
from voiced.errors import VoicedError, nearest
from voiced.language import say, speaking
from voiced.plugins.sources import given_sources
from voiced.response import Response
from voiced.runtime import Runtime
from voiced.store.database import Database

if TYPE_CHECKING:
    from voiced.session.standalone import StandaloneVoice

Handler = TypeVar("Handler", bound=Callable[[Any], object])
Ask = Callable[[str], Awaitable[str | bool | None] | str | bool | None]

METADATA = {"id", "name", "type", "version", "description", "capabilities", "custom"}


class Agent:
    """An agent that takes text turns, and with a voice also speaks and listens."""

    def __init__(
        self,
        model: str | Model | None = None,
        *,
        tools: Sequence[object] = (),
        plugins: Sequence[object] | None = (),
        voice: str | bool | None = None,
        ask: Ask | None = None,
        config: Config | None = None,
        database: str | Path | None = None,
        **settings: Any,
    ) -> None:
        """
        Args:
            model: A litellm name, or a `Model`.
            tools: Functions and `Tool`s. Strings among them choose from the plugins' tools.
            plugins: Modules or objects with hooks. None loads the installed ones, as the daemon does.
            voice: A voice's name, or True for the configured one.
            ask: Answers its questions. Without one it asks by voice, or else gets no answer.
            config: The other sections' settings.
            database: A file for traces and plugins' state, which are otherwise kept in memory.
            settings: Any key of `[agent]`.
        """
        if not isinstance(model, str | Model | None) or callable(tools):
            raise VoicedError("Give a model's name or a Model instance, and the tools in a list.")
        named = {"model": model, "voice": voice, "tools": tuple(t for t in tools if isinstance(t, str))}
        settings |= {key: value for key, value in named.items() if value and isinstance(value, str | tuple)}
        config = with_settings(
            config or Config(), {f"agent.{key}": value for key, value in settings.items()}, "Agent()"
        )
        self._runtime = Runtime(
            config,
            given_sources(config, plugins),
            Database(Path(database) if database else None),
            model=model if isinstance(model, Model) else None,
            tools=[given for given in tools if not isinstance(given, str)],
        )
        self._agent = self._runtime.agent
        self._ask = ask
        self._standalone: StandaloneVoice | None = None
        self._one_at_a_time = asyncio.Lock()
        self._tasks: set[asyncio.Future[Any]] = set()
        self._announcer: asyncio.Task[None] | None = None
        if voice or (voice is None and config.agent.voice):
            from voiced.session import standalone  # Only an agent with a voice loads the audio libraries.

            self._standalone = standalone.StandaloneVoice(self._runtime.speech)

    @classmethod
    def from_toml(cls, path: str | Path | None = None, **arguments: Any) -> Self:
        """Make an agent from a config file, by default the daemon's, with the installed plugins."""
        arguments.setdefault("plugins", None)
        return cls(config=load_config(Path(path) if path else None), **arguments)

    @property
    def messages(self) -> list[dict[str, Any]]:
        """A copy of the conversation, in OpenAI's chat format."""
        return deepcopy(self._agent.history.messages)

    @property
    def available_tools(self) -> list[str]:
        """The tools' names. An MCP server's appear once the agent has started."""
        return list(self._agent.tools)

    @property
    def metadata(self) -> dict[str, Any]:
        return self._agent.profile.model_dump(include=METADATA)

    @property
    def can_speak(self) -> bool:
        return self._standalone is not None and self._standalone.has("output")

    @property
    def can_listen(self) -> bool:
        return self._standalone is not None and self._standalone.has("input")

    async def act(self, text: str) -> Response:
        """Answer one request. Cancelling it interrupts the turn."""
        return await self._take_turn(text, lambda _: None)

    async def stream(self, text: str) -> AsyncGenerator[str, None]:
        """Answer one request, yielding the reply as it is written. Closing the generator interrupts the turn."""
        pieces = asyncio.Queue[str | None]()
        turn = asyncio.create_task(self._take_turn(text, pieces.put_nowait))
        turn.add_done_callback(lambda _: pieces.put_nowait(None))
        try:
            while (piece := await pieces.get()) is not None:
                yield piece
            turn.result()
        finally:
            turn.cancel()
            await asyncio.wait([turn])

    def reset(self) -> None:
        """Forget the conversation."""
        self._agent.history.clear()

    async def speak(self, text: str) -> None:
        with speaking(await self._runtime.language_of(text := checked_text(text))):
            await self._voice().speak(text)

    async def listen(self) -> str | None:
        """Record one utterance, and return its words. None after six seconds of silence, or a bare "stop"."""
        return await self._voice().listen()

    def on(self, kind: type[events.Event] | str, handler: Handler | None = None) -> Any:
        """Call a sync or async handler with each event of a class, or of a `type`. It works as a decorator too."""
        kinds = {known.type: known for known in events.Event.__subclasses__()}
        if isinstance(kind, str) and kind not in kinds:
            raise VoicedError(f'There is no event "{kind}". Did you mean "{nearest(kind, kinds)}"?')
        wanted = kinds[kind] if isinstance(kind, str) else kind

        def subscribe(handler: Handler) -> Handler:
            self._runtime.events.subscribe(
                lambda event: self._start(handler(event) if isinstance(event, wanted) else None)
            )
            return handler

        return subscribe(handler) if handler else subscribe

    async def close(self) -> None:
        if self._announcer:
            self._announcer.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._standalone:
            await self._standalone.close()
        await self._runtime.close()

    async def __aenter__(self) -> Self:
        await self._runtime.plugins.connect()
        self._announcer = asyncio.create_task(self._runtime.announcements.deliver(self._announce))
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _take_turn(self, text: str, write: Callable[[str], None]) -> Response:
        async with self._one_at_a_time:
            with speaking(await self._runtime.language_of(text := checked_text(text))):
                io = TurnIO(self._agent.publish, _Program(self, write), self._runtime.request_in(text))
                io.commit()
                turn, heard = self._runtime.new_turn(io), None
                try:
                    await turn.run()
                except asyncio.CancelledError:
                    heard = io.shown.strip()
                    raise
                finally:
                    turn.end(heard, {})
        if turn.error:
            raise turn.error
        return turn.response

    async def _announce(self, text: str, again: bool, private: bool) -> bool:
        async with self._one_at_a_time:
            self._agent.publish(events.Replied(text, False, {}, unprompted=True))
            if self._standalone:
                with suppress(VoicedError):  # The program has had it as an event.
                    await self.speak(text)
        return True

    def _voice(self) -> "StandaloneVoice":
        if not self._standalone:
            raise VoicedError("This agent has no voice. Make it with Agent(voice=True).")
        return self._standalone

    def _start(self, work: object) -> asyncio.Future[Any] | None:
        if not inspect.isawaitable(work):
            return None
        self._tasks.add(task := asyncio.ensure_future(work))
        task.add_done_callback(self._tasks.discard)
        return task


class _Program(User):
    """The calling program in the role of the user: it gets the reply's text, and answers questions."""

    def __init__(self, agent: Agent, write: Callable[[str], None]) -> None:
        self._agent, self._write = agent, write
        self._speech: asyncio.Future[Any] | None = None

    def write(self, text: str) -> None:
        self._write(text)

    def tell(self, line: str) -> None:
        if self._agent._standalone:
            self._speech = self._agent._start(self._agent.speak(line))

    async def answer(self, question: str, yes_or_no: bool) -> str | None:
        agent = self._agent
        if agent._ask:
            answer = agent._ask(question)
            answer = await answer if inspect.isawaitable(answer) else answer
            return say("answer", agrees=answer) if isinstance(answer, bool) else answer
        if not self._speech:
            return None
        await self._speech
        return await agent.listen()
