"""Finds the texts that bear on a question, and the words in them that answer it. It can make no words up."""

import json
import threading
from collections.abc import Sequence

import numpy as np
from tokenizers import Encoding

from voiced.common import memory
from voiced.common.inference import onnx_session
from voiced.common.samples import Samples
from voiced.errors import VoicedError
from voiced.language import current
from voiced.language.sentence_ends import sentences
from voiced.language.stems import keywords
from voiced.tools.controls import Excerpt
from voiced.weights.cache import bert_model
from voiced.weights.embeddings import Embeddings
from voiced.weights.tokenizing import Tokens, tokenizer_in

MOST_TOKENS, LONGEST_ANSWER, LONGEST_QUESTION = 256, 30, 300
ROLES = ("reader", "ranker")
SURE_RANK, RANK_SCALE = 3.5, 4
"""They put the ranker's log odds on the reader's scale. It rates a text on the subject higher than the reader does."""
IDLE_SECONDS = 540


def download() -> None:
    for repository in filter(None, map(current().data["models"].get, ROLES)):
        bert_model(repository)


def relevance(question: str, texts: Sequence[str]) -> list[float]:
    """The log odds that each text answers the question. Blocks."""
    ranker = _model("ranker")
    return [float(ranker.scores(question, text)[1][0, 0]) for text in texts]


def excerpts(question: str, texts: Sequence[str]) -> list[Excerpt]:
    """The likeliest answer in each text. Blocks."""
    if not current().data["models"]["reader"]:
        return [_telling_sentence(question, text) for text in texts]
    reader = _model("reader")
    return [_excerpt(text, *reader.scores(question, text)) for text in texts]


def _telling_sentence(question: str, text: str) -> Excerpt:
    """For a language with no reader: of those that say something new, the one that the ranker would miss most.

    No small reader of German, French and Spanish could be tested.
    """
    new = [one for one in sentences(text) if keywords(one).keys() - keywords(question).keys()] or [text]
    whole, *without = relevance(question, [text, *(text.replace(one, "") for one in new if new[1:])])
    words = new[without.index(min(without))] if without else new[0]
    return Excerpt(words, text.find(words), min(max(RANK_SCALE * (whole - SURE_RANK), -15), 15))


def _excerpt(text: str, tokens: Encoding | Tokens, scores: Samples) -> Excerpt:
    if not isinstance(tokens, Encoding):
        raise VoicedError("That model finds no answers. Choose another models.reader in the language's folder.")
    starts, ends = scores.T
    places = [place for place, part in enumerate(tokens.sequence_ids) if part == 1]
    lengths = -np.subtract.outer(places, places)
    spans = np.where((lengths >= 0) & (lengths < LONGEST_ANSWER), starts[places, None] + ends[places], -np.inf)
    first, last = np.unravel_index(spans.argmax(), spans.shape)
    start, end = tokens.offsets[places[first]][0], tokens.offsets[places[last]][1]
    lead = spans.max() - starts[0] - ends[0]  # The first token stands for "there is no answer".
    return Excerpt(text[start:end].strip(), start, float(lead))


class _Model:
    def __init__(self, repository: str) -> None:
        folder = bert_model(repository)
        self._session = onnx_session(folder / "model.onnx", as_written=True)
        self._embeddings = Embeddings(folder, json.loads((folder / "config.json").read_bytes())["hidden_size"])
        self._tokenizer = tokenizer_in(folder, MOST_TOKENS)

    def scores(self, question: str, text: str) -> tuple[Encoding | Tokens, Samples]:
        question = question[:LONGEST_QUESTION].strip(" .?!") + "?"
        tokens = self._tokenizer.encode(_as_a_sentence(question), _as_a_sentence(text[: 10 * MOST_TOKENS]))
        inputs = {"embedded": self._embeddings.of(tokens.ids), "positions": np.arange(len(tokens.ids))}
        return tokens, self._session.run(None, inputs | {"parts": np.array(tokens.type_ids)})[0]


def _as_a_sentence(text: str) -> str:
    """The models were trained on whole ones, and find far fewer answers without the capital and the stop."""
    text = text.encode(errors="replace").decode()
    return text[:1].upper()[:1] + text[1:] + "." * (not text.endswith((".", "?", "!")))


class _Shelf:
    """Holds the models while questions come, and gives their memory back when none has for a while."""

    def __init__(self) -> None:
        self._models, self._lock = dict[str, _Model](), threading.Lock()
        self._timer: threading.Timer | None = None

    def get(self, repository: str) -> _Model:
        with self._lock:
            if self._timer:
                self._timer.cancel()
            self._timer = threading.Timer(IDLE_SECONDS, self._clear)
            self._timer.daemon = True
            self._timer.start()
            if repository not in self._models:
                self._models[repository] = _Model(repository)
            return self._models[repository]

    def _clear(self) -> None:
        with self._lock:
            self._models.clear()
        memory.give_back_a_model()


_shelf = _Shelf()


def _model(role: str) -> _Model:
    if not (repository := current().data["models"][role]):
        raise VoicedError(f"voiced has no model that reads {current().english_name}.")
    return _shelf.get(repository)
