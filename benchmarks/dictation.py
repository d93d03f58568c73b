"""Compares dictation with faster-whisper's own call on a recording, and times its last words.

Give it continuous speech and a text file of what is said there. It needs no sound device.
"""

import asyncio
import re
import statistics
import sys
import time
from pathlib import Path
from types import ModuleType

from faster_whisper import WhisperModel
from rapidfuzz.distance import Levenshtein

from voiced import Config, hookimpl
from voiced.audio import files
from voiced.audio.virtual import VirtualCard
from voiced.common.samples import RATE, Samples
from voiced.dictation.cutter import Cutter, Lull, pieces_of
from voiced.plugins.sources import given_sources
from voiced.runtime import Runtime, SessionOptions
from voiced.stt.whisper.names import model_source
from voiced.turn_taking import signals
from voiced.weights.cache import ctranslate2_model, with_valid_alignment_heads

TRIALS = 12


def word_errors(said: str, written: str) -> float:
    wanted, found = (re.findall(r"[a-z0-9']+", text.lower()) for text in (said, written))
    return Levenshtein.distance(wanted, found) / len(wanted)


def in_one_call(recording: Samples, model: str) -> str:
    folder = with_valid_alignment_heads(ctranslate2_model(model_source(model), "whisper"))
    segments, _ = WhisperModel(str(folder), compute_type="int8").transcribe(recording, language="en")
    return "".join(segment.text for segment in segments)


async def main(audio: str, text: str) -> None:
    recording, said, typed = files.decode(Path(audio).read_bytes()), Path(text).read_text("utf-8"), list[float]()

    @hookimpl
    def type_dictation(text: str) -> bool:
        typed.extend([time.monotonic()] * any(map(str.isalnum, text)))
        return True

    vars(window := ModuleType("window")).update(type_dictation=type_dictation)
    config, card = Config(), VirtualCard()
    runtime = Runtime(config, given_sources(config, [window]), session=SessionOptions(asyncio.get_running_loop(), card))
    await runtime.warm_up()
    dictated = await runtime.session.dictation.of_recording(recording, typed=False)
    print(f"word errors in {len(said.split())} words: dictation {word_errors(said, dictated):.1%}")
    whole = in_one_call(recording, config.whisper.model)
    print(f"  faster-whisper on the whole recording {word_errors(said, whole):.1%}")

    listening, waits = asyncio.create_task(runtime.session.listen()), []
    pieces = [piece for piece in pieces_of([recording], Cutter()) if not isinstance(piece, Lull) and len(piece) > RATE]
    await asyncio.sleep(1)
    await runtime.session.dictate(by_hotkey=True)
    for piece in pieces[:TRIALS]:  # Each ends with a word, and is played in real time.
        await card.say(piece)
        ended = time.monotonic()
        await asyncio.sleep(2)
        waits.append(1000 * (typed[-1] - ended))
    runtime.session.signal(signals.Dictating(False))
    print(f"last word to its typing, {len(waits)} times: p50 {statistics.median(waits):.0f}, most {max(waits):.0f} ms")
    listening.cancel()
    await runtime.close()


asyncio.run(main(*sys.argv[1:]))
