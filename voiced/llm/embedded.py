"""The starter model: SmolLM2 on CTranslate2, which faster-whisper brings anyway."""

import logging
from collections.abc import AsyncGenerator, Generator, Mapping
from typing import Any

import ctranslate2
from tokenizers import Tokenizer
from tokenizers.decoders import DecodeStream

from voiced.backends import Model, ModelRequest, Usage
from voiced.common.inference import CORES, Workers
from voiced.config import Config
from voiced.errors import RequestError
from voiced.llm.prompt import system_prompt
from voiced.paths import config_path
from voiced.weights.cache import ctranslate2_model

log = logging.getLogger(__name__)

STARTER = "HuggingFaceTB/SmolLM2-360M-Instruct"
HISTORY_TOKENS = 160
"""On a CPU every token of history delays the first word."""
REQUEST_TOKENS = 2000
REPLY_TOKENS = 256
NEVER_WRITTEN = [
    f"{subject} {kind}"
    for subject in ("'m", "'m just", " am", "As", " as")
    for kind in ("a text", "a language", "a large language", "an AI language", "a chat")
]
"""It was trained to call itself these, whatever its prompt says."""


class EmbeddedModel(Model):
    """A small model that runs in this process, and cannot call tools."""

    local = True
    supports_tools = False
    copies_replies = True
    """Shown a tool's reply or a refusal, it says the same again, so it is shown only its own talk."""

    def __init__(self, config: Config) -> None:
        self._name = config.llm.model.partition("/")[2] or STARTER
        self._only_a_fallback = config.llm.model == config.llm.fallback_model
        self._system = {"role": "system", "content": system_prompt(config.agent)}
        self._workers = Workers("embedded")

    async def start(self) -> None:
        if self._name == STARTER and not self._only_a_fallback:
            log.info(
                "Replies come from a small starter model, which is often wrong. For a better one, set llm.model"
                ' in %s to any litellm name, such as "ollama_chat/llama3.2".',
                config_path(),
            )
        await self._workers.run(self._load)

    async def stream(self, request: ModelRequest) -> AsyncGenerator[str | Usage, None]:
        pieces = self._generate(request)
        try:
            while (piece := await self._workers.run(next, pieces, None)) is not None:
                yield piece
        finally:
            self._workers.post(pieces.close)

    def _load(self) -> None:
        folder = ctranslate2_model(self._name, "llama")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._never_written = [self._tokenizer.encode(words).tokens for words in NEVER_WRITTEN]
        self._generator = ctranslate2.Generator(str(folder), compute_type="int8", intra_threads=min(CORES, 4))
        next(self._generate(ModelRequest([self._system, {"role": "user", "content": "Hello."}])), None)

    def _generate(self, request: ModelRequest) -> Generator[str | Usage, None, None]:
        system, *history, latest = map(self._tokens, request.messages)
        if len(latest) > REQUEST_TOKENS:
            raise RequestError("That is too long for the embedded model. Shorten it, or choose a larger llm.model.")
        while sum(map(len, history)) > HISTORY_TOKENS:
            del history[:2]
        prompt = [token for message in (*history, latest) for token in message]
        prompt += self._tokenizer.encode("<|im_start|>assistant\n").tokens
        steady = request.messages[0] == self._system  # CTranslate2 keeps every static prompt that it is ever given.
        steps = self._generator.generate_tokens(
            prompt if steady else system + prompt,
            static_prompt=system if steady else None,
            max_length=request.max_tokens or REPLY_TOKENS,
            sampling_topk=40 if request.temperature else 1,
            sampling_temperature=request.temperature or 1,
            repetition_penalty=1.05,
            suppress_sequences=self._never_written,
            end_token="<|im_end|>",
        )
        decoder, written = DecodeStream(skip_special_tokens=True), 0
        try:
            for step in steps:
                written += 1
                yield decoder.step(self._tokenizer, step.token_id) or ""
        finally:
            steps.close()
        yield Usage(len(system) + len(prompt), written)

    def _tokens(self, message: Mapping[str, Any]) -> list[str]:
        content = str(message["content"]).replace("<|", "< |")  # Text must not pass for the template's own marks.
        return list(self._tokenizer.encode(f"<|im_start|>{message['role']}\n{content}<|im_end|>\n").tokens)
