"""The converted graph against the same arithmetic in NumPy, on small random models."""

import json

import numpy as np
import pytest
from safetensors.numpy import save_file

from voiced import VoicedError
from voiced.llm.embedded.network import Network
from voiced.weights import llama
from voiced.weights.cache import language_model

WIDTH, HEADS, DEPTH, WORDS = 64, 4, 16, 50
CONFIG = {"model_type": "smollm3", "hidden_size": WIDTH, "num_attention_heads": HEADS, "num_key_value_heads": 2}
CONFIG |= {"num_hidden_layers": 2, "no_rope_layers": [1, 0], "max_position_embeddings": 64, "rope_theta": 100.0}
CONFIG |= {"rms_norm_eps": 1e-6, "eos_token_id": 1}
SHAPES = {"self_attn.q_proj": (64, 64), "self_attn.k_proj": (32, 64), "self_attn.v_proj": (32, 64)}
SHAPES |= {"self_attn.o_proj": (64, 64), "mlp.gate_proj": (96, 64), "mlp.up_proj": (96, 64), "mlp.down_proj": (64, 96)}
SHAPES |= {"input_layernorm": (64,), "post_attention_layernorm": (64,)}


@pytest.fixture
def checkpoint(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    shapes = {f"layers.{n}.{name}": shape for n in (0, 1) for name, shape in SHAPES.items()}
    shapes |= {"embed_tokens": (WORDS, WIDTH), "norm": (WIDTH,)}
    chance = np.random.default_rng(0)
    weights = {name: chance.normal(len(shape) == 1, 0.2, shape).astype(np.float32) for name, shape in shapes.items()}

    def write(extra=None, template="{{ messages }}", **config):
        (folder := tmp_path / "model").mkdir()
        save_file({f"model.{k}.weight": v for k, v in (weights | (extra or {})).items()}, folder / "model.safetensors")
        (folder / "config.json").write_text(json.dumps(CONFIG | config))
        (folder / "tokenizer_config.json").write_text(json.dumps({"chat_template": template}))
        (folder / "tokenizer.json").write_text("{}")
        return str(folder)

    return weights, write


def reference(weights, tokens):
    def norm(x, name):
        return x / np.sqrt((x**2).mean(-1, keepdims=True) + 1e-6) * weights[name]

    def turned(x):
        turn = np.exp(1j * np.outer(range(len(tokens)), 100.0 ** (-np.arange(0, DEPTH, 2) / DEPTH)))
        pairs = (x[..., : DEPTH // 2] + 1j * x[..., DEPTH // 2 :]) * turn
        return np.concatenate([pairs.real, pairs.imag], -1)

    x = weights["embed_tokens"][tokens]
    for n, rotates in enumerate(CONFIG["no_rope_layers"]):
        layer = {name: weights[f"layers.{n}.{name}"].T for name in SHAPES}
        seen = norm(x, f"layers.{n}.input_layernorm")
        q, k, v = ((seen @ layer[f"self_attn.{p}_proj"]).reshape(len(x), -1, DEPTH).swapaxes(0, 1) for p in "qkv")
        q, k = (turned(q), turned(k)) if rotates else (q, k)
        shares = np.tril(np.exp(q @ k.repeat(2, 0).swapaxes(1, 2) / DEPTH**0.5))
        mixed = shares / shares.sum(-1, keepdims=True) @ v.repeat(2, 0)
        x = x + mixed.swapaxes(0, 1).reshape(len(x), -1) @ layer["self_attn.o_proj"]
        gate, up = (norm(x, f"layers.{n}.post_attention_layernorm") @ layer[f"mlp.{p}_proj"] for p in ("gate", "up"))
        x = x + (gate / (1 + np.exp(-gate)) * up) @ layer["mlp.down_proj"]
    return norm(x[-1], "norm") @ weights["embed_tokens"].T


@pytest.mark.parametrize(("four_bits_from", "agreement"), [(2048, 0.99), (WIDTH, 0.85)])
def test_it_computes_what_the_model_was_trained_to(checkpoint, monkeypatch, four_bits_from, agreement):
    weights, write = checkpoint
    monkeypatch.setattr(llama, "FOUR_BITS_FROM", four_bits_from)
    network, tokens = Network(language_model(write())), [3, 14, 15, 9, 26, 5, 35, 8]
    state = network.step(network.step(network.blank, tokens[:7]), tokens)
    assert np.corrcoef(state.logits, reference(weights, tokens))[0, 1] > agreement


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"model_type": "qwen3"}, "its architecture is qwen3"),
        ({"rope_scaling": {"rope_type": "llama3"}}, "its rope_scaling is"),
        ({"template": ""}, "no chat template"),
        ({"extra": {"layers.0.self_attn.q_norm": np.ones(16, np.float32)}}, r"unknown here, .*q_norm"),
    ],
)
def test_what_would_not_run_as_trained_is_refused_by_name(checkpoint, changes, reason):
    with pytest.raises(VoicedError, match=f"cannot be run.*{reason}.*Ollama"):
        language_model(checkpoint[1](**changes))
