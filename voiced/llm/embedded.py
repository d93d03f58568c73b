"""The starter model: SmolLM2, in this process. It reads the conversation between turns, so only a request is new."""

import logging
from collections.abc import AsyncGenerator, Generator, Mapping, Sequence
from typing import Any

import numpy as np
from tokenizers import Tokenizer
from tokenizers.decoders import DecodeStream

from voiced.backends import Model, ModelRequest, Usage
from voiced.common.inference import Workers
from voiced.common.samples import Samples
from voiced.config import Config
from voiced.errors import RequestError
from voiced.llm.onnx_llama import OnnxLlama
from voiced.llm.prompt import system_prompt
from voiced.paths import config_path
from voiced.weights.cache import ctranslate2_model, onnx_model

log = logging.getLogger(__name__)

Message = Mapping[str, Any]

STARTER = "HuggingFaceTB/SmolLM2-360M-Instruct"
HISTORY_TOKENS = 160
"""Once the oldest is dropped, all the rest must be read again."""
REQUEST_TOKENS = 2000
REPLY_TOKENS = 256
TOP_TOKENS, REPETITION_PENALTY = 40, 1.05
NEVER_WRITTEN = [
    f"{subject} {kind}"
    for subject in ("'m", "'m just", " am", "As", " as")
    for kind in ("a text", "a language", "a large language", "an AI language", "a chat")
]
"""It was trained to call itself these, whatever its prompt says."""


def repository_of(model: str) -> str:
    """For a name such as "embedded" or "embedded/OWNER/NAME"."""
    return model.partition("/")[2] or STARTER


class EmbeddedModel(Model):
    """A small model that runs in this process, and cannot call tools."""

    local = True
    supports_tools = False
    copies_replies = True
    """Shown a tool's reply or a refusal, it says the same again, so it is shown only its own talk."""

    def __init__(self, config: Config) -> None:
        self._name = repository_of(config.llm.model)
        self._only_a_fallback = config.llm.model == config.llm.fallback_model
        self._system = {"role": "system", "content": system_prompt(config.agent)}
        self._workers = Workers("embedded")
        self._expected: list[int] = []
        """How the next prompt will begin, while there is time to read that."""

    async def start(self) -> None:
        if self._name == STARTER and not self._only_a_fallback:
            log.info(
                "Replies come from a small starter model, which is often wrong. For a better one, set llm.model"
                ' in %s to any litellm name, such as "ollama_chat/llama3.2".',
                config_path(),
            )
        await self._workers.run(self._load)

    async def close(self) -> None:
        self._expected = []

    async def stream(self, request: ModelRequest) -> AsyncGenerator[str | Usage, None]:
        self._expected, pieces = [], self._generate(request)
        while (piece := await self._workers.run(next, pieces, None)) is not None:
            if piece:
                yield piece
            if isinstance(piece, Usage):  # The last. Another call would queue behind the reading for the next turn.
                return

    def _load(self) -> None:
        folder = ctranslate2_model(self._name, "llama")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._never_written = [self._tokenizer.encode(words).ids for words in NEVER_WRITTEN]
        self._model = OnnxLlama(onnx_model(folder, "llama"))
        self._state = self._model.blank
        self._expect([self._system])

    def _generate(self, request: ModelRequest) -> Generator[str | Usage, None, None]:
        """Yields after every step, if only an empty text, so that it can be dropped at any."""
        if len(latest := self._tokens(request.messages[-1])) > REQUEST_TOKENS:
            raise RequestError("That is too long for the embedded model. Shorten it, or choose a larger llm.model.")
        prompt = self._opening(request.messages[:-1]) + latest + self._tokenizer.encode("<|im_start|>assistant\n").ids
        decoder, end = DecodeStream(skip_special_tokens=True), self._tokenizer.token_to_id("<|im_end|>")
        state, written = self._state, list[int]()
        while len(written) < min(request.max_tokens or REPLY_TOKENS, self._model.positions - len(prompt)):
            if (state := self._model.step(state, prompt + written)).tokens != prompt + written:
                yield ""
            elif (token := self._choose(state.logits, written, request.temperature)) == end:
                break
            else:
                written.append(token)
                yield decoder.step(self._tokenizer, token) or ""
        self._state = state
        self._expect([*request.messages, {"role": "assistant", "content": self._tokenizer.decode(written).strip()}])
        yield Usage(len(prompt), len(written))

    def _choose(self, logits: Samples, written: list[int], temperature: float | None) -> int:
        logits[written] /= REPETITION_PENALTY ** np.sign(logits[written])
        logits[[last for *before, last in self._never_written if written[-len(before) :] == before]] = -np.inf
        if not temperature:
            return int(logits.argmax())
        top = np.argpartition(logits, -TOP_TOKENS)[-TOP_TOKENS:]
        return int(top[(logits[top] / temperature + np.random.default_rng().gumbel(size=TOP_TOKENS)).argmax()])

    def _expect(self, messages: Sequence[Message]) -> None:
        """Read these once the work in hand is done, unless a request comes first."""

        def read() -> None:
            while self._expected is opening and self._state.tokens != opening:
                self._state = self._model.step(self._state, opening)

        self._expected = opening = self._opening(messages)
        self._workers.post(read)

    def _opening(self, messages: Sequence[Message]) -> list[int]:
        system, *history = map(self._tokens, messages)
        while sum(map(len, history)) > HISTORY_TOKENS:
            del history[:2]
        return [token for message in (system, *history) for token in message]

    def _tokens(self, message: Message) -> list[int]:
        content = str(message["content"]).replace("<|", "< |")  # Text must not pass for the template's own marks.
        return list(self._tokenizer.encode(f"<|im_start|>{message['role']}\n{content}<|im_end|>\n").ids)
