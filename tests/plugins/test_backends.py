from types import SimpleNamespace

import numpy as np
import pytest
from support.command import voiced
from support.desk import configured, desk
from support.plugins import install

from voiced import Synthesizer, Transcriber, VoicedError, WakeDetector, events, hookimpl
from voiced.runtime import Runtime

PARROT = """
from voiced import Model, hookimpl

class Parrot(Model):
    async def stream(self, request):
        yield request.messages[-1]["content"].upper()

@hookimpl
def register_models():
    return {"parrot": lambda config: Parrot()}
"""


async def test_an_installed_plugin_works_beside_broken_ones(tmp_path, monkeypatch):
    install(tmp_path, "parrot", PARROT)
    install(tmp_path, "crashes", "raise SystemExit(1)")
    install(tmp_path, "misspelt", PARROT.replace("register_models", "register_modles"))
    install(tmp_path, "raises", PARROT.replace("return {", "return 1 / 0, {"))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("VOICED_LLM__MODEL", "parrot")
    result = await voiced("ask", "Hello")
    assert result.out == "HELLO\n"
    assert sorted(line.split()[2] for line in result.error.splitlines()) == ["crashes", "misspelt", "raises"]


async def test_a_plugin_can_replace_the_ears_and_the_voice(chat):
    class Eager(WakeDetector):
        async def detect(self, opening):
            return True

    class Counter(Transcriber):
        async def transcribe(self, audio):
            return f"I heard {len(audio)} samples."

    class Hum(Synthesizer):
        sample_rate = 8000

        async def synthesize(self, phrase):
            yield np.full(2000, 0.25, np.float32)

    hooks = {"register_wake_detectors": Eager, "register_transcribers": Counter, "register_synthesizers": Hum}
    offers = {hook: hookimpl(offering(kind)) for hook, kind in hooks.items()}
    listen = {"mode": "wake", "wake_detector": "mine", "transcriber": "mine"}
    async with desk(
        chat, with_plugins=[SimpleNamespace(**offers)], listen=listen, voice={"synthesizer": "mine"}
    ) as here:
        await here.say("Good morning.")
        await here.replied()
    assert here.seen(events.UserMessage)[0].text.startswith("I heard")
    assert np.median(np.concatenate(here.card.played)) == pytest.approx(0.25, abs=0.01)


def offering(kind):
    return lambda: {"mine": lambda config: kind()}


def test_a_misspelt_backend_gets_the_nearest_name():
    with pytest.raises(VoicedError, match=r'listen\.transcriber.*Did you mean "whisper"'):
        _ = Runtime(configured(listen={"transcriber": "wisper"})).speech
