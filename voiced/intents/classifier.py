"""Says which tool a request is for, or which other kind of request it is, by its likeness to the examples.

The method is kernel ridge regression. Likeness is mostly the encoder's, and partly that of shared words, since the
encoder alone barely tells "set an alarm" from "cancel an alarm". Far from every example, all scores fall to zero.
"""

import hashlib
import io
import json
import math
import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import platformdirs

from voiced.common.samples import Samples
from voiced.intents.encoder import Encoder
from voiced.intents.examples import Example
from voiced.language import current

WORDS_SHARE, SHARPNESS, RIDGE = 0.25, 2.0, 0.1
BLOCK = 256
CACHE_BYTES, IN_USE_SECONDS = 20_000_000, 3600
CHECKSUM = hashlib.sha256().digest_size


@dataclass(frozen=True)
class Guess:
    scores: Mapping[str, float]
    """For each label, from about 0 to 1, the highest first."""
    fixed: Mapping[str, Mapping[str, Any]]
    """For each label, the arguments that the wording stands for."""
    nearest: Mapping[str, tuple[float, Example]]
    """For each label, its example that is most alike, and how alike."""

    @property
    def label(self) -> str:
        return next(iter(self.scores))

    @cached_property
    def closest(self) -> str:
        """The label of the example that is most alike."""
        return max(self.nearest, key=lambda label: self.nearest[label][0])


class Classifier:
    def __init__(self, encoder: Encoder, groups: Sequence[Sequence[Example]], words_share: float = WORDS_SHARE) -> None:
        """Blocks, for seconds the first time. Each group's vectors are cached, so one new plugin costs little."""
        self._encoder, self._examples = encoder, [example for group in groups for example in group]
        self._words_share = words_share
        texts = [[current().basics.plain(example.text) for example in group] for group in groups]
        self._vectors = np.concatenate([_cached(encoder, group, encoder.encode) for group in texts])
        self._words = _WordIndex(every_text := [text for group in texts for text in group])

        keys = [(example.label, json.dumps(example.fixed, sort_keys=True, default=str)) for example in self._examples]
        columns = {key: number for number, key in enumerate(dict.fromkeys(keys))}
        self._variants = list(dict(zip(keys, self._examples, strict=True)).values())
        """An example of each label, for each set of arguments that its wordings stand for."""
        labels = np.array([example.label for example in self._examples])
        self._grouped = np.argsort(labels, kind="stable")
        self._starts = np.unique(labels[self._grouped], return_index=True)[1]
        """The examples' rows by label, and where each label's begin."""

        def train(_: object) -> Samples:
            blocks = []
            for start in range(0, len(keys), BLOCK):
                rows = zip(self._vectors[start : start + BLOCK], every_text[start:], strict=False)
                blocks.append(block := np.stack([_kernel(self._likeness(*row)[start:]) for row in rows]))
                block[np.diag_indices(len(block))] += RIDGE
            return _solved(blocks, np.eye(len(columns), dtype=np.float32)[[columns[key] for key in keys]])

        self._weights = _cached(encoder, [repr((words_share, SHARPNESS, RIDGE, keys)), *every_text], train)

    def guess(self, text: str) -> Guess:
        words = current().basics.plain(text)
        # Across languages, capitals and accents help the encoder.
        likeness = self._likeness(self._encoder.encode([words if self._words_share else text])[0], words)
        scores, variants = defaultdict[str, float](float), _kernel(likeness) @ self._weights
        for example, score in zip(self._variants, variants.tolist(), strict=True):
            scores[example.label] += score
        ranked = dict(sorted(scores.items(), key=lambda item: -item[1]))
        fixed = {self._variants[n].label: self._variants[n].fixed for n in np.argsort(variants).tolist()}
        grouped = likeness[self._grouped]
        highest = np.maximum.reduceat(grouped, self._starts)
        is_highest = np.flatnonzero(grouped == np.repeat(highest, np.diff([*self._starts, len(grouped)])))
        rows = self._grouped[is_highest[np.searchsorted(is_highest, self._starts)]].tolist()
        nearest = {
            self._examples[n].label: (alike, self._examples[n]) for n, alike in zip(rows, highest.tolist(), strict=True)
        }
        return Guess(ranked, fixed, nearest)

    def _likeness(self, vector: Samples, words: str) -> Samples:
        share = self._words_share
        likeness: Samples = (1 - share) * (self._vectors @ vector) + share * self._words.likeness(words)
        return likeness


