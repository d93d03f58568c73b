"""The tokenizer in a BERT's folder."""

from pathlib import Path
from typing import NamedTuple

from sentencepiece import SentencePieceProcessor
from tokenizers import Tokenizer

PIECES = "sentencepiece.bpe.model"
START, END, UNKNOWN = 0, 2, 3


class Tokens(NamedTuple):
    ids: list[int]
    type_ids: list[int]


class Multilingual:
    """XLM-RoBERTa's 250,000 tokens, which take 50 MB of memory in sentencepiece and 280 MB in `tokenizers`."""

    def __init__(self, file: Path, most: int) -> None:
        self._pieces, self._most = SentencePieceProcessor(model_file=str(file)), most

    def encode(self, text: str, second: str | None = None) -> Tokens:
        ids = [START, *self._ids(text), *([] if second is None else [END, END, *self._ids(second)])]
        ids = [*ids[: self._most - 1], END]
        return Tokens(ids, [0] * len(ids))

    def _ids(self, text: str) -> list[int]:
        return [piece + 1 if piece else UNKNOWN for piece in self._pieces.encode(text)]  # The model numbers them so.


def tokenizer_in(folder: Path, most: int) -> Tokenizer | Multilingual:
    """It gives at most so many tokens."""
    if (folder / PIECES).exists():
        return Multilingual(folder / PIECES, most)
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(most)
    return tokenizer
