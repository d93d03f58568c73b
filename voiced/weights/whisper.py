"""A CTranslate2 Whisper as two ONNX graphs, each of which can carry on from an earlier run.

`encoder.onnx` turns any frames of sound into keys and values: its own, and those that the decoder attends to.
`decoder.onnx` takes any number of tokens further.
"""

import json
import shutil
from pathlib import Path

import numpy as np

from voiced.weights import embeddings, model_bin
from voiced.weights.onnx_graph import FLOAT, INTEGER
from voiced.weights.transformer_graph import TransformerGraph


def convert(source: Path, target: Path) -> None:
    variables = model_bin.read(source / "model.bin")
    config = json.loads((source / "config.json").read_bytes())
    heads = int(variables["encoder/num_heads"])
    sizes = {"heads": heads, "depth": len(variables["encoder/layer_norm/gamma"]) // heads}
    config["alignment_heads"] = model_bin.alignment_heads(variables, config)
    (target / "config.json").write_text(json.dumps(config | sizes | model_bin.whisper_sizes(variables)))
    if (tokenizer := source / "tokenizer.json").is_file():
        shutil.copyfile(tokenizer, target / tokenizer.name)
    embeddings.save(model_bin.weight(variables, "decoder/embeddings"), target)
    _write_encoder(TransformerGraph(variables, "encoder", target))
    _write_decoder(TransformerGraph(variables, "decoder", target))


def _write_encoder(graph: TransformerGraph) -> None:
    """Its input `rows` picks frames of the spectrogram, and `positions` places them in the window."""
    op, outputs, states = graph.op, {}, []
    frames = graph.convolution(graph.convolution("spectrogram", "encoder/conv1", 1), "encoder/conv2", 2)
    x = graph.placed(op("Gather", op("Transpose", op("Squeeze", frames, np.array([0]))), "rows"))
    for n, layer in enumerate(graph.layers):
        own = f"{layer}/self_attention"
        query, keys, values = graph.split(graph.linear(graph.norm(x, own), f"{own}/linear_0"), 3)
        keys = outputs[f"new_keys{n}"] = graph.heads(keys, [1, 2, 0])
        values = outputs[f"new_values{n}"] = graph.heads(values)
        states += [f"keys{n}", f"values{n}"]
        scores = op("Add", graph.scores(query, op("Concat", keys, f"keys{n}", axis=2)), "bias")
        mixed = graph.attended(scores, op("Concat", values, f"values{n}", axis=1))
        x = graph.feed_forward(op("Add", x, graph.linear(mixed, f"{own}/linear_1")), layer)
    x = graph.norm(x, "encoder")
    for n, layer in enumerate(model_bin.layers(graph.variables, "decoder")):
        keys, values = graph.split(graph.linear(x, f"{layer}/attention/linear_1"), 2)
        outputs[f"new_heard_keys{n}"] = graph.heads(keys, [1, 2, 0])
        outputs[f"new_heard_values{n}"] = graph.heads(values)
    inputs = dict.fromkeys(["spectrogram", "bias", *states], FLOAT) | dict.fromkeys(["positions", "rows"], INTEGER)
    graph.save(inputs, outputs)


def _write_decoder(graph: TransformerGraph) -> None:
    """Its input `rows` picks the tokens whose successors are wanted."""
    op, outputs, states = graph.op, {}, []
    x = graph.placed("embedded")
    for n, layer in enumerate(graph.layers):
        own, cross = f"{layer}/self_attention", f"{layer}/attention"
        query, keys, values = graph.split(graph.linear(graph.norm(x, own), f"{own}/linear_0"), 3)
        keys = outputs[f"next_keys{n}"] = op("Concat", f"keys{n}", graph.heads(keys, [1, 2, 0]), axis=2)
        values = outputs[f"next_values{n}"] = op("Concat", f"values{n}", graph.heads(values), axis=1)
        states += [f"keys{n}", f"values{n}", f"heard_keys{n}", f"heard_values{n}"]
        scores = op("Add", graph.scores(query, keys), "mask")
        x = op("Add", x, graph.linear(graph.attended(scores, values), f"{own}/linear_1"))

        query = graph.linear(graph.norm(x, cross), f"{cross}/linear_0")
        scores = outputs[f"scores{n}"] = graph.scores(query, f"heard_keys{n}")
        mixed = graph.attended(op("Add", scores, "bias"), f"heard_values{n}")
        x = graph.feed_forward(op("Add", x, graph.linear(mixed, f"{cross}/linear_2")), layer)
    logits = graph.linear(graph.norm(op("Gather", x, "rows"), "decoder"), "decoder/projection")
    inputs = dict.fromkeys(["embedded", "mask", "bias", *states], FLOAT) | dict.fromkeys(["positions", "rows"], INTEGER)
    graph.save(inputs, {"logits": logits} | outputs)