class _WordIndex:
    """The cosine between a text and each example, with rare words counting for more."""

    def __init__(self, texts: Sequence[str]) -> None:
        holders = defaultdict(list)
        for row, text in enumerate(texts):
            for word in _stems(text):
                holders[word].append(row)
        self._rows = {word: np.array(rows) for word, rows in holders.items()}
        self._weight = {word: math.log(len(texts) / len(rows)) for word, rows in holders.items()}
        self._lengths = np.array([self._length(text) for text in texts], np.float32)

    def likeness(self, text: str) -> Samples:
        shared = np.zeros_like(self._lengths)
        for word in _stems(text).intersection(self._rows):
            shared[self._rows[word]] += self._weight[word] ** 2
        return shared / (self._lengths * self._length(text))

    def _length(self, text: str) -> float:
        return math.hypot(*(self._weight.get(word, 5) for word in _stems(text))) or 1


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s")[:6] for word in text.split()}


def _kernel(likeness: Samples) -> Samples:
    kernel: Samples = np.exp(np.float32(SHARPNESS) * (likeness - 1))
    return kernel


def _solved(blocks: list[Samples], targets: Samples) -> Samples:
    """Solve a symmetric system in place, given its rows in blocks, each from the diagonal on.

    NumPy's own solver would take ten times the memory.
    """
    for number, block in enumerate(blocks):
        here, rest = slice(number * BLOCK, (number + 1) * BLOCK), slice((number + 1) * BLOCK, None)
        inverse, tail = np.linalg.inv(block[:, :BLOCK]), block[:, BLOCK:]
        scaled = inverse @ tail
        for start, later in zip(range(0, tail.shape[1], BLOCK), blocks[number + 1 :], strict=True):
            later -= tail[:, start : start + BLOCK].T @ scaled[:, start:]
        targets[here] = inverse @ targets[here]
        targets[rest] -= tail.T @ targets[here]
        tail[:] = scaled
    for number, block in reversed([*enumerate(blocks)]):
        targets[number * BLOCK : (number + 1) * BLOCK] -= block[:, BLOCK:] @ targets[(number + 1) * BLOCK :]
    return targets


def _cached(encoder: Encoder, texts: Sequence[str], make: Callable[[Sequence[str]], Samples]) -> Samples:
    """`make(texts)`, kept in the cache folder. One that is damaged, or cannot be kept, is only made again."""
    folder = platformdirs.user_cache_path("voiced") / "intents"
    file = folder / f"{hashlib.sha256(json.dumps([encoder.revision, texts]).encode()).hexdigest()[:24]}.npy"
    with suppress(OSError):
        kept = file.read_bytes()
        if kept == _sealed(kept[:-CHECKSUM]):
            with suppress(OSError):
                file.touch()  # The least lately used are the ones to go, and reading often leaves no mark.
            found: Samples = np.load(io.BytesIO(kept))
            return found
    np.save(content := io.BytesIO(), made := make(texts))
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        file.write_bytes(_sealed(content.getvalue()))
        _trim(folder)
    return made


def _trim(folder: Path) -> None:
    """Keep the files last used, up to `CACHE_BYTES`. Several languages need more, so any that is in use stays too."""
    total = 0
    for stat, file in sorted(((one.stat(), one) for one in folder.iterdir()), key=lambda pair: -pair[0].st_mtime):
        if (total := total + stat.st_size) > CACHE_BYTES and stat.st_mtime < time.time() - IN_USE_SECONDS:
            file.unlink()


def _sealed(content: bytes) -> bytes:
    """With its checksum at the end, where NumPy does not look."""
    return content + hashlib.sha256(content).digest()
