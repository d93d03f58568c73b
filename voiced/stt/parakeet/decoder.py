"""Writes the words for the encoder's frames, greedily, a token at a time."""

import json
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from voiced.backends import Word
from voiced.common.inference import onnx_session
from voiced.common.samples import RATE, Samples
from voiced.stt.parakeet.encoder import STEP

STATE = 2560
MOST_IN_A_FRAME = 10
SPACE = "▁"
"""Opens the first token of a word."""

Bias = Callable[[str], Samples]
"""Takes the text so far, and gives what to add to each token's score."""


class Token(NamedTuple):
    text: str
    frame: int
    lasts: int
    """Frames."""
    chance: float
    after: list[Samples]
    """The predictor's output and state, from which decoding can go on."""
    stop_after: float = 0
    """The highest chance that a sentence's closing mark had, between this token and the next."""

    @property
    def end(self) -> int:
        """The frame after its last."""
        return self.frame + max(self.lasts, 1)

    @property
    def is_sounded(self) -> bool:
        return any(map(str.isalnum, self.text))


class Decoder:
    def __init__(self, folder: Path, scripts: Collection[str]) -> None:
        """It writes letters only of these scripts, such as "LATIN"."""
        self._predictor, self._joint = (onnx_session(folder / f"{name}.onnx", 1) for name in ("predictor", "joint"))
        numbers = json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"]
        self.pieces = [piece.replace(SPACE, " ") for piece in sorted(numbers, key=numbers.get)]
        self.blank = len(self.pieces)
        self.spelling = defaultdict[str, list[int]](list)
        """The tokens for some letters, in any case."""
        for number, piece in enumerate(self.pieces):
            self.spelling[piece.casefold()].append(number)
        self._stops = [self.pieces.index(mark) for mark in ".?!"]
        barred = [piece.startswith("<") or not _scripts(piece) <= {*scripts} for piece in self.pieces]
        self._barred = np.where([*barred, False], -np.inf, 0).astype(np.float32)

    def decode(self, frames: Samples, known: Sequence[Token] = (), bias: Bias | None = None) -> list[Token]:
        """It goes on after the `known` tokens. A bias changes only which token is written, and never whether one is."""
        tokens, text, in_this_frame = list(known), "".join(token.text for token in known), 0
        frame = known[-1].frame + known[-1].lasts if known else 0
        prediction, state = known[-1].after if known else self._predict(self.blank, np.zeros((1, STATE), np.float32))
        while frame < len(frames):
            scores = self._joint.run(None, {"frames": frames[frame : frame + 1], "prediction": prediction})[0][0]
            lasts, scores = int(scores[self.blank + 1 :].argmax()), scores[: self.blank + 1] + self._barred
            odds = np.exp(scores - scores[best := int(scores.argmax())])
            odds /= odds.sum()
            if tokens and (stop := float(odds[self._stops].sum())) > tokens[-1].stop_after:
                tokens[-1] = tokens[-1]._replace(stop_after=stop)
            if best != self.blank:
                best = int((scores[:-1] + bias(text)).argmax()) if bias else best
                prediction, state = after = self._predict(best, state)
                tokens.append(Token(self.pieces[best], frame, lasts, float(odds[best]), after))
                text, in_this_frame = text + self.pieces[best], in_this_frame + 1
            if lasts or best == self.blank or in_this_frame >= MOST_IN_A_FRAME:
                frame, in_this_frame = frame + max(lasts, 1), 0
        return tokens

    def _predict(self, token: int, state: Samples) -> list[Samples]:
        return list(self._predictor.run(None, {"token": np.array([token]), "state": state}))


def words_of(tokens: list[Token]) -> list[Word]:
    """A mark is written some time after its word, so it has no part in the word's times."""
    words = []
    for group in grouped(tokens):
        sounded = [token for token in group if token.is_sounded] or group
        start, end = group[0].frame, sounded[-1].end
        if text := "".join(token.text for token in group).strip():
            words.append(Word(text, start * STEP / RATE, end * STEP / RATE))
    return words


def grouped(tokens: list[Token]) -> Iterator[list[Token]]:
    """The tokens of each word."""
    starts = [place for place, token in enumerate(tokens) if not place or token.text.startswith(" ")]
    return (tokens[start:end] for start, end in zip(starts, [*starts[1:], len(tokens)], strict=False))


def _scripts(piece: str) -> set[str]:
    return {unicodedata.name(letter, "").partition(" ")[0] for letter in piece if letter.isalpha()}
