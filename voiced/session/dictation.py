"""Runs a dictation: from the microphone or a recording, to the plugin that types."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator, Callable
from contextlib import aclosing
from dataclasses import replace

from voiced import events
from voiced.agent.core import AgentCore
from voiced.agent.writing import write
from voiced.audio.capture import Capture
from voiced.audio.vad import is_surely_speech
from voiced.common.samples import Samples
from voiced.dictation.cutter import Cutter, Lull, Piece, pieces_of
from voiced.dictation.stitcher import Heard, Stitcher
from voiced.dictation.writer import Writer
from voiced.errors import TransientError, VoicedError, explain
from voiced.language import choose, current, say, speaking, wake_phrase
from voiced.language.sentence_ends import last_sentence
from voiced.session.backends import SpeechBackends
from voiced.turn_taking import signals

Pieces = asyncio.Queue[tuple[Piece, bool] | None]
"""Each piece, and whether an alarm rang over it. None marks the end."""
PREVIEW_EVERY = 0.7


class Dictation:
    """The one dictation that may be under way. The floor says when it is over."""

    def __init__(
        self,
        capture: Capture,
        speech: SpeechBackends,
        agent: AgentCore,
        signal: Callable[[signals.Signal], None],
        is_ringing: Callable[[], bool],
    ) -> None:
        self._capture, self._speech, self._agent = capture, speech, agent
        self._signal, self._is_ringing = signal, is_ringing
        self._cutter = Cutter()
        self._pieces: Pieces | None = None
        self._writer: Writer | None = None
        self._preview: asyncio.Task[None] | None = None
        self._typing = asyncio.Lock()
        """Held for a whole dictation, so that the next one's words come after its last."""

    @property
    def on(self) -> bool:
        return self._pieces is not None

    @property
    def last(self) -> str:
        """The text of the latest dictation that had any. It is only ever in memory."""
        return self._writer.text if self._writer else ""

    def begin(self, by_hotkey: bool = False) -> AsyncGenerator[Heard | Lull, None]:
        """Start a dictation, ending any that is under way. Closing the generator ends it."""
        self.ended(finish=True)
        self._pieces = pieces = Pieces()
        self._cutter, loop = Cutter(), asyncio.get_running_loop()
        self._capture.tap("dictation", lambda frame, voice: loop.call_soon_threadsafe(self._feed, pieces, frame, voice))
        self._signal(signals.Dictating(True, by_hotkey))
        return self._live(pieces)

    def ended(self, finish: bool) -> None:
        """With `finish`, the words that have not been written yet still are."""
        if pieces := self._pieces:
            self._capture.tap("dictation", None)
            self._end_preview()
            self._pieces, last = None, self._cutter.finish()
            if finish and last is not None:
                pieces.put_nowait((last, False))
            while not (finish or pieces.empty()):
                pieces.get_nowait()
            pieces.put_nowait(None)

    async def type(self, speech: AsyncGenerator[Heard | Lull, None]) -> None:
        """Have a plugin type it. A fault ends the dictation, and is announced."""
        writer = self._new_writer()
        try:
            async with self._typing, aclosing(speech):
                await self._type(writer, speech)
        except Exception as error:
            self._writer = writer if writer.text else self._writer  # Words may have been waiting to be polished.
            self._report(f"{explain(error)} {say('dictation-kept')}" if self._writer is writer else explain(error))

    async def of_recording(self, recording: Samples, typed: bool) -> str:
        """The text that dictating this would give."""

        async def pieces() -> AsyncIterator[tuple[Piece, bool]]:
            for piece in await asyncio.to_thread(list, pieces_of([recording], Cutter())):
                yield piece, False

        writer = self._new_writer()
        if typed:
            await self._agent.hooks.type_dictation("", 0)
            await self._type(writer, self._heard(pieces()))
        else:
            async for _ in writer.edits(self._heard(pieces())):
                pass
        return writer.text

    async def _type(self, writer: Writer, speech: AsyncIterable[Heard | Lull]) -> None:
        """A plugin declines to erase by raising TransientError, and the dictation goes on."""
        type_out, is_locked, reported = self._agent.hooks.type_dictation, self._agent.lock.is_locked, set[str]()
        async for edit in writer.edits(speech):
            self._writer = writer
            if await is_locked():  # Words that were said before it locked would go into the password field.
                raise VoicedError(say("locked"))
            try:
                await type_out(edit.text, edit.erase)
            except TransientError as refusal:
                if not edit.erase:
                    raise
                if edit.commanded and str(refusal) not in reported:
                    reported.add(str(refusal))
                    self._report(str(refusal))
                if instead := await writer.without_erasing():
                    await type_out(instead.text, instead.erase)
        if not await is_locked():
            await type_out("", 0)  # The plugin may have held back the last full stop.

    def _report(self, fault: str) -> None:
        self._agent.publish(events.Failed(fault := self._agent.masker(fault)))
        self._signal(signals.Announce(fault, 0, once=True))

    def _feed(self, pieces: Pieces, frame: Samples, speaking: bool) -> None:
        if pieces is not self._pieces:
            return
        if (piece := self._cutter.feed(frame, speaking)) is not None:
            self._end_preview()
            pieces.put_nowait((piece, self._is_ringing()))
        elif speaking and not self._preview and self._speech.transcriber.unstarted.local:
            self._preview = asyncio.create_task(self._show_words())

    async def _show_words(self) -> None:
        """Of the piece under way, which is typed only once it is over."""
        shown = ""
        try:
            live = (await self._speech.transcriber()).follow()
            while True:
                await asyncio.sleep(PREVIEW_EVERY)
                audio = self._cutter.under_way
                if await asyncio.to_thread(is_surely_speech, audio) and (words := await live.advance(audio)):
                    self._agent.publish(events.Hearing(shown := words))
        except VoicedError:
            pass  # The piece itself will meet the same fault.
        finally:
            if shown:
                self._agent.publish(events.Hearing(""))

    def _end_preview(self) -> None:
        if self._preview:
            self._preview.cancel()
            self._preview = None

    async def _live(self, pieces: Pieces) -> AsyncGenerator[Heard | Lull, None]:
        async def arriving() -> AsyncIterator[tuple[Piece, bool]]:
            while piece := await pieces.get():
                yield piece

        try:
            async for heard in self._heard(arriving()):
                if await self._agent.lock.is_locked():
                    return
                if isinstance(heard, Heard) and pieces is self._pieces:
                    self._signal(signals.Dictated())
                yield heard
        finally:
            if pieces is self._pieces:
                self._signal(signals.Dictating(False))

    async def _heard(self, pieces: AsyncIterable[tuple[Piece, bool]]) -> AsyncIterator[Heard | Lull]:
        """The pieces' words, up to the phrase that ends a dictation."""
        stitcher, listen = Stitcher(await self._speech.transcriber()), self._speech.config.listen
        async for piece, over_an_alarm in pieces:
            if isinstance(piece, Lull):
                yield piece
            elif heard := await stitcher.hear(piece):
                with speaking(language := choose(listen.languages, heard.language)):
                    text, ended = _before_the_end(heard.text, listen.wake_phrase)
                cues = language.turn_cues
                if text and not (over_an_alarm and (cues.is_dismissal(text) or cues.is_snooze(text))):
                    yield replace(heard, text=text)
                if ended:
                    return

    def _new_writer(self) -> Writer:
        return Writer(self._speech.config, self._agent.hooks, self._ask_model)

    async def _ask_model(self, instruction: str, text: str) -> str:
        try:
            return await write(self._agent, instruction, text)
        except VoicedError as error:
            self._agent.publish(events.Failed(say("not-polished", reason=self._agent.masker(str(error)))))
            return text


def _before_the_end(text: str, phrase: str) -> tuple[str, bool]:
    """The text without a closing "Jarvis, stop dictation", and whether it had one."""
    if (before := current().dictation.before_the_end(text)) is None:
        return text.strip(), False
    if not wake_phrase.strip(last := last_sentence(before), phrase, known=False):
        before = before.strip().removesuffix(last)
    return before.strip(), True
