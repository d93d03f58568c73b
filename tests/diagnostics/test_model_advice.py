"""Which model `setup` recommends, and what `doctor` says of the tools and the encoder."""

import os
import re

import pytest
from support.desk import configured
from support.servers import OllamaServer

from voiced import VoicedError
from voiced.diagnostics import machine
from voiced.diagnostics.checks import checks_for
from voiced.diagnostics.machine import Machine
from voiced.diagnostics.recommendation import advice, recommend
from voiced.diagnostics.tool_room import tool_room
from voiced.llm.ollama import OllamaModel

PULLED = [
    OllamaModel("huge", 40, True),
    OllamaModel("talker", 3, False),
    OllamaModel("mine", 2, True),
    OllamaModel("toy", 0.3, True),
]


@pytest.mark.parametrize(
    ("hardware", "pulled", "name", "on_gpu"),
    [
        (Machine(32, 12), [], "qwen3:8b", True),
        (Machine(16, 6), [], "qwen3:4b-instruct", True),
        (Machine(64, 0.5), [], "qwen3:4b-instruct", False),
        (Machine(8), PULLED, "qwen3:1.7b", False),
        (Machine(16), PULLED, "mine", False),
        (Machine(64, 48), PULLED, "huge", True),
    ],
)
def test_the_recommendation_suits_the_machine(hardware, pulled, name, on_gpu):
    best = recommend(hardware, pulled)
    assert (best.model.name, best.on_gpu) == (name, on_gpu)
    assert ("takes seconds" in advice(hardware, best)) == (not on_gpu)
    assert (f"ollama pull {name}" in advice(hardware, best)) == name.startswith("qwen3")


def test_a_tiny_machine_is_told_so():
    assert "too little" in advice(Machine(4), recommend(Machine(4), PULLED))


@pytest.mark.parametrize(("script", "gigabytes"), [("echo 4096; echo 12288", 13), ("echo [N/A]", 1), ("exit 9", 1)])
def test_the_largest_gpu_is_found(tmp_path, monkeypatch, script, gigabytes):
    (program := tmp_path / "nvidia-smi").write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)
    (card := tmp_path / "card0/device").mkdir(parents=True)
    (card / "mem_info_vram_total").write_text(f"{1 << 30}\n")
    os.environ["PATH"] = str(tmp_path)
    monkeypatch.setattr(machine, "GRAPHICS_CARDS", tmp_path)
    monkeypatch.setattr("platform.system", lambda: "Linux")
    assert round(machine.this_machine().gpu_memory) == gigabytes


async def room_with(chat=None, **llm):
    async with checks_for(configured(chat, llm=llm)) as checks:
        return await tool_room(checks.runtime.agent)


async def test_tools_that_are_left_out_are_counted_and_the_fix_works(chat):
    all_shown, text = await room_with(chat)
    shown, total, window, needed = map(int, re.findall(r"\d+", text))
    assert (all_shown, window) == (False, 4096)
    assert 0 < shown < total
    assert await room_with(chat, context_tokens=needed) == (
        True,
        f"all {total} fit in the model's window of {needed} tokens",
    )


@pytest.mark.parametrize(("calls_tools", "said"), [(True, "fit in"), (False, "cannot call tools")])
async def test_ollama_has_room_for_every_bundled_tool_if_its_model_takes_any(calls_tools, said):
    async with OllamaServer().running() as server:
        server.calls_tools = calls_tools
        all_shown, text = await room_with(model="ollama_chat/test", api_base=f"http://{server.host}")
    assert all_shown == calls_tools
    assert said in text


async def test_an_encoder_that_cannot_be_had_is_a_fault(monkeypatch):
    def unreachable():
        raise VoicedError("Check the network.")

    monkeypatch.setattr("voiced.diagnostics.checks.shared_encoder", unreachable)
    async with checks_for(configured()) as checks:
        with pytest.raises(VoicedError, match=r"own sentences\. Check the network"):
            await checks.encode()
