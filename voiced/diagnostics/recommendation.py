"""The tool-calling model that suits a machine, for `voiced setup`."""

from collections.abc import Sequence
from dataclasses import dataclass

from voiced.diagnostics.machine import Machine
from voiced.llm.ollama import OllamaModel

TO_PULL = (
    OllamaModel("qwen3:8b", 5.2, calls_tools=True),
    OllamaModel("qwen3:4b-instruct", 2.5, calls_tools=True),
    OllamaModel("qwen3:1.7b", 1.4, calls_tools=True),
)
WINDOW_GB = 2.5
"""What a model of these sizes needs besides its weights, with the window that Ollama is asked for."""
SMALLEST_GB = 1
"""A smaller model may claim to call tools, but seldom picks the right one."""
LARGEST_ON_CPU_GB = 3.5


@dataclass(frozen=True)
class Recommendation:
    """A model, whether Ollama has it already, and where it would run."""

    model: OllamaModel
    pulled: bool
    on_gpu: bool


def recommend(machine: Machine, pulled: Sequence[OllamaModel]) -> Recommendation | None:
    """The largest model that fits the GPU, or else the CPU. One that Ollama has comes before one to download."""
    for on_gpu in (True, False):
        for models in (pulled, TO_PULL):
            if fitting := [model for model in models if model.calls_tools and fits(model, machine, on_gpu)]:
                return Recommendation(max(fitting, key=lambda model: model.gigabytes), models is pulled, on_gpu)
    return None


def fits(model: OllamaModel, machine: Machine, on_gpu: bool) -> bool:
    """On a CPU, half of the memory is left to the desktop."""
    room = machine.gpu_memory - WINDOW_GB if on_gpu else min(machine.memory / 2 - WINDOW_GB, LARGEST_ON_CPU_GB)
    return SMALLEST_GB <= model.gigabytes <= room


def advice(machine: Machine, best: Recommendation | None) -> str:
    gpu = f"a GPU with {machine.gpu_memory:.0f} GB" if machine.gpu_memory else "no GPU that voiced can find"
    lines = [f"This machine has {machine.memory:.0f} GB of memory and {gpu}."]
    if not best:
        return f"{lines[0]} That is too little for a model that calls tools. Keep the starter, or name a provider's."
    name = best.model.name
    lines.append(f"For a model that can call tools, {name} suits it.")
    if not best.pulled:
        lines.append(f"With Ollama installed and running, `ollama pull {name}` gets it ({best.model.gigabytes} GB).")
    if not best.on_gpu:
        lines.append(
            "On a small CPU it takes seconds to answer, and minutes whenever it must read the tools afresh."
            " The skills answer at once with any model, the starter too."
        )
    return "\n".join(lines)
