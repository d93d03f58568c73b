"""The model that runs in this process: SmolLM3 once that is downloaded, and until then the starter."""

import logging
from collections.abc import AsyncGenerator, Callable, Iterator, Sequence
from contextlib import closing
from contextvars import copy_context
from typing import Any, TypeVar

from voiced.answers import topics
from voiced.backends import Model, ModelRequest, Usage
from voiced.common.inference import Workers
from voiced.common.resident import Resident
from voiced.config import Config
from voiced.errors import VoicedError
from voiced.language import current, say
from voiced.language.language import DEFAULT
from voiced.language.sentence_ends import sentence_end
from voiced.llm.embedded import remit
from voiced.llm.embedded.certainty import vouched_for
from voiced.llm.embedded.chat import Message
from voiced.llm.embedded.network import State
from voiced.llm.embedded.remit import Remit
from voiced.llm.embedded.writer import Piece, Writer, chances
from voiced.llm.prompt import system_prompt
from voiced.weights.cache import language_model
from voiced.weights.large import SMOLLM3

log = logging.getLogger(__name__)

T = TypeVar("T")

STARTER = "HuggingFaceTB/SmolLM2-360M-Instruct"
IDLE_SECONDS = 540


def repository_of(model: str) -> str:
    """For a name such as "embedded" or "embedded/OWNER/NAME"."""
    return model.partition("/")[2] or (SMOLLM3.repository if SMOLLM3.is_downloaded else STARTER)


