"""A Piper voice in three stages, so that the first sound need not wait for the last.

`planner.onnx` turns phonemes into frames, and says how many each one takes. `flow.onnx` refines any run of those
frames, and `vocoder.onnx` turns them into sound.
"""

import logging
import re
import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import onnxruntime

from voiced.errors import VoicedError
from voiced.weights.cache import CONVERTERS, converted
from voiced.weights.folders import cached, earlier_download, remove_earlier_download
from voiced.weights.pins import REVISIONS

log = logging.getLogger(__name__)

REPOSITORY = "rhasspy/piper-voices"


def piper_voice(voice: str) -> Path:
    """The folder for a voice's name, or for the path of its .onnx file. Of a download, only the stages are kept."""
    tools = f"onnxruntime {onnxruntime.__version__}"
    if voice.lower().endswith(".onnx"):
        file = Path(voice).expanduser()
        if not (file.is_file() and Path(f"{file}.json").is_file()):
            raise VoicedError(f"piper.voice: {file} and {file}.json must both exist. Check the path.")
        return converted(file, lambda target: _convert(file, target), "stages", tools)
    if not (parts := re.fullmatch(r"([a-z]+)_([a-z]+)-(\w+)-(\w+)", voice, re.IGNORECASE)):
        raise VoicedError(f'piper.voice: "{voice}" is not a name like "en_US-ljspeech-medium", nor an .onnx file.')
    locale, speaker, quality = f"{parts[1].lower()}_{parts[2].upper()}", parts[3], parts[4].lower()
    name = f"{locale}-{speaker}-{quality}"
    path = f"{parts[1].lower()}/{locale}/{speaker}/{quality}/{name}.onnx"

    def fetch(scratch: Path, target: Path) -> None:
        from voiced.weights.hub import Repository

        if halves := earlier_download(f"piper/{name}", ["planner.onnx", "vocoder.onnx", "voice.json"]):
            _split_planner(halves, target)
            return
        log.info("Downloading the voice %s. This happens once.", name)
        if not (repository := Repository(REPOSITORY, REVISIONS[REPOSITORY], path)).has(path):
            raise VoicedError(
                f"piper.voice: {REPOSITORY} has no voice {name} at revision {REVISIONS[REPOSITORY][:7]}."
                " Check its spelling. For a newer voice, download its .onnx and .onnx.json files, and give the path."
            )
        repository.download([path, f"{path}.json"], scratch)
        _convert(scratch / path, target)

    folder = cached(f"stages/piper/{name}", fetch, f"{CONVERTERS['stages']} {tools}")
    remove_earlier_download(f"piper/{name}")
    return folder


def _convert(file: Path, target: Path) -> None:
    (halves := target.with_name("halves")).mkdir()
    try:
        _split_vocoder(file, halves)
        _split_planner(halves, target)
    except OSError:
        raise
    except Exception as error:  # onnx and onnxruntime each have errors of their own.
        raise VoicedError(f"{file} is not a Piper voice. Check piper.voice.") from error


def _split_vocoder(file: Path, target: Path) -> None:
    import onnx

    model = onnx.load(file)
    [frames] = [node.input[0] for node in model.graph.node if node.op_type == "Conv" and "conv_pre" in node.input[1]]
    [durations] = [node.output[0] for node in model.graph.node if node.op_type == "Ceil"]
    for name in (frames, durations):
        model.graph.value_info.append(onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [1, None, None]))
    inputs = [value.name for value in model.graph.input]
    speaker = ["sid"] if "sid" in inputs else []
    halves = onnx.utils.Extractor(model)
    onnx.save(halves.extract_model(inputs, [frames, durations]), target / "planner.onnx")
    onnx.save(halves.extract_model([frames, *speaker], [model.graph.output[0].name]), target / "vocoder.onnx")
    shutil.copyfile(f"{file}.json", target / "voice.json")


def _split_planner(halves: Path, target: Path) -> None:
    """Each stage is saved as onnxruntime rewrites it, and then loads in a quarter of the time."""
    import onnx

    model = onnx.load(halves / "planner.onnx")
    nodes, inputs = model.graph.node, [value.name for value in model.graph.input]
    frames, durations = (value.name for value in model.graph.output)
    *_, node = (node for node in nodes if node.op_type == "RandomNormalLike")
    while node.op_type != "Add":  # The flow begins where the last noise has been added.
        node = next(later for later in nodes if node.output[0] in later.input)
    flow = _made_from(nodes, rough := node.output[0])
    planned = _made_from(nodes, "input", "input_lengths") - flow
    masks = sorted({name for node in nodes if node.output[0] in flow - {rough} for name in node.input} & planned)
    for name in (rough, *masks):
        model.graph.value_info.append(onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [1, None, None]))
    parts = onnx.utils.Extractor(model)
    stages = {
        "planner.onnx": parts.extract_model(inputs, [rough, durations]),
        "flow.onnx": parts.extract_model([rough, *masks, *["sid"] * ("sid" in inputs)], [frames]),
        "vocoder.onnx": onnx.load(halves / "vocoder.onnx"),
    }
    for name, stage in stages.items():
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED  # For any CPU.
        options.optimized_model_filepath = str(target / name)
        onnxruntime.InferenceSession(stage.SerializeToString(), options, providers=["CPUExecutionProvider"])
    shutil.copyfile(halves / "voice.json", target / "voice.json")


def _made_from(nodes: Iterable[Any], *names: str) -> set[str]:
    """These values, and all that depend on them."""
    found = set(names)
    for node in nodes:
        if found.intersection(node.input):
            found.update(node.output)
    return found