class EmbeddedModel(Model):
    """It calls no tools. It is loaded when it is needed, and its memory goes back when it is idle."""

    local = True
    supports_tools = False

    def __init__(self, config: Config) -> None:
        self._setting, self._system = config.llm.model, system_prompt(config.agent)
        self._only_a_fallback = config.llm.model == config.llm.fallback_model
        self._workers, small = Workers("embedded"), config.llm.model.partition("/")[2] or STARTER
        self._small = Resident(lambda: Writer(language_model(small)), self._workers, IDLE_SECONDS)
        self._large = Resident(lambda: Writer(SMOLLM3.checked_folder(), self._opening), self._workers, IDLE_SECONDS)
        self._opening: State | None = None
        """The large model's instructions. They outlast it, as reading them takes as long as loading it."""

    @property
    def is_large(self) -> bool:
        return repository_of(self._setting) == SMOLLM3.repository

    async def start(self) -> None:
        if (name := repository_of(self._setting)) == STARTER and not self._only_a_fallback:
            log.info("Replies come from a small starter model, which knows little. `voiced models` has a larger one.")
        await self._workers.run(SMOLLM3.get if self.is_large else lambda: language_model(name))
        if not self.is_large:
            writer, _ = await self._writer()
            await self._finish(writer.read(writer.chat.prompt([{"role": "system", "content": self._system}], False)))

    async def close(self) -> None:
        self._small.release()
        self._large.release()

    async def stream(self, request: ModelRequest) -> AsyncGenerator[str | Usage, None]:
        language, topic = current(), ""
        if request.only_if_sure and not self._knows(language.code):
            raise await self._run(remit.in_an_unknown_language, request.messages, language.code in SMOLLM3.languages)
        if request.only_if_sure:
            topic = await self._run(remit.topic_of, request.messages) if language.has_a_folder else topics.FACT
        if topic:  # Before the model is loaded for nothing.
            remit.bar_for(topic, remit.question_in(request.messages), remit.LARGE if self.is_large else remit.SMALL)
        writer, its_remit = await self._writer()
        texts = self._answer(writer, its_remit, request, topic) if topic else self._reply(writer, request)
        while (text := await self._run(next, texts, None)) is not None:
            if text:
                yield text
        yield writer.usage

    async def continuations(self, prompt: str, endings: Sequence[str]) -> list[float]:
        """The chance that the large model would go on from a plain text with each of these, by its first token."""
        writer, its_remit = await self._writer()
        if not its_remit.is_large:
            return [0] * len(endings)
        shares = chances((await self._finish(writer.read(writer.chat.encode(writer.chat.as_text(prompt))))).logits)
        return [float(shares[writer.chat.encode(ending)[0]]) for ending in endings]

    def _knows(self, code: str) -> bool:
        """A model that the user has named is taken to know their language."""
        known = {STARTER: [DEFAULT], SMOLLM3.repository: SMOLLM3.languages}
        return code in known.get(repository_of(self._setting), [code])

    async def _writer(self) -> tuple[Writer, Remit]:
        if self.is_large and (writer := await self._large.get()):
            self._small.release()
            return writer, remit.LARGE
        self._large.release()
        if not (writer := await self._small.get()):
            raise VoicedError(self._small.fault)
        return writer, remit.SMALL

    def _reply(self, writer: Writer, request: ModelRequest) -> Iterator[str]:
        system, *history, last = request.messages
        pieces = writer.write([system, *writer.recent(history), last], request.max_tokens, request.temperature)
        return (piece.text for piece in pieces)

    def _answer(self, writer: Writer, its_remit: Remit, request: ModelRequest, topic: str) -> Iterator[str]:
        """A fact is one sentence, which is held back until the model is known to be sure of it."""
        system, *history, _ = request.messages
        bar = remit.bar_for(topic, question := remit.question_in(request.messages), its_remit)
        history = writer.recent(history) if remit.leans_on_history(question, topic) else []
        if bar and not history and remit.lacks_a_subject(question):
            raise remit.declined(topic, question)
        opening = self._terse(system) if bar and its_remit.is_large and topic != topics.ABOUT else [system]
        if opening[1:]:
            yield from (piece.text for piece in self._read_the_opening(writer))
        messages, held = [*opening, *history, {"role": "user", "content": question}], list[Piece]()
        with closing(writer.write(messages, request.max_tokens, None if bar else request.temperature)) as pieces:
            if bar or not its_remit.is_large:
                for piece in pieces:
                    held.append(piece)
                    if sentence_end(_text(held), len(_text(held)) - len(_text(held).lstrip()), finished=False):
                        break
                    yield ""
                text = _text(held)
                length = sentence_end(text, len(text) - len(text.lstrip()), finished=True) or 0
                if not (sentence := vouched_for(question, held, length, bar, its_remit.leeway)):
                    raise remit.declined(topic, question)
                yield text if not bar else f"{sentence} {say('check-that')}" if topic == topics.CARE else sentence
            if not bar:
                yield from (piece.text for piece in pieces)

    def _read_the_opening(self, writer: Writer) -> Iterator[Piece]:
        tokens = writer.chat.prompt(self._terse({"role": "system", "content": self._system}), for_a_reply=False)
        if not self._opening or self._opening.tokens != tokens:
            self._opening = yield from writer.read(tokens)

    def _terse(self, system: Message) -> list[Message]:
        """A bare answer is judged and spoken a second sooner. Plugins' lines come last, as the rest has been read."""
        shown = [
            {"role": role, "content": text}
            for pair in current().data["models"]["bare_answers"]
            for role, text in zip(("user", "assistant"), pair, strict=True)
        ]
        if not str(system["content"]).startswith(self._system):
            return [system, *shown]
        added = str(system["content"]).removeprefix(self._system).strip()
        told = [{"role": "user", "content": added}, {"role": "assistant", "content": say("noted")}] if added else []
        return [{"role": "system", "content": self._system}, *shown, *told]

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        """In the turn's language."""
        return await self._workers.run(copy_context().run, work, *arguments)

    async def _finish(self, steps: Iterator[Piece]) -> Any:
        """What a generator returns. Other work can come between its steps."""

        def step() -> tuple[bool, Any]:
            try:
                return False, next(steps)
            except StopIteration as end:
                return True, end.value

        while not (outcome := await self._run(step))[0]:
            pass
        return outcome[1]


def _text(pieces: list[Piece]) -> str:
    return "".join(piece.text for piece in pieces)
